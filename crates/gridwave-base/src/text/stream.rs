//! Feeding the problem's fast code straight from the buffer: many rows at a time, or a very wide
//! row piece by piece.

use super::clean::{Batch, RowEnd, Taken, Unit};
use super::error::Result;
use super::grid::Grid;
use super::layout::Layout;
use super::line::{Line, gap};
use super::lines::Lines;
use super::row::Row;
use super::source::PADDING;

/// The cells in a piece. A row of up to two pieces is taken whole.
const PIECE: usize = 4096;

/// Takes what clean rows are next, and says how many there were.
pub(super) fn take_clean<U: Unit>(
    lines: &mut Lines,
    layout: &mut Layout,
    grid: &mut Grid<U>,
) -> Result<usize> {
    // After a margin, a clean row would be out of line, which is for the general code to say.
    if layout.margin > 0 || lines.peeked.is_some() {
        return Ok(0);
    }
    let (cols, mut max_rows) = (layout.size.cols, layout.size.rows - layout.rows);
    if cols > 2 * PIECE {
        lines.skip_empty()?;
        while layout.due() > 2 * PIECE {
            if !take_piece(lines, layout, grid)? {
                return Ok(0);
            }
        }
        max_rows = 1;
    }
    // Enough for a row whose tokens all have two characters.
    let buffered = lines.source.ahead(3 * layout.due() + 3)?.len();
    let end = if layout.is_strict { RowEnd::LineFeed } else { RowEnd::AnyLineEnd };
    let (padded, syntax) = (lines.source.padded(), lines.syntax);
    let max_rows = max_rows.min(buffered / layout.due());
    let batch = Batch { padded, syntax, cols: layout.due(), max_rows, end };
    let Taken { rows, bytes } = grid.push_clean(batch)?;
    if rows > 0 {
        let gap = if syntax.gap.is_empty() { gap::NOTHING } else { gap::SPACE };
        lines.end_lines(rows, bytes);
        layout.end_rows(rows, lines.at.lines, if cols > 1 { gap } else { 0 });
    }
    Ok(rows)
}

fn take_piece<U: Unit>(lines: &mut Lines, layout: &mut Layout, grid: &mut Grid<U>) -> Result<bool> {
    let (syntax, bytes) = (lines.syntax, PIECE * (1 + lines.syntax.gap.len()));
    // A cell must follow, so that what is left of the row is never blank.
    if !lines.source.ahead(bytes + 1)?.get(bytes).is_some_and(|&next| syntax.starts_token(next)) {
        return Ok(false);
    }
    let padded = &lines.source.padded()[..bytes + PADDING];
    let batch = Batch { padded, syntax, cols: PIECE, max_rows: 1, end: RowEnd::Gap };
    if grid.push_clean(batch)?.rows == 0 {
        let text = str::from_utf8(&padded[..bytes]).unwrap_or_default();
        let line = Line::new(text, lines.at.lines + 1, lines.at.columns, syntax)?;
        let (row, is_plain) = (Row::of(&line), text.is_ascii() && text.ends_with(syntax.gap));
        if !(is_plain && row.is_sound() && row.width() == PIECE) {
            return Ok(false);
        }
        grid.push(row, layout.next_cell())?;
    }
    lines.source.consume(bytes);
    lines.at.columns += bytes;
    layout.partial += PIECE;
    Ok(true)
}
