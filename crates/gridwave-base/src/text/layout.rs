//! How the rows so far were written. The next must be in line with them, or its cells would land
//! in the wrong columns: after a spreadsheet's empty cell, or after a decimal comma.

use std::mem::discriminant;

use super::error::ErrorKind::{ShortRow, StrayCharacter};
use super::error::{ParseError, Result, counted};
use super::line::{gap, is_separator};
use super::row::Row;
use super::warning::Warning;
use crate::{grid::Size, pos::Pos};

pub(super) struct Layout {
    /// With no header, the rows are only a bound.
    pub(super) size: Size,
    pub(super) has_header: bool,
    pub(super) is_strict: bool,
    /// The whole rows that were read, and the cells of the next.
    pub(super) rows: usize,
    pub(super) partial: usize,
    /// The line of the last whole row, or of the header.
    pub(super) last_line: usize,
    /// Whether blank lines have stood between rows.
    pub(super) is_spread_out: bool,
    pub(super) gaps: u8,
    /// The empty cells before each row.
    pub(super) margin: usize,
    pub(super) warnings: Vec<Warning>,
}

impl Layout {
    pub(super) fn new(size: Size, last_line: usize, has_header: bool, is_strict: bool) -> Self {
        Self {
            size,
            has_header,
            is_strict,
            last_line,
            rows: 0,
            partial: 0,
            is_spread_out: false,
            gaps: 0,
            margin: 0,
            warnings: Vec::new(),
        }
    }

    /// The cells that the row in hand still needs.
    pub(super) fn due(&self) -> usize {
        self.size.cols - self.partial
    }

    pub(super) fn next_cell(&self) -> Pos {
        Pos::new(self.rows, self.partial)
    }

    pub(super) fn end_rows(&mut self, count: usize, last_line: usize, gaps: u8) {
        self.is_spread_out |= self.rows > 0 && last_line > self.last_line + count;
        (self.rows, self.partial, self.last_line) = (self.rows + count, 0, last_line);
        self.gaps |= gaps;
    }

    /// Says whether it is the first warning of its kind.
    pub(super) fn warn_once(&mut self, warning: Warning) -> bool {
        let is_first = self.warnings.iter().all(|old| discriminant(old) != discriminant(&warning));
        self.warnings.extend(is_first.then_some(warning));
        is_first
    }

    /// Refuses a row, or what is left of one, unless it is sound and in line.
    pub(super) fn check(&mut self, row: Row) -> Result {
        self.check_commas(row)?;
        row.check()?;
        self.check_empty_cells(row)
    }

    /// Refuses numbers such as `2,0;1,0`, where something else than the comma parts the cells.
    fn check_commas(&self, row: Row) -> Result {
        let spaces = if row.width() > self.due() { gap::SPACE } else { 0 };
        let has_other = row.gaps() & (gap::SEMICOLON | gap::TAB | spaces) != 0;
        if has_other
            && row.line.syntax.has_numeric_cells()
            && row.is_cells()
            && let Some(next) = row.marks[1..].iter().find(|mark| mark.gap == gap::COMMA)
        {
            let message =
                "this row has commas among other separators, as if they were decimal commas";
            let help = "write whole numbers, `2` for `2,0`, with one kind of separator";
            let error = ParseError::new(StrayCharacter, message, help);
            return Err(error.at(row.line.place(next.at as usize - 1), "a decimal comma?"));
        }
        Ok(())
    }

    /// Refuses a spreadsheet's empty cells, unless they are where those of the rows above are.
    fn check_empty_cells(&mut self, row: Row) -> Result {
        let (margin, tabs) = (margin(row), gap::TAB | gap::TABS);
        if self.rows == 0 {
            self.margin = margin;
        }
        let (message, at) = if margin != self.margin {
            let (number, cells) = (self.rows + 1, counted(margin, "empty cell"));
            (format!("row {number} starts with {cells}, but row 1 with {}", self.margin), 0)
        } else if (self.gaps | row.gaps()) & tabs == tabs {
            let message = "some cells are parted by one tab and some by more, as if one were empty";
            let at = (1..row.width()).find(|&at| row.marks[at].gap == gap::TABS);
            (message.to_owned(), at.unwrap_or(0))
        } else {
            return Ok(());
        };
        let help =
            format!("fill in every cell, and line the rows up: {}", row.line.syntax.legend());
        Err(ParseError::new(ShortRow, message, help).at(row.place(at), "not in line"))
    }
}

/// The empty cells before a row. Tabs are mere indentation, unless they part its cells too.
fn margin(row: Row) -> usize {
    let before = row.line.glyphs[..row.marks[0].at as usize].iter().rev();
    let gap = before.clone().take_while(|glyph| is_separator(glyph));
    let starts_line = row.line.marks[0].at == row.marks[0].at;
    // Within a line, a space stands where the line end was: `2,1, ,1,2`.
    let follows_end = row.marks[0].gap == gap::HOLE && gap.clone().any(|&glyph| glyph == b' ');
    let has_tabs = row.gaps() & gap::TAB != 0;
    let margin = gap.take_while(|&&glyph| starts_line || follows_end && glyph != b' ');
    margin.filter(|&&glyph| matches!(glyph, b',' | b';') || has_tabs && glyph == b'\t').count()
}
