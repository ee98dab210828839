//! A run of a line's marks, seen as a row: its cells, what parts them, and what spoils it.

use super::error::ErrorKind::{ShortRow, StrayCharacter};
use super::error::{ParseError, Place, Result, named};
use super::line::{Line, Makeup, Mark, gap};
use super::syntax::Token;

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) line: &'a Line,
    pub(super) marks: &'a [Mark],
}

impl<'a> Row<'a> {
    pub(super) fn of(line: &'a Line) -> Self {
        Self { line, marks: &line.marks }
    }

    pub(super) fn width(self) -> usize {
        self.marks.len()
    }

    pub(super) fn split_at(self, mark: usize) -> (Self, Self) {
        let (left, right) = self.marks.split_at(mark);
        (Self { marks: left, ..self }, Self { marks: right, ..self })
    }

    pub(super) fn chunks(self, width: usize) -> impl Iterator<Item = Self> {
        self.marks.chunks(width).map(move |marks| Self { marks, ..self })
    }

    /// The runs of marks that only `gap` parts.
    pub(super) fn runs(self, gap: u8) -> impl Iterator<Item = Self> {
        self.marks.chunk_by(move |_, next| next.gap == gap).map(move |marks| Self { marks, ..self })
    }

    pub(super) fn words(self) -> impl Iterator<Item = Self> {
        self.runs(gap::NOTHING)
    }

    /// The words that start it and look like numbers, valid or not.
    pub(super) fn numbers(self) -> impl Iterator<Item = Self> {
        let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
        self.words().take_while(move |word| {
            let text = word.text();
            text.strip_prefix(['+', '-']).unwrap_or(text).splitn(2, '.').all(is_digits)
        })
    }

