//! Drawings that both problems use. In each, a route leads from the first corner to the last.

use gridwave::Pos;
use gridwave_base::text::Role;
use gridwave_judge::{Input, Spec};

use super::solve::{OPEN, WALL};
use crate::spreading::Sketch;

pub fn maze(sketch: &mut Sketch) -> &mut Sketch {
    to_the_goal(sketch.maze(WALL))
}

pub fn snake(sketch: &mut Sketch) -> &mut Sketch {
    to_the_goal(sketch.snake(WALL))
}

/// Links the last corner to the last even row and column.
fn to_the_goal(sketch: &mut Sketch) -> &mut Sketch {
    let last = sketch.last();
    sketch.put(OPEN, Pos::new(last.row & !1, last.col)).put(OPEN, last)
}

/// A route that only goes right and down, at random.
pub fn staircase(sketch: &mut Sketch) -> &mut Sketch {
    let (mut at, last) = (Pos::new(0, 0), sketch.last());
    while at != last {
        sketch.put(OPEN, at);
        let (down, right) = (last.row - at.row, last.col - at.col);
        if sketch.rng.below(down + right) < down { at.row += 1 } else { at.col += 1 }
    }
    sketch.put(OPEN, last)
}

/// Walls, but for a route along the top and down the right side.
pub fn along_the_rim(sketch: &mut Sketch) -> &mut Sketch {
    let last = sketch.last();
    sketch.paint(WALL, |at| at.row > 0 && at.col < last.col)
}

/// Whether a cell is on a corridor of `laps` that winds down between walls two cells thick, so that
/// to break one gains nothing. From the last lap it goes straight down the right side.
pub fn is_on_thick_snake(at: Pos, cols: usize, laps: usize) -> bool {
    let lap = at.row / 3;
    let turns_right = lap.is_multiple_of(2) || lap + 1 >= laps;
    at.row.is_multiple_of(3) && lap < laps || at.col == if turns_right { cols - 1 } else { 0 }
}

/// The squarest such snake with just `count` cells, if the contest's limits have room for one.
pub fn counting_to(spec: &'static Spec, count: u32) -> Option<Input> {
    let plans = (4..=*spec.side(Role::Cols).end()).filter_map(|cols| {
        // Only an odd number of laps ends on the right.
        let laps = ((count as usize + 2) / (cols + 2)).checked_sub(1)? | 1;
        let laps = if laps * (cols + 2) > count as usize + 2 { laps - 2 } else { laps };
        let rows = 3 * laps - 2 + (count as usize + 2 - laps * (cols + 2));
        spec.side(Role::Rows).contains(&rows).then_some((rows, cols, laps))
    });
    let (rows, cols, laps) = plans.min_by_key(|&(rows, cols, _)| rows + cols)?;
    let is_open = |cell| is_on_thick_snake(Pos::new(cell / cols, cell % cols), cols, laps);
    let cells = (0..rows * cols).map(|cell| if is_open(cell) { OPEN } else { WALL });
    Input::new(spec, (rows, cols), &[], cells.collect())
}
