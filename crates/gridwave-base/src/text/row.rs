//! A run of a line's marks, seen as a row: its cells, what parts them, and what spoils it.

use super::error::{ErrorKind::*, Place, Result, fault, named};
use super::line::{Gap, Line, Mark, TOUCHING, is_digits};

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub line: &'a Line,
    pub marks: &'a [Mark],
}

impl<'a> Row<'a> {
    pub fn of(line: &'a Line) -> Self {
        Self { line, marks: &line.marks }
    }

    pub fn width(self) -> usize {
        self.marks.len()
    }

    pub fn split_at(self, mark: usize) -> (Self, Self) {
        let (left, right) = self.marks.split_at(mark);
        (Self { marks: left, ..self }, Self { marks: right, ..self })
    }

    /// The runs of marks that only `gap` parts.
    fn runs(self, gap: Gap) -> impl Iterator<Item = Self> {
        self.marks.chunk_by(move |_, next| next.gap == gap).map(move |marks| Self { marks, ..self })
    }

    pub fn words(self) -> impl Iterator<Item = Self> {
        self.runs(TOUCHING)
    }

    /// The runs of marks that are parted as the first two are, or else with fewer spaces.
    pub fn groups(self) -> impl Iterator<Item = Self> {
        let first = self.gaps().next().unwrap_or(TOUCHING);
        let alike =
            self.gaps().filter(|&it| it.spaces > 0 && it == Gap { spaces: it.spaces, ..first });
        self.runs(alike.chain([first]).min_by_key(|it| it.spaces).unwrap_or(first))
    }

    /// The words that start it and look like numbers, valid or not.
    pub fn numbers(self) -> impl Iterator<Item = Self> {
        self.words().take_while(|word| {
            let text = word.text("");
            text.strip_prefix(['+', '-']).unwrap_or(&text).splitn(2, '.').all(is_digits)
        })
    }

    /// Its marks as the contest writes them, with `gap` between them.
    pub fn text(self, gap: &str) -> String {
        let mut text = Vec::with_capacity(self.width() * (1 + gap.len()));
        for mark in self.marks {
            match mark.token.map(|it| self.line.syntax.tokens[usize::from(it)].text) {
                Some(long) if long.len() > 1 => text.extend(long.bytes()),
                _ => text.push(mark.glyph),
            }
            gap.bytes().for_each(|it| text.push(it));
        }
        text.truncate(text.len().saturating_sub(gap.len()));
        String::from_utf8(text).expect("glyphs are ASCII")
    }

    /// Where a mark is; just after the last if there is no such mark.
    pub fn place(self, mark: usize) -> Place {
        let last = self.split_at(mark.min(self.width() - 1)).1;
        let at = last.marks[0].at as usize;
        let passed = if mark < self.width() { 0 } else { last.text("").len() };
        let bytes: usize = self.line.text[at..].chars().take(passed).map(char::len_utf8).sum();
        self.line.place(at + bytes)
    }

    /// The gaps between its marks.
    pub fn gaps(self) -> impl Iterator<Item = Gap> {
        self.marks.iter().skip(1).map(|mark| mark.gap)
    }

    pub fn is_number(self) -> bool {
        self.numbers().next().is_some_and(|it| it.width() == self.width())
    }

    /// Whether it is an ellipsis, or a number that could be the answer for a grid of `cells`.
    pub fn is_remark(self, cells: usize) -> bool {
        let text = if self.words().count() == 1 { self.text("") } else { String::new() };
        let is_answer = |it: isize| it.unsigned_abs() <= cells && it.to_string() == text;
        text.parse().is_ok_and(is_answer) || text == "..."
    }

    /// How many cells come before the first mark that is none.
    pub fn count_cells(self) -> usize {
        self.marks.iter().take_while(|it| it.token.is_some()).count()
    }

    /// The words that start it and are all cells.
    pub fn leading_cells(self) -> Self {
        let words = self.words().take_while(|word| word.count_cells() == word.width());
        self.split_at(words.map(Self::width).sum()).0
    }

    /// Whether it is a row of some width, without a flaw.
    pub fn is_sound(self) -> bool {
        self.width() > 0 && self.count_cells() == self.width() && self.bad_gap().is_none()
    }

    pub fn fits(self, cols: usize) -> bool {
        self.width() == cols && self.is_sound()
    }

