//! Finds the functions that stand within an expression, and reads any function's body.

use std::ops::Range;

use crate::language::Language;
use crate::scanner::{Owner, Scanner, Scope};
use crate::tokens::{Kind, among};

/// A library calls these while a container is half changed, and their steps would only be noise.
const CALLED_BACK: &str = "operator cmp comp compare comparator compareTo equals hashCode toString";
const SORTS: &str = "sort stable_sort sorted toSorted PriorityQueue TreeSet TreeMap priority_queue";

impl<'a> Scanner<'a> {
    pub fn expression(&mut self, range: Range<usize>) {
        let mut at = range.start;
        while at < range.end {
            let is_sorting = self.code.is(at, SORTS) && self.code.is(at + 1, "( <");
            let end = match self.language {
                _ if is_sorting => self.code.find(at..range.end, "(").map(|it| self.code.next(it)),
                Language::C => self.allocation(at..range.end),
                Language::Cpp => {
                    self.allocation(at..range.end).or_else(|| self.cpp_lambda(at..range.end))
                }
                Language::Java => self.in_java(at),
                Language::JavaScript => self.script_function(at),
            };
            at = end.unwrap_or(at).max(at + 1);
        }
    }

    /// Reads the function whose body opens at `open`. `scope` has what it sees of the outside.
    pub fn function(&mut self, scope: Scope<'a>, parameters: Range<usize>, open: usize) {
        if among(scope.function, CALLED_BACK) {
            return;
        }
        let body = self.code.inside(open);
        let outer = std::mem::replace(&mut self.scope, Scope { body: body.clone(), ..scope });
        // A callback's arguments would else seem to be written by the last line of its last call.
        if self.scope.function == outer.function && !parameters.is_empty() {
            self.step_before(body.start, self.code.line(open), open..open);
        }
        let count = self.scope.variables.len();
        if self.language == Language::JavaScript {
            let names = self.code.bound_names(parameters);
            self.scope.variables.extend(Vec::from_iter(names.into_iter().map(|it| self.named(it))));
        } else {
            self.parameters(parameters);
        }
        if self.scope.function == "main" && self.language != Language::JavaScript && count == 0 {
            self.scope.variables.retain(|it| !among(it.name, "args argc argv"));
        }
        self.statements(body, true);
        self.scope = outer;
    }

    fn parameters(&mut self, range: Range<usize>) {
        let (mut start, mut at) = (range.start, range.start);
        while at <= range.end {
            if at == range.end || self.code.text(at) == "," {
                let count = self.scope.variables.len();
                if at == start + 1 && self.language == Language::Java {
                    self.scope.variables.push(self.named(self.code.text(start)));
                }
                self.declare(start..at, true);
                // An array is passed as a pointer.
                let is_reference = self.code.has(start..at, "&");
                for variable in self.scope.variables[count..].iter_mut().filter(|_| !is_reference) {
                    if let Some(rest) = variable.layout.shape.strip_prefix('[') {
                        variable.layout.shape = format!("*{rest}");
                    }
                }
                start = at + 1;
            }
            at = self.code.after_type_arguments(at).unwrap_or(self.code.next(at));
        }
    }

    /// The name that is given to the function which begins at `at`, or else that of the outer one.
    pub fn name_given(&self, at: usize) -> &'a str {
        let is_named =
            self.code.is(at.wrapping_sub(1), "= :") && self.code.is_word(at.wrapping_sub(2));
        if is_named { self.code.text(at - 2) } else { self.scope.function }
    }

    fn cpp_lambda(&mut self, range: Range<usize>) -> Option<usize> {
        let (at, code) = (range.start, &self.code);
        let follows_a_value =
            code.kind(at.wrapping_sub(1)) != Kind::Sign || code.is(at.wrapping_sub(1), ") ] > * &");
        if code.text(at) != "[" || follows_a_value && code.previous(at) != "return" {
            return None;
        }
        let round = code.next(at);
        let open = code.find(round..range.end, "{ , ; ) =").filter(|&it| code.text(it) == "{")?;
        let parameters = if code.text(round) == "(" { code.inside(round) } else { round..round };
        // To name any other would capture it.
        let is_used =
            |name| code.inside(open).any(|it| code.text(it) == name && !code.is(it - 1, ". -> ::"));
        let mut variables = self.visible();
        variables.retain(|it| {
            code.quote(code.inside(at)) == "&"
                && is_used(it.name)
                && !it.layout.shape.starts_with('[')
        });
        self.function(
            Scope { function: self.name_given(at), variables, ..Scope::default() },
            parameters,
            open,
        );
        Some(self.code.next(open))
    }

    fn in_java(&mut self, at: usize) -> Option<usize> {
        let (code, before) = (&self.code, at.wrapping_sub(1));
        match (code.text(at), code.text(at + 1)) {
            ("switch", "(") => Some(code.next(code.next(at + 1))),
            ("->", "{") => {
                let start = code.partner(before);
                let parameters = if start == before { before..at } else { code.inside(start) };
                // It may read only those outer variables that never change, so it is shown none.
                let scope = Scope { function: self.name_given(start), ..Scope::default() };
                self.function(scope, parameters, at + 1);
                Some(self.code.next(at + 1))
            }
            ("{", _) if code.text(before) == ")" => {
                let body = code.inside(at);
                self.members(
                    body.start,
                    body.end,
                    &mut Owner { class: Some(""), ..Owner::default() },
                );
                Some(body.end)
            }
            _ => None,
        }
    }
}
