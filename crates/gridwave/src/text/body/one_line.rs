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
        Ok(may && is_first && row.width() == self.size.cells() && !self.row_is_next()?)
    }

    pub(super) fn take_all_rows(&mut self, all: &Row) -> Result<(), ParseError> {
        let (line, size) = (all.line, self.size);
        let end = remark_start(all, size.cells(), |glyph| F::SYNTAX.is_cell(glyph));
        let grid = Row::within(line, all.range.start..end, F::SYNTAX);
        let count = groups(&grid).count();
        let has_width = |width| groups(&grid).all(|group| tokens(line, group).count() == width);
        if let Some(header) = self.header
            && (count > 1 && count == size.cols && count != size.rows && has_width(size.rows))
        {
            return Err(header.swapped());
        }
        let shows_rows = count > 1 && (count == size.rows || grid.gaps.includes(Gaps::NOTHING));
        if shows_rows || count > 1 && has_width(size.cols) || grid.width() == size.cols {
            let is_one_row = grid.width() == size.cols && !shows_rows;
            match is_one_row {
                true => self.take(&grid)?,
                false => self.take_each(line, groups(&grid))?,
            }
        } else if grid.width() == size.cells() {
            let mut seen = 0;
            self.take_each(
                line,
                split(&grid, |_| {
                    seen += 1;
                    seen % size.cols == 0
                }),
            )?;
        } else {
            grid.check()?;
            return Err(faults::wrong_total(&grid, size));
        }
        match end < all.range.end {
            true => self.pass_over(&Row::within(line, end..all.range.end, F::SYNTAX)),
            false => Ok(()),
        }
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

/// The glyph at which a word that is no cell starts, if it comes right after `cells` cells.
fn remark_start(row: &Row, cells: usize, is_cell: impl Fn(u8) -> bool) -> usize {
    match tokens(row.line, row.range.clone()).nth(cells) {
        Some((at, gap)) if gap != Gaps::NOTHING && !is_cell(row.line.glyphs[at]) => at,
        _ => row.range.end,
    }
}
