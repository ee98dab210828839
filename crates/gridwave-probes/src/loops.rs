//! Gives a loop a step for each test, and a `turn` for each time through its body.

use std::ops::Range;

use crate::language::Language;
use crate::scanner::Scanner;

impl Scanner<'_> {
    pub fn while_loop(&mut self, range: Range<usize>) -> usize {
        let (line, open) = (self.code.line(range.start), range.start + 1);
        let test = self.code.inside(open);
        let mut opening = String::new();
        self.hide(test.clone());
        let step = self.step(line, test.clone());
        if !self.loop_test(test, line, &step) {
            opening = format!("if({step}){{}}");
        }
        self.body(self.code.next(open)..range.end, &(opening + &self.turn(line)), false)
    }

    /// Its line is that of its `while`, where the test is.
    pub fn do_loop(&mut self, anchor: usize, range: Range<usize>) -> usize {
        let at = range.start;
        let line = self.code.line(self.code.find(range.clone(), "while").unwrap_or(at));
        self.step_before(anchor, self.code.line(at), at..at);
        let word = self.body(at + 1..range.end, &self.turn(line), false);
        self.is_lost |= self.code.text(word) != "while";
        let test = self.code.inside(word + 1);
        let step = self.step(line, test.clone());
        self.loop_test(test, line, &step);
        let end = self.code.next(word + 1);
        end + usize::from(self.code.text(end) == ";")
    }

    pub fn for_loop(&mut self, anchor: usize, range: Range<usize>) -> usize {
        let line = self.code.line(range.start);
        let open = range.start + 1 + usize::from(self.code.text(range.start + 1) == "await");
        let head = self.code.inside(open);
        self.step_before(anchor, line, head.clone());
        let mut opening = String::new();
        if let [first, test, update] = &self.code.split(head.clone(), ";")[..] {
            self.expression(first.clone());
            self.declare_any(first.clone(), false);
            self.hide(test.clone());
            // The step begins before the update, so that the counter changes on the loop's line.
            let look = self.look_at_those_in(head);
            self.loop_test(test.clone(), line, &look);
            let call = if self.language == Language::Java { "Gridwave$.run" } else { "" };
            let comma = if update.is_empty() { "" } else { "," };
            let step = self.step(line, update.clone());
            self.code.after(update.start, &format!("{call}({step}){comma}"));
        } else {
            let words = if self.language == Language::JavaScript { "of in" } else { ":" };
            let names = head.start..self.code.find(head.clone(), words).unwrap_or(head.start);
            // The loop's own variables hide others in its body, where both probes stand.
            let count = self.scope.variables.len();
            self.declare_any(names.clone(), true);
            let own = self.scope.variables[count..].to_vec();
            self.scope.variables[count..].iter_mut().for_each(|it| it.is_shown = false);
            let step = self.step(line, names.clone());
            self.scope.variables.extend(own);
            opening = format!("if({step}){{}}if({}){{}}", self.look_at_those_in(names));
        }
        self.body(self.code.next(open)..range.end, &(opening + &self.turn(line)), false)
    }

    fn look_at_those_in(&mut self, range: Range<usize>) -> String {
        let mut variables = self.visible();
        variables.retain(|it| self.code.has(range.clone(), it.name));
        self.look(variables)
    }

    /// Has `probe` run before the test. Says whether it could.
    fn loop_test(&mut self, test: Range<usize>, line: usize, probe: &str) -> bool {
        // Java must still know that `while (true)` does not end.
        if self.is_constant(test.clone()) || self.declares(test.clone()) {
            return false;
        }
        self.code.before(test.start, &format!("({probe}||1>0)&&("));
        self.condition(test.clone(), line);
        self.code.after(test.end, ")");
        true
    }

    fn turn(&self, line: usize) -> String {
        format!("{}turn({line});", self.language.prefix())
    }
}
