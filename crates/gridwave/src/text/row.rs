//! A line, or a part of one, seen as a row: its cells, what parts them, and what spoils it.

use std::ops::Range;

use super::error::{Place, named};
use super::line::{Line, SEPARATORS, is_separator};
use super::{ErrorKind, ParseError, Syntax};

/// A set of the things that can stand between two cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gaps(u8);

impl Gaps {
    /// The cells touch.
    pub(super) const NOTHING: Self = Self(1);
    pub(super) const SPACE: Self = Self(2);
    pub(super) const TAB: Self = Self(4);
    /// More than one.
    pub(super) const TABS: Self = Self(8);
    pub(super) const COMMA: Self = Self(16);
    pub(super) const SEMICOLON: Self = Self(32);
    /// Two commas or semicolons: a spreadsheet's empty cell.
    pub(super) const HOLE: Self = Self(64);

    /// The gap that a run of separators makes.
    pub(super) fn of(separators: &[u8]) -> Self {
        separators.iter().fold(Self::NOTHING, |gap, &separator| gap.widened(separator))
    }

    #[inline]
    fn widened(self, separator: u8) -> Self {
        match separator {
            b',' | b';' if self >= Self::COMMA => Self::HOLE,
            b',' => Self::COMMA,
            b';' => Self::SEMICOLON,
            b'\t' if self == Self::TAB => Self::TABS,
            b'\t' => self.max(Self::TAB),
            _ => self.max(Self::SPACE),
        }
    }

    #[inline]
    pub(super) fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }

    pub(super) fn includes(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }
}

/// The glyphs of `range` that are not separators: where each is, and the gap before it.
pub(super) fn tokens(line: &Line, range: Range<usize>) -> impl Iterator<Item = (usize, Gaps)> {
    let mut gap = Gaps::NOTHING;
    range.filter_map(move |at| {
        if is_separator(line.glyphs[at]) {
            gap = gap.widened(line.glyphs[at]);
            return None;
        }
        Some((at, std::mem::replace(&mut gap, Gaps::NOTHING)))
    })
}

pub(super) struct Row<'a> {
    pub(super) line: &'a Line,
    pub(super) range: Range<usize>,
    /// Every glyph but the separators.
    pub(super) cells: Vec<u8>,
    /// How many of those are not in the alphabet.
    strays: usize,
    pub(super) gaps: Gaps,
    syntax: &'a Syntax,
}

impl<'a> Row<'a> {
    pub(super) fn of(line: &'a Line, syntax: &'a Syntax) -> Self {
        Self::within(line, line.all(), syntax)
    }

    pub(super) fn within(line: &'a Line, range: Range<usize>, syntax: &'a Syntax) -> Self {
        let glyphs = line.glyphs[range.clone()].trim_ascii();
        let (mut cells, mut gaps) = (Vec::with_capacity(glyphs.len()), Gaps::default());
        if SEPARATORS.iter().any(|&separator| memchr::memchr(separator, glyphs).is_some()) {
            tokens(line, range.clone()).for_each(|(at, gap)| {
                gaps.add(if cells.is_empty() { Gaps::default() } else { gap });
                cells.push(line.glyphs[at]);
            });
        } else {
            cells.extend_from_slice(glyphs);
            gaps.add(if cells.len() > 1 { Gaps::NOTHING } else { gaps });
        }
        let count = |&cell| memchr::memchr_iter(cell, &cells).count();
        let strays = cells.len() - syntax.alphabet.iter().map(count).sum::<usize>();
        Self { line, range, cells, strays, gaps, syntax }
    }

    pub(super) fn width(&self) -> usize {
        self.cells.len()
    }

    /// Whether it holds cells and nothing else.
    pub(super) fn is_cells(&self) -> bool {
        self.width() > 0 && self.strays == 0
    }

    /// Whether it is a row of some width, without a flaw.
    pub(super) fn is_sound(&self) -> bool {
        self.is_cells() && !self.gaps.includes(Gaps::HOLE) && !self.has_long_number()
    }

    /// Whether it is more likely a row, perhaps a damaged one, than prose.
    pub(super) fn is_mostly_cells(&self) -> bool {
        self.width() > 0 && 2 * self.strays <= self.width()
    }

    /// Whether this, the rest of a header's line, is rows of `cols` rather than a remark.
    pub(super) fn holds_rows(&self, cols: usize) -> bool {
        self.is_mostly_cells() || self.leading_cells().len() >= cols.max(2)
    }

    /// The cells before the first glyph that is none.
    pub(super) fn leading_cells(&self) -> &[u8] {
        self.cells.split(|&glyph| !self.syntax.is_cell(glyph)).next().unwrap_or_default()
    }