    /// Whether it is more likely a row, perhaps a damaged one, than prose.
    pub fn is_mostly_cells(self) -> bool {
        2 * self.marks.iter().filter(|it| it.token.is_some()).count() > self.width()
    }

    /// Whether a slip or two could have made it of a row of `cols` cells.
    pub fn resembles(self, cols: usize) -> bool {
        let cells = self.marks.iter().filter(|it| it.token.is_some()).count();
        self.is_mostly_cells() && self.width().abs_diff(cols) <= cols / 4
            || self.width() == cols && cells > 0 && 2 * cells == cols && !self.is_number()
    }

    /// Whether it is one of Markdown's, whose `#` is also a wall.
    pub fn is_heading(self) -> bool {
        let hashes = self.marks.iter().take_while(|it| it.glyph == b'#').count();
        hashes > 0
            && self.marks.get(hashes).is_some_and(|it| it.gap != TOUCHING && it.token.is_none())
    }

    /// The empty cells before it. Tabs are mere indentation, unless they part its cells too.
    pub fn margin(self) -> usize {
        let Mark { at, gap, .. } = self.marks[0];
        if self.line.start.marks > 0 || at > self.line.marks[0].at {
            // Within a line, a space stands where the line end was: `2,1, ,1,2`.
            let before = self.line.text[..at as usize].trim_end_matches([',', ';']);
            return if before.ends_with(' ') { at as usize - before.len() } else { 0 };
        }
        let tabs = if self.gaps().any(|it| it.tabs > 0) { gap.tabs } else { 0 };
        [gap.commas, gap.semicolons, tabs].map(usize::from).iter().sum()
    }

    /// The first cell after an empty one. Numbers may touch only if all do, and each is a digit:
    /// the `10` of `2 10 1` may be a slip.
    fn bad_gap(self) -> Option<usize> {
        let (syntax, tabs) = (self.line.syntax, self.gaps().map(|it| it.tabs).find(|&it| it > 0));
        let are_digits = syntax.tokens.iter().all(|it| it.text.len() == 1);
        let may_touch = !syntax.starts_token(b'0') || are_digits && self.words().nth(1).is_none();
        let is_hole = |it: Gap| {
            it.commas.saturating_add(it.semicolons) > 1 || it.tabs > 0 && Some(it.tabs) != tabs
        };
        self.gaps().position(|it| is_hole(it) || it == TOUCHING && !may_touch).map(|at| at + 1)
    }

    /// Refuses a row that is not sound. It should have `cols` cells.
    pub fn check(self, cols: usize) -> Result {
        let stray = Some(self.count_cells()).filter(|&at| at < self.width());
        // In `2,0;1,0`, something else than the comma parts the cells.
        let is_other =
            |it: Gap| it.commas == 0 && (it.tabs | it.semicolons > 0 || self.width() > cols);
        let is_mixed = self.line.syntax.starts_token(b'0') && self.gaps().any(is_other);
        let comma = self.gaps().position(|it| is_mixed && it == Gap { commas: 1, ..TOUCHING });
        let Some(at) = stray.or(comma.map(|at| at + 1)).or_else(|| self.bad_gap()) else {
            return Ok(());
        };
        let (mark, text) = (self.marks[at], &self.line.text[self.marks[at].at as usize..]);
        let (kind, id, at) = match (stray, mark.gap) {
            _ if text.starts_with(r"\n") || text.starts_with(r"\r\n") => {
                (StrayCharacter, "written-line-end", at)
            }
            (Some(_), gap) if at >= cols && (gap != TOUCHING || self.width() > at + 1) => {
                (StrayCharacter, "note-beside", at)
            }
            (Some(_), _) => (StrayCharacter, "stray", at),
            _ if comma.is_some() => (StrayCharacter, "decimal-comma", at),
            (None, TOUCHING) if self.line.syntax.starts_token(b'0') => {
                (StrayCharacter, "stray", at - 1)
            }
            (None, _) => (ShortRow, "empty-cell", at),
        };
        let number =
            self.split_at(at).1.numbers().next().filter(|_| stray.is_none() || mark.glyph == b'-');
        let character = || text.chars().next().map(named).unwrap_or_default();
        let what = number.map_or_else(character, |it| format!("`{:.20}`", it.text("")));
        Err(fault!(kind, id, what).at(self.place(at)))
    }
}
