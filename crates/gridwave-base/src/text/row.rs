//! A span seen as a row. Its *marks* are its tokens, and its other glyphs that are no separators.

use super::error::{ErrorKind::*, Result, fault};
use super::span::{Span, is_separator};

impl Span {
    /// Its lines that are not blank, without the separators at their ends.
    pub fn full_lines(&self) -> impl Iterator<Item = Self> {
        let lines = self.lines().map(|it| it.trim_matches(is_separator));
        lines.filter(|it| !it.is_empty()).map(|it| self.part(it))
    }

    /// The next line that is not blank, which is empty if there is none.
    pub fn below(&self) -> Self {
        self.onwards().full_lines().nth(1).unwrap_or_else(|| self.part(&self[..0]))
    }

    /// Whether other marks come before it on its line.
    pub fn is_shared(&self) -> bool {
        !self.gap().contains('\n')
    }

    pub fn words(&self) -> impl Iterator<Item = Self> {
        words(self).map(|it| self.part(it))
    }

    /// The words that start it and look like numbers, valid or not.
    pub fn numbers(&self) -> impl Iterator<Item = Self> {
        self.words().take_while(|it| {
            it.strip_prefix(['+', '-']).unwrap_or(it).splitn(2, '.').all(is_digits)
        })
    }

    /// Each mark, with its index in the syntax's tokens if it is a cell.
    fn classified(&self) -> impl Iterator<Item = (&str, Option<u8>)> {
        let (token, mut words, mut word) = (self.rules().syntax.token_finder(), words(self), "");
        std::iter::from_fn(move || {
            let is_first = word.is_empty();
            word = if is_first { words.next()? } else { word };
            let is_whole = is_first && word.len() > 1 && token(word.as_bytes()).is_some();
            let mark;
            (mark, word) = word.split_at(if is_whole { word.len() } else { 1 });
            Some((mark, token(mark.as_bytes())))
        })
    }

    pub fn marks(&self) -> impl Iterator<Item = Self> {
        self.classified().map(|it| self.part(it.0))
    }

    pub fn width(&self) -> usize {
        self.classified().count()
    }

    /// A mark; or the nothing after the last, if there is no such mark.
    pub fn mark(&self, index: usize) -> Self {
        self.part(self.classified().nth(index).map_or(&self[self.len()..], |it| it.0))
    }

    /// Runs of at `most` so many marks, parted as the first two are, or else with fewer spaces.
    pub fn groups(&self, most: usize) -> impl Iterator<Item = Self> {
        let first_gap = self.mark(1).gap().to_owned();
        let kind = first_gap.trim_matches(' ');
        let is_alike = |it: &Self| it.gap().contains(' ') && it.gap().trim_matches(' ') == kind;
        let least = self.marks().skip(1).filter(is_alike).min_by_key(|it| it.gap().len());
        let least = least.map(|it| it.gap().to_owned()).filter(|it| it.len() < first_gap.len());
        let (gap, mut marks) = (least.unwrap_or(first_gap), self.marks().peekable());
        std::iter::from_fn(move || {
            let mut run = marks.next()?;
            let later = (1..most).map_while(|_| marks.next_if(|it| it.gap() == gap));
            run.range.end = later.last().map_or(run.range.end, |it| it.range.end);
            Some(run)
        })
    }

    pub fn is_number(&self) -> bool {
        self.numbers().next().is_some() && self.words().nth(1).is_none()
    }

    /// Whether it is an ellipsis, or a number that could be the answer for a grid of `cells`.
    pub fn is_remark(&self, cells: usize) -> bool {
        let is_answer = |it: isize| it.unsigned_abs() <= cells && it.to_string() == **self;
        self.parse().is_ok_and(is_answer) || &**self == "..."
    }

    /// How many cells come before the first mark that is none.
    pub fn count_cells(&self) -> usize {
        self.classified().map_while(|it| it.1).count()
    }

    /// The words that start it and are all cells.
    pub fn leading_cells(&self) -> Self {
        let other = self.words().find(|word| word.count_cells() < word.width());
        self.cut(other).0
    }

    /// Whether it is a row of some width, without a flaw.
    pub fn is_sound(&self) -> bool {
        !self.is_empty() && self.cells(usize::MAX).is_ok()
    }

    /// Whether it is more likely a row, perhaps a damaged one, than prose.
    pub fn is_mostly_cells(&self) -> bool {
        2 * self.classified().filter_map(|it| it.1).count() > self.width()
    }

    /// Whether a slip or two could have made it of a row of `cols` cells.
    pub fn resembles(&self, cols: usize) -> bool {
        let cells = self.classified().filter_map(|it| it.1).count();
        self.is_mostly_cells() && self.width().abs_diff(cols) <= cols / 4
            || self.width() == cols && cells > 0 && 2 * cells == cols && !self.is_number()
    }

    /// Its cells, unless it has a flaw. It should have `cols` of them.
    pub fn cells(&self, cols: usize) -> Result<Vec<u8>> {
        let Some(cells) = Option::<Vec<_>>::from_iter(self.classified().map(|it| it.1)) else {
            let (count, stray) = (self.count_cells(), self.mark(self.count_cells()));
            let rest = self.cut(Some(stray.clone())).1;
            let is_note = count >= cols && (!stray.gap().is_empty() || rest.len() > 1);
            let id = if is_note { "note-beside" } else { "stray" };
            let negative =
                rest.numbers().next().filter(|it| it.starts_with('-') && !it.gap().is_empty());
            return Err(fault!(StrayCharacter, id).at(&negative.unwrap_or(stray)));
        };
        // Numbers may touch only if all do, and each is a digit: the `10` of `2 10 1` may be a slip.
        let (syntax, mut tabs) = (self.rules().syntax, None);
        let (are_numbers, token) = (syntax.starts_token(b'0'), syntax.token_finder());
        let are_digits = syntax.tokens.iter().all(|it| it.text.len() == 1);
        let may_touch =
            !are_numbers || are_digits && !self.contains(is_separator) && !self.follows_piece();
        // In `2,0;1,0`, something else than the comma parts the cells.
        let is_other =
            |gap: &str| !gap.contains(',') && (gap.contains(['\t', ';']) || cells.len() > cols);
        let is_mixed = are_numbers && self.words().skip(1).any(|it| is_other(it.gap()));
        for (word, index) in self.words().zip(0..) {
            let gap = if index > 0 { word.gap() } else { "" };
            let count = |glyph| gap.bytes().filter(|&it| it == glyph).count();
            let (kind, id) = match count(b'\t') {
                _ if is_mixed && gap == "," => (StrayCharacter, "decimal-comma"),
                _ if count(b',') + count(b';') > 1 => (ShortRow, "empty-cell"),
                run @ 1.. if *tabs.get_or_insert(run) != run => (ShortRow, "empty-cell"),
                _ if may_touch || token(word.as_bytes()).is_some() => continue,
                _ => (StrayCharacter, "stray"),
            };
            return Err(fault!(kind, id).at(&word));
        }
        Ok(cells)
    }
}

/// The `2.0` and `2E+00` of spreadsheets are the word `2`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|it| !it.is_empty()).map(|word| {
        if word.len() < 3 {
            return word;
        }
        let number = word.strip_suffix("E+00").unwrap_or(word);
        let (whole, fraction) = number.split_once('.').unwrap_or((number, "0"));
        let is_whole = is_digits(whole.trim_start_matches('-')) && fraction.parse() == Ok(0_u8);
        if is_whole { whole } else { word }
    })
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit())
}
