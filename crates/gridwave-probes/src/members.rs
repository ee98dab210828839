//! Reads what a file or a class of C, C++ or Java consists of: types, functions and variables.

use std::ops::Range;

use crate::declarations::{Declaration, Declarator};
use crate::language::Language;
use crate::scanner::{Owner, Scanner, Scope, Variable};

impl<'a> Scanner<'a> {
    pub fn members(&mut self, mut at: usize, end: usize, owner: &mut Owner<'a>) {
        while at < end {
            at = self.member(at..end, owner).max(at + 1);
        }
    }

    /// Reads the first member of `range`, and returns its end.
    pub fn member(&mut self, range: Range<usize>, owner: &mut Owner<'a>) -> usize {
        let (code, mut start) = (&self.code, range.start);
        loop {
            start = match (code.text(start), code.text(start + 1)) {
                ("public" | "private" | "protected", ":") => start + 2,
                ("@", _) if code.text(start + 2) == "(" => code.next(start + 2),
                ("@", _) => start + 2,
                ("template", "<") => code.after_type_arguments(start + 1).unwrap_or(start + 2),
                _ => break,
            };
        }
        if let Some((word, open)) = self.type_body(start..range.end) {
            return self.own_type(start..range.end, word, open, owner);
        }
        let (mut at, mut round) = (start, None);
        while at < range.end && (!code.is(at, "; =") || code.previous(at) == "operator") {
            let is_a_fields_value = code.is_word(at.wrapping_sub(1))
                && code.is(at.wrapping_sub(2), ": ,")
                && self.language == Language::Cpp;
            match (code.text(at), round) {
                ("(", None) if !code.is(at.wrapping_sub(1), "__attribute__ decltype") => {
                    round = Some(at)
                }
                ("{", Some(round)) if !is_a_fields_value => {
                    return self.method(start, round, at, owner);
                }
                ("{", None) if code.has(start..at, "namespace extern") => {
                    let name = code.quote(start + 1..at);
                    let name = if code.is(start, "namespace") && at > start + 1 {
                        name + "::"
                    } else {
                        "".into()
                    };
                    let mut inner = Owner { path: owner.path.clone() + &name, ..Owner::default() };
                    self.members(at + 1, self.code.partner(at), &mut inner);
                    return self.code.next(at);
                }
                ("{", None) if self.language == Language::Java || at == start => {
                    return code.next(at);
                }
                _ => {}
            }
            at = code.after_type_arguments(at).unwrap_or(code.next(at));
        }
        let end = code.find(at..range.end, ";").unwrap_or(range.end);
        if let Some(round) = round.filter(|&it| code.has(start..it, "static")) {
            self.static_methods.push(code.previous(round));
        }
        if let Some(declaration) = self.code.declaration(start..end)
            && !self.code.is(range.start, "template")
        {
            self.keep(&declaration, owner);
        }
        // In C, and in a constant, nothing may be called.
        if self.language != Language::C && !self.code.has(start..at, "constexpr") {
            self.expression(at..end);
        }
        end + 1
    }

    pub fn keep(&mut self, declaration: &Declaration, owner: &mut Owner<'a>) {
        let mut variables = self.variables(declaration);
        let is_static = self.code.has(declaration.modifiers.clone(), "static");
        let has_bits = declaration.declarators.iter().any(|it| self.code.text(it.end) == ":");
        // An array without a length has no size.
        let is_open =
            |it: &Declarator| self.code.is(it.name + 2, "]") && !self.code.is(it.end, "= {");
        let is_open = declaration.declarators.iter().any(is_open);
        variables.retain(|it| it.is_shown && !has_bits && !is_open);
        owner.has_statics |= is_static;
        if owner.class.is_none() && !owner.is_local {
            let root = if self.language == Language::Cpp { "::" } else { "" };
            let path = [root, &owner.path].concat();
            self.globals
                .extend(variables.into_iter().map(|it| Variable { path: path.clone(), ..it }));
        } else if !is_static {
            owner.fields.extend(variables);
        }
    }

    fn method(&mut self, start: usize, round: usize, open: usize, owner: &Owner<'a>) -> usize {
        let (code, name) = (&self.code, self.code.previous(round));
        let class = if code.is(round.wrapping_sub(2), "::") {
            Some(code.text(round.wrapping_sub(3)))
        } else {
            owner.class
        };
        // A constructor without a loop only copies its arguments.
        let is_plain = class == Some(name) && !code.has(code.inside(open), "for while");
        if !is_plain && !code.has(start..round, "operator constexpr consteval ~") {
            let is_static = code.has(start..round, "static friend")
                || owner.class.is_none() && self.static_methods.contains(&name);
            let is_class = |name| owner.class.is_some() || self.types.contains_key(name);
            let has_this = class.is_some_and(is_class) && !is_static;
            self.function(
                Scope { function: name, has_this, ..Scope::default() },
                code.inside(round),
                open,
            );
        }
        self.code.next(open)
    }
}
