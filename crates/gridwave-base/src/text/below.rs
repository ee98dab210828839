//! Where the grid ends. The expected output or a remark often follows it, and must neither be
//! taken for an extra row nor stand in for a missing one.

use super::error::{ErrorKind::ExtraRows, ParseError, Result, counted};
use super::layout::Layout;
use super::line::gap;
use super::lines::Lines;
use super::row::Row;
use super::strict;
use super::warning::Warning;

/// Whether a line that comes while rows are still due is not meant as one.
pub(super) fn is_below_grid(row: Row, layout: &Layout, lines: &mut Lines) -> Result<bool> {
    let (cols, width) = (layout.size.cols, row.width());
    // It alone follows a blank line, and it alone lacks separators, as `...` would.
    let follows_blank = row.line.number > layout.last_line + 1 && !layout.is_spread_out;
    let are_parted = layout.gaps & gap::NOTHING == 0;
    let stands_apart = layout.rows > 1 && follows_blank && are_parted && row.gaps() == gap::NOTHING;
    if layout.rows == 0 || layout.partial > 0 {
        return Ok(false);
    } else if row.line.follows_fence {
        return Ok(true);
    } else if !layout.has_header {
        let starts_as_prose = width != cols && row.marks[0].token.is_none();
        return Ok(!row.is_mostly_cells() || starts_as_prose || stands_apart);
    }
    let could_be_answer = could_be_answer(row, layout);
    let is_unlike_rows = if row.is_sound() {
        could_be_answer && (cols > 1 && are_parted || width > cols) || stands_apart
    } else {
        !row.is_mostly_cells() && width != cols || could_be_answer && cols > 1
    };
    let is_last = layout.rows + 1 == layout.size.rows;
    Ok(is_unlike_rows && (is_last && row.is_sound() || !row_is_next(lines, cols)?))
}

pub(super) fn row_is_next(lines: &mut Lines, cols: usize) -> Result<bool> {
    Ok(lines.peek()?.map(Row::of).is_some_and(|row| row.is_cells() && row.width() >= cols))
}

/// Whether what seemed text below the grid starts with a whole row, which must not be lost.
pub(super) fn hides_row(row: Row, cols: usize) -> bool {
    let cells = row.leading_cells();
    let is_ellipsis =
        cells.is_dots() && (cells.width() > cols || row.split_off_text(cols).is_some());
    cols > 1 && cells.width() >= cols && !row.is_cells() && !is_ellipsis && !row.line.follows_fence
}

/// The row in a line that also holds a remark. Where the grid may have ended, `... and so on` is
/// all remark, unless earlier rows had remarks too.
pub(super) fn beside_remark<'a>(row: Row<'a>, layout: &Layout) -> Option<Row<'a>> {
    let may_have_ended = !layout.has_header || layout.rows + 1 >= layout.size.rows.max(2);
    let is_usual = layout.warnings.iter().any(|it| matches!(it, Warning::TextBeside { .. }));
    row.without_remark(layout.due()).filter(|_| is_usual || !may_have_ended)
}

/// Ignores text below the grid, with a warning, unless it is an extra row.
pub(super) fn pass_over(row: Row, layout: &mut Layout) -> Result {
    let is_first = layout.warn_once(Warning::TextBelow { line: row.line.number });
    let row = beside_remark(row, layout).unwrap_or(row);
    let is_like_rows = row.width() == layout.size.cols && row.gaps() & !layout.gaps == 0;
    let is_answer = (!is_first || row.line.follows_fence) && could_be_answer(row, layout);
    if row.is_sound() && is_like_rows && !is_answer {
        let (cause, help) = match layout.has_header {
            true => ("the header says", "remove it, or correct the number of rows"),
            false => ("other text ended the grid after", "remove it, or the text above it"),
        };
        let message = format!("there is an extra row: {cause} {}", counted(layout.rows, "row"));
        return Err(ParseError::new(ExtraRows, message, help).at(row.place(0), "one too many"));
    } else if layout.is_strict {
        return strict::forbid("text below the grid", row.place(0), "one too many", "remove it");
    }
    Ok(())
}

fn could_be_answer(row: Row, layout: &Layout) -> bool {
    let text = row.text();
    text.parse()
        .is_ok_and(|answer: usize| answer <= layout.size.cells() && answer.to_string() == text)
}
