//! A grid that has lost its line ends. Where the separators still show the rows, as in `L.X X.L`
//! or `2,1 1,2`, those are the rows, so a short one can't hide behind a long one. Only where they
//! don't are the cells counted off.

use std::ops::Range;

use super::{Body, faults};
use crate::text::header::Header;
use crate::text::line::Line;
use crate::text::row::{Gaps, Row, tokens};
use crate::text::{Format, ParseError};

impl<F: Format> Body<'_, F> {
    /// Takes any rows that follow the header on its own line.
    pub(super) fn take_header_line(&mut self, header: &Header) -> Result<(), ParseError> {
        let rest = Row::within(&header.line, header.rest(), F::SYNTAX);
        if rest.holds_rows(self.size.cols) { self.take_all_rows(&rest) } else { Ok(()) }
    }

    /// Whether the line after the header is the whole grid, not its first row.
    pub(super) fn holds_all_rows(&mut self, row: &Row) -> Result<bool, ParseError> {
        // With one column, a line of all the cells more likely means a swapped header.
        let may = !self.is_strict && self.size.rows > 1 && self.size.cols > 1;
        let is_first = self.rows == 0 && self.partial == 0;
        let cells = self.size.cells();
        let has_all = || {
            let is_before_text =
                row.leading_cells().len() == cells && row.split_after(cells).is_some();
            row.width() == cells && row.without_remark(self.size.cols).is_none() || is_before_text
        };
        Ok(may && is_first && has_all() && !self.row_is_next()?)
    }

    pub(super) fn take_all_rows(&mut self, all: &Row) -> Result<(), ParseError> {
        let (line, size) = (all.line, self.size);
        let parts = all.split_after(size.cells());
        let grid = parts.as_ref().map_or(all, |(grid, _)| grid);
        if grid.leading_cells().len() == size.cells() && !grid.is_cells() {
            return Err(faults::text_after(grid, size.cells(), size.rows));
        }
        let count = groups(grid).count();
        let all_have = |width| groups(grid).all(|group| tokens(line, group).count() == width);
        let is_swapped =
            count > 1 && count == size.cols && count != size.rows && all_have(size.rows);
        let groups_are_rows =
            count == size.rows || grid.gaps.includes(Gaps::NOTHING) || all_have(size.cols);
        match self.header {
            Some(header) if is_swapped => return Err(header.swapped()),
            _ if count > 1 && groups_are_rows => self.take_each(line, groups(grid))?,
            _ if grid.width() == size.cells() || grid.width() == size.cols => {
                let mut cells = 0;
                let rows = split(grid, |_| {
                    cells += 1;
                    cells % size.cols == 0
                });
                self.take_each(line, rows)?;
            }
            _ => return grid.check().and(Err(faults::wrong_total(grid, size))),
        }
        parts.map_or(Ok(()), |(_, remark)| self.pass_over(&remark))
    }

    pub(super) fn take_each(
        &mut self,
        line: &Line,
        rows: impl Iterator<Item = Range<usize>>,
    ) -> Result<(), ParseError> {
        rows.map(|range| Row::within(line, range, F::SYNTAX)).try_for_each(|row| {
            if self.rows < self.size.rows { self.take(&row) } else { self.pass_over(&row) }
        })
    }
}

/// The runs of cells that are parted as the first two are.
pub(super) fn groups<'a>(row: &Row<'a>) -> impl Iterator<Item = Range<usize>> + use<'a> {
    let mut usual = None;
    split(row, move |gap| *usual.get_or_insert(gap) != gap)
}

/// Cuts a row at the gaps for which `is_cut` holds.
fn split<'a, C: FnMut(Gaps) -> bool>(
    row: &Row<'a>,
    mut is_cut: C,
) -> impl Iterator<Item = Range<usize>> + use<'a, C> {
    let mut tokens = tokens(row.line, row.range.clone());
    let mut next = tokens.next().map(|(at, _)| at);
    std::iter::from_fn(move || {
        let start = next.take()?;
        let mut last = start;
        for (at, gap) in tokens.by_ref() {
            if is_cut(gap) {
                next = Some(at);
                break;
            }
            last = at;
        }
        Some(start..last + 1)
    })
}
