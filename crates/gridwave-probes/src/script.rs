//! What is JavaScript's own: statements without semicolons, patterns, and functions as values.

use std::ops::Range;

use crate::code::Code;
use crate::probes::{escaped, literal};
use crate::scanner::{Scanner, Variable};
use crate::tokens::Kind;

const OPERATORS: &str =
    "in instanceof of new typeof void delete await const let var function class extends";

impl<'a> Code<'a> {
    /// The names that a list of parameters, patterns or declarators binds.
    pub fn bound_names(&self, range: Range<usize>) -> Vec<&'a str> {
        let mut names = Vec::new();
        for part in self.split(range, ",").into_iter().filter(|it| !it.is_empty()) {
            let mut at = part.start + usize::from(self.text(part.start) == "...");
            if self.text(self.next(at)) == ":" {
                at = self.next(at) + 1;
            }
            let is_module = self.text(self.next(at) + 1) == "require"
                && self.next(self.next(at) + 2) == part.end;
            if self.is(at, "[ {") {
                names.extend(self.bound_names(self.inside(at)));
            } else if self.is_word(at) && !is_module {
                names.push(self.text(at));
            }
        }
        names
    }

    /// Where the program begins, after any `"use strict"`.
    pub fn after_prologue(&self) -> usize {
        let is_strict = self.text(0).get(1..11) == Some("use strict");
        if is_strict { 1 + usize::from(self.text(1) == ";") } else { 0 }
    }
}

impl<'a> Scanner<'a> {
    pub fn script(&mut self, end: usize) {
        self.statements(self.code.after_prologue()..end, true);
    }

    pub fn script_statement_end(&self, range: Range<usize>) -> usize {
        let code = &self.code;
        for at in code.outer(range.clone()) {
            if code.text(at) == ";" {
                return at + 1;
            }
            if at == range.start || !code.begins_a_line(at) {
                continue;
            }
            let is_whole = match code.kind(at - 1) {
                Kind::Sign => code.is(at - 1, ") ] } ++ --"),
                _ => !code.is(at - 1, OPERATORS) || code.is(at.wrapping_sub(2), "."),
            };
            let goes_on = match code.kind(at) {
                Kind::Sign => !code.is(at, "++ -- ! ~"),
                _ => code.is(at, "in instanceof") || code.text(at).starts_with('`'),
            };
            if is_whole && !goes_on
                || at == range.start + 1 && code.is(at - 1, "return break continue")
            {
                return at;
            }
        }
        range.end
    }

    /// A block's variables hide outer ones from its very start.
    pub fn declare_ahead(&mut self, block: Range<usize>) {
        for at in Vec::from_iter(self.code.outer(block.clone())) {
            if self.code.is(at, "let const var") {
                let end = self.script_statement_end(at..block.end);
                let end = end - usize::from(self.code.previous(end) == ";");
                for name in self.code.bound_names(at + 1..end) {
                    let is_known =
                        self.code.is(at, "var") && self.visible().iter().any(|it| it.name == name);
                    self.scope.variables.push(Variable { is_ahead: !is_known, ..self.named(name) });
                }
            }
        }
    }

    pub fn declare_in_script(&mut self, range: Range<usize>) {
        let at = range.start;
        if self.code.is(at, "let const var") {
            for name in self.code.bound_names(at + 1..range.end) {
                self.scope.variables.push(self.named(name));
                self.scope.hoisted.extend(self.code.is(at, "var").then(|| self.named(name)));
            }
        } else if let Some(sign) = self.code.find(range, "=").filter(|&it| it == self.code.next(at))
        {
            // To assign to a name that was never declared makes a global.
            for name in self.code.bound_names(at..sign) {
                let mut known = self.scope.variables.iter().chain(&self.scope.hoisted);
                if !known.any(|it| it.name == name) && name != "this" {
                    self.scope.hoisted.push(Variable { function: "", ..self.named(name) });
                }
            }
        }
    }

    /// If a function's body opens at `open`, reads it and returns its end.
    pub fn script_function(&mut self, open: usize) -> Option<usize> {
        let code = &self.code;
        if code.text(open) == "class" && code.previous(open) != "." {
            self.reveal_private_fields(code.find(open..code.len(), "{")?);
            return None;
        }
        if code.text(open) != "{" || !code.is(open.wrapping_sub(1), ") =>") {
            return None;
        }
        let is_arrow = code.previous(open) == "=>";
        let last = open.checked_sub(1 + usize::from(is_arrow))?;
        let first = code.partner(last);
        let parameters = if first == last { last..last + 1 } else { code.inside(first) };
        let mut start = first;
        while code.is(start.wrapping_sub(1), "function async *") {
            start -= 1;
        }
        let has_a_name = !is_arrow && start == first && code.is_word(first.wrapping_sub(1));
        let mut scope = self.scope.clone();
        scope.function = if has_a_name { code.previous(first) } else { self.name_given(start) };
        scope.has_this = (scope.has_this || !is_arrow) && code.has(code.inside(open), "this");
        scope.variables.iter_mut().for_each(|it| it.is_ahead = false);
        // Its own `var`s must come after these, to hide them.
        scope.hoisted.append(&mut scope.variables);
        let is_constructor = scope.function == "constructor"
            || scope.has_this && scope.function.starts_with(char::is_uppercase);
        if !is_constructor || code.has(code.inside(open), "for while function =>") {
            self.function(scope, parameters, open);
        }
        Some(self.code.next(open))
    }

    /// Only code within a class can read a field such as `#items`.
    fn reveal_private_fields(&mut self, open: usize) {
        let code = &self.code;
        let is_field = |&at: &usize| {
            code.text(at).starts_with('#')
                && code.text(at + 1) != "("
                && !code.is(at - 1, ". static")
        };
        let names = code.outer(code.inside(open)).filter(is_field).map(|at| code.text(at));
        let fields = String::from_iter(
            names.map(|it| format!("[{},this.{it}],", literal(&escaped(&it[1..])))),
        );
        if !fields.is_empty() {
            self.code.after(open + 1, &format!("[Gridwave$.hidden](){{return[{fields}]}}"));
        }
    }
}
