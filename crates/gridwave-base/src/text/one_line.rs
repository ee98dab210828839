//! A grid that has lost its line ends. Where the separators still show the rows, as in `L.X X.L`
//! or `2,1 1,2`, those are the rows, so a short one can't hide behind a long one. Only where they
//! don't are the cells counted off.

use super::error::ErrorKind::{ExtraRows, MissingRows, StrayCharacter};
use super::error::{ParseError, Result, cells_are, counted};
use super::header::Header;
use super::line::gap;
use super::row::Row;
use crate::grid::Size;

/// The runs of cells that are parted as the first two are.
pub(super) fn groups(row: Row<'_>) -> impl Iterator<Item = Row<'_>> {
    row.runs(row.marks.get(1).map_or(gap::NOTHING, |second| second.gap))
}

/// Whether the line after the header could be the whole grid, not its first row.
pub(super) fn is_whole_grid(row: Row, size: Size) -> bool {
    let has_all = row.width() == size.cells() && row.without_remark(size.cols).is_none()
        || row.split_off_text(size.cells()).is_some_and(|(grid, _)| grid.is_cells());
    // With one column, a line of all the cells more likely means a swapped header.
    has_all && size.rows > 1 && size.cols > 1
}

pub(super) fn rows<'a>(
    grid: Row<'a>,
    header: &Header,
) -> Result<Box<dyn Iterator<Item = Row<'a>> + 'a>> {
    let (Size { rows, cols }, needed) = (header.size, header.size.cells());
    if grid.leading_cells().width() == needed && !grid.is_cells() {
        return Err(text_after(grid, needed, rows));
    }
    let (count, found) = (groups(grid).count(), grid.width());
    let all_have = |width| groups(grid).all(|group| group.width() == width);
    let width = rows / header.layers;
    if count > 1 && header.is_swapped_for(count, width) && all_have(width) {
        return Err(header.swapped(grid.line.syntax));
    } else if count > 1 && (count == rows || grid.gaps() & gap::NOTHING != 0 || all_have(cols)) {
        return Ok(Box::new(groups(grid)));
    } else if found == needed || found == cols {
        return Ok(Box::new(grid.chunks(cols)));
    }
    grid.check()?;
    let (kind, fault) =
        if found < needed { (MissingRows, "missing") } else { (ExtraRows, "extra") };
    let cells = counted(found, "cell");
    let message = format!("this line has {cells}, but a grid of {rows}×{cols} needs {needed}");
    let help = "put each row on a line of its own, to see which is wrong";
    let label = cells_are(found.abs_diff(needed), fault);
    Err(ParseError::new(kind, message, help).at(grid.place(needed), label))
}

/// The error for a line that has text after the first `cells`, which end row `number`.
pub(super) fn text_after(row: Row, cells: usize, number: usize) -> ParseError {
    let message = format!("text follows row {number} on its line");
    let help = "remove the text, or move it to a line of its own";
    let error = ParseError::new(StrayCharacter, message, help);
    row.check_line_ends()
        .err()
        .unwrap_or(error.at(row.place(cells), "the row should end before this"))
}