    /// The glyphs of a row that is not empty.
    pub(super) fn text(self) -> &'a str {
        let glyphs = &self.line.glyphs[self.marks[0].at as usize..self.end()];
        str::from_utf8(glyphs).expect("glyphs are ASCII")
    }

    /// The index of the glyph after it.
    pub(super) fn end(self) -> usize {
        let length = |mark| self.token(mark).map_or(1, |token| token.text.len());
        self.marks.last().map_or(0, |mark| mark.at as usize + length(mark))
    }

    /// Where a mark is; just after the last if there is no such mark.
    pub(super) fn place(self, mark: usize) -> Place {
        self.line.place(self.marks.get(mark).map_or(self.end(), |mark| mark.at as usize))
    }

    pub(super) fn token(self, mark: &Mark) -> Option<&'static Token> {
        mark.token.map(|index| &self.line.syntax.tokens[usize::from(index)])
    }

    /// The first *landmark*, a cell that is counted and so must never be dropped, and its noun.
    pub(super) fn landmark(self) -> Option<(usize, &'static str)> {
        let nouns = self.marks.iter().map(|mark| self.token(mark).map_or("", |token| token.noun));
        nouns.enumerate().find(|(_, noun)| !noun.is_empty())
    }

    /// A whole line is asked this many times, so it keeps the answer.
    fn makeup(self) -> Makeup {
        if self.width() == self.line.marks.len() {
            self.line.makeup
        } else {
            Makeup::of(self.marks)
        }
    }

    /// The set of the gaps between its marks.
    pub(super) fn gaps(self) -> u8 {
        self.makeup().gaps
    }

    fn strays(self) -> usize {
        self.makeup().strays
    }

    /// The cells before the first mark that is none.
    pub(super) fn leading_cells(self) -> Self {
        self.split_at(self.marks.iter().take_while(|mark| mark.token.is_some()).count()).0
    }

    /// Whether it holds cells and nothing else.
    pub(super) fn is_cells(self) -> bool {
        self.width() > 0 && self.strays() == 0
    }

    /// Whether it is a row of some width, without a flaw.
    pub(super) fn is_sound(self) -> bool {
        self.is_cells() && self.gaps() & self.bad_gaps() == 0
    }

    /// Whether it is more likely a row, perhaps a damaged one, than prose.
    pub(super) fn is_mostly_cells(self) -> bool {
        self.width() > 0 && 2 * self.strays() <= self.width()
    }

    /// Whether it could be an ellipsis.
    pub(super) fn is_dots(self) -> bool {
        self.marks.iter().all(|mark| mark.glyph == b'.')
    }

    /// Whether this, the rest of a header's line, is rows of `cols` rather than a remark.
    pub(super) fn holds_rows(self, cols: usize) -> bool {
        self.is_mostly_cells() || self.leading_cells().width() >= cols.max(2)
    }

    /// Parts its first `cells` marks from what follows, if that starts with a word that is no cell.
    pub(super) fn split_off_text(self, cells: usize) -> Option<(Self, Self)> {
        let next = self.marks.get(cells)?;
        (next.token.is_none() && next.gap != gap::NOTHING).then(|| self.split_at(cells))
    }

    /// The row of `cols` cells, if words stand beside it that can't be more of it.
    pub(super) fn without_remark(self, cols: usize) -> Option<Self> {
        let (row, remark) = self.split_off_text(cols)?;
        let first = remark.marks[0];
        // One letter may be a mistyped cell, but one Korean syllable is a word.
        let is_prose = remark.strays() > 1 && !remark.is_mostly_cells()
            || self.line.text_from(first.at as usize).starts_with(|it| matches!(it, '가'..='힣'));
        let has_landmark = remark.words().any(|it| it.width() == 1 && it.landmark().is_some());
        (row.is_sound() && is_prose && !first.glyph.is_ascii_digit() && !has_landmark)
            .then_some(row)
    }

    /// Refuses a row that is not sound.
    pub(super) fn check(self) -> Result {
        let (syntax, bad_gaps) = (self.line.syntax, self.bad_gaps());
        let is_bad =
            |(at, mark): (usize, &Mark)| mark.token.is_none() || at > 0 && mark.gap & bad_gaps != 0;
        let first_bad = (!self.is_sound()).then(|| self.marks.iter().enumerate().position(is_bad));
        let Some(at) = first_bad.flatten() else { return Ok(()) };
        self.check_line_ends()?;
        let (mark, (before, after), legend) = (self.marks[at], self.split_at(at), syntax.legend());
        let (what, at, help) = if mark.token.is_none() {
            let character = self.line.text_from(mark.at as usize).chars().next().unwrap_or('\n');
            let number = after.numbers().next().filter(|it| mark.glyph == b'-' && it.width() < 20);
            (number.map_or(named(character), |it| format!("`{}`", it.text())), at, legend)
        } else if mark.gap == gap::NOTHING {
            let digits =
                self.split_at(at - 1).1.text().split(|it: char| !it.is_ascii_digit()).next();
            let help = format!("{legend}; is a separator missing?");
            (format!("`{:.20}`", digits.unwrap_or_default()), at - 1, help)
        } else {
            let help = format!("fill in every cell: {legend}");
            let error = ParseError::new(ShortRow, "this row has an empty cell", help);
            return Err(error.at(before.place(at), "a cell is missing after this"));
        };
        let message = format!("{what} is not a cell of {}", syntax.noun);
        Err(ParseError::new(StrayCharacter, message, help).at(self.place(at), "not a cell"))
    }

    /// Refuses line ends that are written out, as in a program's string.
    pub(super) fn check_line_ends(self) -> Result {
        let Line { glyphs, syntax, .. } = self.line;
        let is_line_end = |&at: &usize| {
            let next = glyphs[at..].strip_prefix(br"\R").unwrap_or(&glyphs[at..]);
            let next = next.strip_prefix(br"\N").map(|next| next.trim_ascii_start().first());
            next.is_some_and(|next| next.is_none_or(|&glyph| syntax.starts_token(glyph)))
        };
        let Some(at) = memchr::memchr_iter(b'\\', glyphs).find(is_line_end) else { return Ok(()) };
        let help = "use real line ends; in a shell, `printf` makes them where `echo` may not";
        let error = ParseError::new(StrayCharacter, r"a line end is written out as `\n`", help);
        Err(error.at(self.line.place(at), "a backslash and a letter, not a line end"))
    }

    /// Numbers may touch only if all do, and each is a digit: the `10` of `2 10 1` may be a slip.
    fn bad_gaps(self) -> u8 {
        let syntax = self.line.syntax;
        let may_touch =
            self.gaps() == gap::NOTHING && syntax.tokens.iter().all(|it| it.text.len() == 1);
        if syntax.has_numeric_cells() && !may_touch { gap::HOLE | gap::NOTHING } else { gap::HOLE }
    }
}