    /// Parts its first `cells` cells from what follows, if that starts with a word that is no cell.
    pub(super) fn split_after(&self, cells: usize) -> Option<(Self, Self)> {
        if self.cells.get(cells).is_none_or(|&glyph| self.syntax.is_cell(glyph)) {
            return None;
        }
        let (at, gap) = tokens(self.line, self.range.clone()).nth(cells)?;
        let part = |range| Self::within(self.line, range, self.syntax);
        (gap != Gaps::NOTHING).then(|| (part(self.range.start..at), part(at..self.range.end)))
    }

    /// The row of `cols` cells, if words stand beside it that can't be more of it.
    pub(super) fn without_remark(&self, cols: usize) -> Option<Self> {
        let ends_line = self.range.end == self.line.glyphs.len();
        let (row, remark) = self.split_after(cols).filter(|_| ends_line)?;
        // One letter may be a mistyped cell, but one Korean syllable is a word.
        let is_prose = remark.strays > 1 && !remark.is_mostly_cells()
            || matches!(self.line.character(remark.range.start), '가'..='힣');
        let mut words = self.line.words_from(remark.range.start);
        let has_landmark = words.any(|word| self.line.glyphs[word] == [self.syntax.landmark.0]);
        (row.is_sound() && is_prose && !remark.cells[0].is_ascii_digit() && !has_landmark)
            .then_some(row)
    }

    /// Whether it could be the answer to a grid of `cells`.
    pub(super) fn could_be_answer(&self, cells: usize) -> bool {
        let is_one_word = Gaps::NOTHING.includes(self.gaps);
        let digits = str::from_utf8(&self.cells).ok().filter(|_| is_one_word);
        digits.is_some_and(|it| it.parse().is_ok_and(|n: usize| n <= cells && n.to_string() == it))
    }

    /// Where a cell is; just after the last if there is no such cell.
    pub(super) fn place(&self, cell: usize) -> Place {
        let last = tokens(self.line, self.range.clone()).take(cell + 1).last();
        let at = last.map_or(self.range.start, |(at, _)| at);
        self.line.place(at + usize::from(cell >= self.width() && last.is_some()))
    }

    /// Refuses a row that is not sound.
    pub(super) fn check(&self) -> Result<(), ParseError> {
        if self.is_sound() {
            return Ok(());
        }
        self.check_line_ends()?;
        let Syntax { name, legend, .. } = *self.syntax;
        let stray = |what: String, at| {
            ParseError::new(ErrorKind::StrayCharacter, format!("{what} is not a cell of a {name}"))
                .at(self.line.place(at), "not a cell")
                .with_help(legend)
        };
        let mut previous = None;
        for (at, gap) in tokens(self.line, self.range.clone()) {
            match previous.replace(at) {
                _ if !self.syntax.is_cell(self.line.glyphs[at]) => {
                    return Err(stray(named(self.line.character(at)), at));
                }
                Some(before) if gap == Gaps::HOLE => {
                    return Err(ParseError::new(ErrorKind::ShortRow, "this row has an empty cell")
                        .at(self.line.place(before + 1), "a cell is missing after this")
                        .with_help(format!("fill in every cell: {legend}")));
                }
                Some(before) if gap == Gaps::NOTHING && self.has_long_number() => {
                    let word = self.line.glyphs[before..].iter().take(20);
                    let digits = word.take_while(|glyph| glyph.is_ascii_digit());
                    let number: String = digits.map(|&digit| char::from(digit)).collect();
                    return Err(stray(format!("`{number}`"), before)
                        .with_help(format!("{legend}; is a separator missing?")));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Refuses line ends that are written out, as in a program's string.
    pub(super) fn check_line_ends(&self) -> Result<(), ParseError> {
        let glyphs = &self.line.glyphs;
        let is_line_end = |&at: &usize| {
            let next = glyphs[at..].strip_prefix(br"\R").unwrap_or(&glyphs[at..]);
            let next = next.strip_prefix(br"\N").map(|next| next.trim_ascii_start().first());
            next.is_some_and(|next| next.is_none_or(|&glyph| self.syntax.is_cell(glyph)))
        };
        let Some(at) = memchr::memchr_iter(b'\\', glyphs).find(is_line_end) else { return Ok(()) };
        Err(ParseError::new(ErrorKind::StrayCharacter, r"a line end is written out as `\n`")
            .at(self.line.place(at), "a backslash and a letter, not a line end")
            .with_help("use real line ends; in a shell, `printf` makes them where `echo` may not"))
    }

    /// In `2 10 1`, nobody can tell whether `10` is a slip or two cells.
    fn has_long_number(&self) -> bool {
        let is_mixed = self.gaps.includes(Gaps::NOTHING) && self.gaps != Gaps::NOTHING;
        is_mixed && self.syntax.has_numeric_cells()
    }
}
