//! Where the grid ends. The expected output or a remark often follows it, and must neither be
//! taken for an extra row nor stand in for a missing one.

use super::{Body, faults};
use crate::text::row::{Gaps, Row};
use crate::text::search::after_header;
use crate::text::{Format, ParseError, Warning, strict};

impl<F: Format> Body<'_, F> {
    /// Whether a line that comes while rows are still due is not meant as one.
    pub(super) fn is_below_grid(&mut self, row: &Row) -> Result<bool, ParseError> {
        if self.rows == 0 || self.partial > 0 {
            return Ok(false);
        }
        let (cols, width) = (self.size.cols, row.width());
        if row.line.follows_fence {
            return Ok(true);
        }
        if self.header.is_none() {
            let starts_as_prose = width != cols && !F::SYNTAX.is_cell(row.cells[0]);
            return Ok(!row.is_mostly_cells() || starts_as_prose || self.stands_apart(row));
        }
        let could_be_answer = row.could_be_answer(self.size.cells());
        let is_unlike_rows = if row.is_sound() {
            let rows_are_parted = cols > 1 && !self.gaps.includes(Gaps::NOTHING);
            could_be_answer && (rows_are_parted || width > cols) || self.stands_apart(row)
        } else {
            !row.is_mostly_cells() && width != cols || could_be_answer && cols > 1
        };
        let is_last = self.rows + 1 == self.size.rows;
        Ok(is_unlike_rows && (is_last && row.is_sound() || !self.row_is_next()?))
    }

    /// Refuses what seemed text below the grid, if it starts with a whole row.
    pub(super) fn check_no_row_starts(&self, row: &Row) -> Result<(), ParseError> {
        let (cells, cols) = (row.leading_cells(), self.size.cols);
        let is_ellipsis = cells.iter().all(|&cell| cell == b'.')
            && (cells.len() > cols || row.split_after(cols).is_some());
        if cols == 1
            || cells.len() < cols
            || row.is_cells()
            || is_ellipsis
            || row.line.follows_fence
        {
            return Ok(());
        }
        Err(faults::text_after(row, cols, self.rows + 1))
    }

    /// The row in a line that also holds a remark. Where the grid may have ended, `... and so on`
    /// is all remark, unless earlier rows had remarks too.
    pub(super) fn beside_remark<'l>(&self, row: &Row<'l>) -> Option<Row<'l>> {
        let may_have_ended = self.header.is_none() || self.rows + 1 >= self.size.rows.max(2);
        let is_usual = self.warnings.iter().any(|it| matches!(it, Warning::TextBeside { .. }));
        row.without_remark(self.size.cols - self.partial).filter(|_| is_usual || !may_have_ended)
    }

    /// Whether it alone follows a blank line, and it alone lacks separators, as `...` would.
    fn stands_apart(&self, row: &Row) -> bool {
        let follows_blank = row.line.number > self.last_line + 1;
        let lacks_gaps = row.gaps == Gaps::NOTHING && !self.gaps.includes(Gaps::NOTHING);
        self.rows > 1 && follows_blank && !self.is_spread_out && lacks_gaps
    }

    pub(super) fn row_is_next(&mut self) -> Result<bool, ParseError> {
        let next = self.lines.peek()?.map(|line| Row::of(line, F::SYNTAX));
        Ok(next.is_some_and(|row| row.is_cells() && row.width() >= self.size.cols))
    }

    /// Reads to the end of the input, which must hold no more rows.
    pub(super) fn read_below(&mut self) -> Result<(), ParseError> {
        let (start, mut is_another_input) = (self.lines.mark(), false);
        while let Some(line) = self.lines.next()? {
            let row = Row::of(&line, F::SYNTAX);
            if self.is_strict {
                strict::check_number(line.number, self.last_line + 1)?;
            }
            if !is_another_input {
                self.pass_over(&row)?;
            }
            is_another_input |= after_header(&line, F::SYNTAX).is_some() && !row.is_sound();
            self.lines.limit(start, "text below the grid")?;
        }
        match self.is_strict {
            true => strict::check_number(self.lines.count() + 1, self.last_line + 1),
            false => Ok(()),
        }
    }

    /// Ignores text below the grid, with a warning, unless it is an extra row.
    pub(super) fn pass_over(&mut self, row: &Row) -> Result<(), ParseError> {
        let is_first = self.warn_once(Warning::TextBelow { line: row.line.number });
        let bare = self.beside_remark(row);
        let row = bare.as_ref().unwrap_or(row);
        let is_like_rows =
            row.is_sound() && row.width() == self.size.cols && self.gaps.includes(row.gaps);
        let is_labelled_answer =
            (!is_first || row.line.follows_fence) && row.could_be_answer(self.size.cells());
        if is_like_rows && !is_labelled_answer {
            return Err(faults::extra_row(row, self.rows, self.header.is_some()));
        }
        if self.is_strict {
            let fault = strict::fault("text below the grid", row.place(0), "expected nothing more");
            return Err(fault.with_help("remove it"));
        }
        Ok(())
    }
}
