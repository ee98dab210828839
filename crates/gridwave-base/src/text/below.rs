//! What is below a grid: the expected output or a remark, but nothing that could be more of it.

use super::error::{ErrorKind::*, Result, fault};
use super::grid::{Grid, Unit};
use super::{header::Header, span::Span, syntax::Role};

pub fn pass_over<U: Unit>(line: &Span, grid: &mut Grid<U>) -> Result {
    let starts_grid = |it: Header| match &it.rows {
        Some(rows) => (2..=rows.leading_cells().width()).contains(&it.cells()),
        None => {
            line.words().count() == it.words.len() && line.below().resembles(it.get(Role::Cols))
        }
    };
    if could_be_row(line, grid) {
        return Err(fault!(ExtraRows, "extra-row").with("rows", grid.size.rows).at(line));
    } else if Header::find(line).is_some_and(starts_grid) {
        return Err(fault!(ExtraRows, "further-grid").at(line));
    }
    grid.remark.get_or_insert(line.clone());
    Ok(())
}

fn could_be_row<U: Unit>(row: &Span, grid: &Grid<U>) -> bool {
    let (size, cells, follows_fence) = (grid.size, row.count_cells(), row.gap().contains("```"));
    let is_stuck = row.is_shared() && cells > 0;
    if is_stuck && !row.gap().contains(' ') {
        true
    } else if row.is_remark(size.cells()) {
        let is_output = row.is_number() && (grid.remark.is_some() || follows_fence);
        row.is_sound() && row.width() == size.cols && grid.is_packed && !is_output
    } else {
        let has_note = cells >= size.cols.max(2) && !row.starts_with("... ");
        let is_damaged = row.resembles(size.cols) || row.is_shared() && row.is_mostly_cells();
        // Markdown's `#` is also a wall.
        let is_heading =
            follows_fence && row.starts_with('#') && row.trim_start_matches('#').starts_with(' ');
        row.is_sound()
            || (has_note || is_damaged) && !is_heading
            || is_stuck && row.starts_with(char::is_numeric)
    }
}
