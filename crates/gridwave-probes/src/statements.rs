//! Puts a probe before each statement.

use std::ops::Range;

use crate::code::DEEPEST;
use crate::declarations::Declaration;
use crate::language::Language;
use crate::scanner::{Owner, Scanner};

impl Scanner<'_> {
    /// `is_last` if the function ends with them, so that no later probe would see what they do.
    pub fn statements(&mut self, range: Range<usize>, is_last: bool) {
        let count = self.scope.variables.len();
        if self.language == Language::JavaScript {
            self.declare_ahead(range.clone());
        }
        let mut at = range.start;
        while at < range.end {
            let is_case = self.code.is(at, "case default");
            let ends = if self.language == Language::Java { ": ->" } else { ":" };
            let Some(colon) = is_case.then(|| self.code.find(at..range.end, ends)).flatten() else {
                at = self.statement(at..range.end, is_last.then_some(range.end)).max(at + 1);
                continue;
            };
            // A jump to here passes over the declarations above.
            self.scope.variables.iter_mut().skip(count).for_each(|it| it.is_shown = false);
            at = colon + 1;
            if self.code.text(colon) == "->" {
                at = self.body(at..range.end, "", false);
            }
        }
        self.scope.variables.truncate(count);
    }

    /// Reads the first statement of `range`, and gives it braces and an `opening`. Returns its end.
    pub fn body(&mut self, range: Range<usize>, opening: &str, is_last: bool) -> usize {
        let start = range.start;
        self.code.before(start, &format!("{{{opening}"));
        let end = self.scoped(|it| it.statement(range, is_last.then_some(0)));
        self.code.after(end, "}");
        end
    }

    /// Reads the first statement of `range`, and returns its end. It is the function's last if it
    /// reaches `last`.
    fn statement(&mut self, range: Range<usize>, last: Option<usize>) -> usize {
        self.is_lost |= self.depth > DEEPEST || range.is_empty();
        if self.is_lost {
            return range.end;
        }
        self.depth += 1;
        let mut at = range.start;
        while self.code.is_word(at) && self.code.text(at + 1) == ":" {
            at += 2;
        }
        // A `goto` must land before the probe, and `continue` needs its label right on the loop.
        let anchor = if self.language.is_c_family() { at } else { range.start };
        let end = if at < range.end { self.unlabelled(anchor, at..range.end, last) } else { at };
        self.depth -= 1;
        end
    }

    fn unlabelled(&mut self, anchor: usize, range: Range<usize>, last: Option<usize>) -> usize {
        let (at, is_script) = (range.start, self.language == Language::JavaScript);
        let is_last = |end: usize| last.is_some_and(|it| end >= it);
        let (line, is_bracketed) = (self.code.line(at), self.code.text(at + 1) == "(");
        match self.code.text(at) {
            ";" => at + 1,
            "{" => {
                let end = self.code.next(at);
                self.statements(self.code.inside(at), is_last(end));
                end
            }
            "if" => {
                let open = at + 1 + usize::from(!is_bracketed);
                self.step_before(anchor, line, self.code.inside(open));
                if is_bracketed && !self.declares(self.code.inside(open)) {
                    self.condition(self.code.inside(open), line);
                }
                let then = self.code.next(open);
                let braced = self.code.text(then) == "{";
                let guess =
                    if braced { self.code.next(then) } else { self.simple_end(then..range.end) };
                let is_last = last.is_some() && (is_last(guess) || self.code.text(guess) == "else");
                self.scoped(|it| {
                    it.hide(it.code.inside(open));
                    let end = it.body(then..range.end, "", is_last);
                    if it.code.text(end) == "else" {
                        it.body(end + 1..range.end, "", is_last)
                    } else {
                        end
                    }
                })
            }
            "for" => self.scoped(|it| it.for_loop(anchor, range)),
            "while" => self.scoped(|it| it.while_loop(range)),
            "do" => self.do_loop(anchor, range),
            "switch" | "try" | "catch" | "finally" | "synchronized"
                if self.code.text(if is_bracketed { self.code.next(at + 1) } else { at + 1 })
                    == "{" =>
            {
                if self.code.text(at) == "switch" {
                    self.step_before(anchor, line, at..at);
                }
                let open = if is_bracketed { self.code.next(at + 1) } else { at + 1 };
                self.scoped(|it| {
                    it.hide(it.code.inside(at + 1).start..if is_bracketed { open - 1 } else { at });
                    it.statements(it.code.inside(open), false);
                });
                let end = self.code.next(open);
                let goes_on = self.code.is(end, "catch finally") && end < range.end;
                if goes_on { self.statement(end..range.end, None) } else { end }
            }
            _ if is_script
                && self.code.is(at + usize::from(self.code.is(at, "async")), "function class") =>
            {
                let end =
                    self.code.find(range.clone(), "{").map_or(range.end, |it| self.code.next(it));
                self.expression(at..end);
                end
            }
            _ if !is_script && self.type_body(range.clone()).is_some() => {
                let mut owner = Owner { is_local: true, ..Owner::default() };
                let end = self.member(range, &mut owner);
                self.scope.variables.extend(owner.fields);
                end
            }
            _ => {
                let end = self.simple_end(range);
                self.simple(anchor, at..end, is_last(end));
                end
            }
        }
    }

    fn simple_end(&self, range: Range<usize>) -> usize {
        if self.language == Language::JavaScript {
            return self.script_statement_end(range);
        }
        // A macro that was not written out may be a whole statement, or the head of one.
        let open = self.code.next(range.start + 1);
        if self.code.text(range.start + 1) == "(" && self.code.text(open) == "{" {
            return self.code.next(open);
        }
        self.code.find(range.clone(), ";").map_or(range.end, |it| it + 1)
    }

    fn simple(&mut self, anchor: usize, range: Range<usize>, is_last: bool) {
        let at = range.start;
        let must_be_first = self.code.is(at, "this super") && self.code.text(at + 1) == "(";
        if !must_be_first && !self.code.is(at, "import using typedef") {
            self.step_before(anchor, self.code.line(at), range.clone());
        }
        let words = at..range.end - usize::from(self.code.previous(range.end) == ";");
        self.expression(words.clone());
        self.declare_any(words, false);
        if is_last && !self.code.is(at, "return throw break continue goto yield") {
            let look = self.look(self.visible());
            self.code.after(range.end, &format!(";if({look}){{}}"));
        }
    }

    pub fn declare_any(&mut self, range: Range<usize>, is_given: bool) {
        if self.language == Language::JavaScript {
            self.declare_in_script(range);
        } else {
            self.declare(range, is_given);
        }
    }

    /// Whether it is such as C++'s `if (auto it = find(); it != end)`, and so no expression.
    pub fn declares(&self, range: Range<usize>) -> bool {
        let has_a_value = |it: &Declaration| self.code.is(it.declarators[0].end, "= {");
        self.language == Language::Cpp
            && (self.code.find(range.clone(), ";").is_some()
                || self.code.is(range.start, "auto")
                || self.code.declaration(range).as_ref().is_some_and(has_a_value))
    }

    /// What such brackets declare is not shown, but must not be taken for an outer variable.
    pub fn hide(&mut self, range: Range<usize>) {
        if !range.is_empty() && self.declares(range.clone()) {
            let count = self.scope.variables.len();
            self.declare(range, true);
            self.scope.variables[count..].iter_mut().for_each(|it| it.is_shown = false);
        }
    }
}
