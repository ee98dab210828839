//! What the stories of spreading problems share.

use std::ops::Range;

use gridwave_judge::Input;
use gridwave_render::{Cell, Timetable};

/// No contest has more layers or grids, and no picture has room for more.
const MOST_SHEETS: usize = 100;
const MOST_CELLS: usize = 4_000_000;

/// Asks `look` about each cell of a grid, by its number.
pub fn timetable(input: &Input, mut look: impl FnMut(usize) -> Cell) -> Timetable {
    Timetable::from_fn(input.size().into(), |pos| look(input.cell_at(pos)))
}

/// Which of `count` layers or grids of `area` cells a story shows: all, or a run that has `wanted`.
pub fn sheets_round(wanted: usize, count: usize, area: usize) -> Range<usize> {
    let shown = (MOST_CELLS / area).clamp(1, MOST_SHEETS).min(count);
    let first = (wanted + 1).saturating_sub(shown);
    first..first + shown
}
