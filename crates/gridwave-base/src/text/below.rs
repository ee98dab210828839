//! What follows a grid. The expected output or a remark may, but nothing that could be more of it.

use super::clean::Unit;
use super::error::{ErrorKind::ExtraRows, Result, fault};
use super::grid::Grid;
use super::header::Candidate;
use super::line::Line;
use super::lines::{Due, Lines};
use super::row::Row;
use super::warning::Warning;

/// Passes over the text below `grid`. If `another` grid is due, gives the next line of numbers.
pub fn pass_over<U: Unit>(
    grid: &Grid<U>,
    lines: &mut Lines,
    another: bool,
    warnings: &mut Vec<Warning>,
) -> Result<Option<Line>> {
    let (size, end, earlier) = (grid.header.size, lines.at, warnings.len());
    let due = Due::Numbers(if another { lines.syntax.fields.len() } else { 0 });
    while let Some(line) = lines.next(due)? {
        let (row, is_first) = (Row::of(&line), warnings.len() == earlier);
        let cells = row.split_at(row.count_cells()).0;
        if another && row.numbers().next().is_some() {
            return Ok(Some(line));
        }
        let is_shared = line.start.marks > 0;
        let is_row = if is_shared && row.count_cells() > 0 && row.marks[0].gap.spaces == 0 {
            true
        } else if line.follows_fence && row.is_heading() {
            false
        } else if row.is_remark(size.cells()) {
            let is_output = row.is_number() && (!is_first || line.follows_fence);
            row.is_sound() && row.width() == size.cols && !grid.is_parted && !is_output
        } else {
            let has_note = cells.width() >= size.cols.max(2) && !cells.is_remark(size.cells());
            let is_damaged = row.resembles(size.cols) || is_shared && row.is_mostly_cells();
            let is_stuck =
                is_shared && row.count_cells() > 0 && row.marks[0].glyph.is_ascii_digit();
            row.is_sound() || has_note || is_damaged || is_stuck
        };
        let starts_grid = match Candidate::find(row) {
            Some(header) if header.is_bare() => Row::of(&lines.peek()?).resembles(header.cols),
            header => {
                header.is_some_and(|it| (2..=it.rest.leading_cells().width()).contains(&it.cells))
            }
        };
        if is_row {
            return Err(fault!(ExtraRows, "extra-row").with("rows", size.rows).at(row.place(0)));
        } else if starts_grid {
            return Err(fault!(ExtraRows, "further-grid").at(row.place(0)));
        }
        warnings.extend(is_first.then_some(Warning::TextBelow { line: line.start.lines + 1 }));
        lines.limit(end)?;
    }
    Ok(None)
}
