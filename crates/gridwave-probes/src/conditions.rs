//! Has each part of a condition tell how it came out.
//!
//! `a < b` becomes `test(side(a) < side(b))`, where both functions give back what they are given.
//! So the program's own operators still decide what is evaluated, and in which order.

use std::ops::Range;

use crate::language::Language;
use crate::probes::at_line;
use crate::scanner::Scanner;

/// These bind less tightly than `||`.
const LOOSE: &str = "? , = += -= *= /= %= &= |= ^= <<= >>= >>>= **= &&= ||= ??= ?? =>";

impl Scanner<'_> {
    pub fn is_constant(&self, mut range: Range<usize>) -> bool {
        range.all(|at| !self.code.is_word(at) || self.code.is(at, "true false"))
    }

    pub fn condition(&mut self, range: Range<usize>, line: usize) {
        if self.is_constant(range.clone()) {
            return;
        }
        if self.code.find(range.clone(), LOOSE).is_some() {
            return self.test(range, line, None);
        }
        let joints = if self.language.is_c_family() { "&& || and or" } else { "&& ||" };
        let parts = self.code.split(range.clone(), joints);
        if parts.len() > 1 {
            return parts.into_iter().for_each(|it| self.condition(it, line));
        }
        let open = range.start + usize::from(self.code.is(range.start, "! not"));
        let inside = self.code.inside(open);
        let is_bracketed = self.code.text(open) == "(" && inside.end + 1 == range.end;
        let is_joined = self.code.has(inside.clone(), joints);
        if is_bracketed && self.code.text(open + 1) != "{" && (open == range.start || is_joined) {
            self.condition(inside, line);
        } else {
            self.test(range.clone(), line, self.comparison(range));
        }
    }

    /// The sign that compares the two sides of `range`, if one does.
    fn comparison(&self, range: Range<usize>) -> Option<usize> {
        let others = "& | ^ xor bitand bitor <=> in instanceof NULL nullptr";
        if self.code.find(range.clone(), others).is_some() {
            return None;
        }
        let levels = ["== != === !==", "< <= > >="].map(|it| self.code.split(range.clone(), it));
        let sides = levels.into_iter().find(|it| it.len() > 1)?;
        (sides.len() == 2 && sides.iter().all(|it| !it.is_empty())).then(|| sides[0].end)
    }

    fn test(&mut self, range: Range<usize>, line: usize, sign: Option<usize>) {
        // A pattern's variable would be out of scope outside the call.
        if self.language == Language::Java && self.code.has(range.clone(), "instanceof") {
            return;
        }
        let (gw, text) = (self.language.prefix(), at_line(line, &self.code.quote(range.clone())));
        self.code.before(range.start, &format!("{gw}test({text},{},(", u8::from(sign.is_some())));
        if let Some(sign) = sign {
            self.sides([range.start..sign, sign + 1..range.end]);
        } else {
            self.expression(range.clone());
        }
        self.code.after(range.end, if self.language.is_c_family() { ")?1:0)" } else { "))" });
    }

    fn sides(&mut self, sides: [Range<usize>; 2]) {
        let is_letter =
            |it: &Range<usize>| it.len() == 1 && self.code.text(it.start).starts_with('\'');
        let letters = 2 * usize::from(sides.iter().any(is_letter));
        let call = |which: usize| match self.language {
            // These may evaluate the right side first, and to C a letter is a number.
            Language::C | Language::Cpp => format!("gw_side({},(", which + letters),
            _ => "Gridwave$.side((".into(),
        };
        let calls = [call(0), call(1)];
        // Only as it is written can 0 be compared with a pointer.
        let is_bare =
            sides.clone().map(|it| self.language.is_c_family() && self.code.quote(it) == "0");
        for which in (0..2).filter(|&it| is_bare[it]) {
            self.code.before(sides[0].start, &format!("{}0)),", calls[which]));
        }
        for which in (0..2).filter(|&it| !is_bare[it]) {
            self.code.before(sides[which].start, &calls[which]);
            self.expression(sides[which].clone());
            self.code.after(sides[which].end, "))");
        }
    }
}
