//! The inputs: tiny ones written out, and the shapes that are generated. Most of those fill a
//! square at the bottom right, of at most the 10,000 cells that may be ice.

use gridwave::Pos;
use gridwave_judge::Input;

use super::spec::SPEC;
use crate::spreading::{Draw, Shape, Sketch};

pub const EDGE_CASES: &[(&str, &str)] = &[
    ("splits-at-once", "3 5/0 0 0 0 0/0 9 1 9 0/0 0 0 0 0"),
    ("one-cell", "3 3/0 0 0/0 1 0/0 0 0"),
    ("melts-whole", "4 4/0 0 0 0/0 5 5 0/0 5 5 0/0 0 0 0"),
    ("just-melted-is-still-ice", "5 3/0 0 0/0 9 0/0 2 0/0 4 0/0 0 0"),
    ("corners-touch", "4 4/0 0 0 0/0 9 1 0/0 0 9 0/0 0 0 0"),
    ("pond-inside", "5 5/0 0 0 0 0/0 0 8 5 0/0 5 0 2 0/0 7 7 4 0/0 0 0 0 0"),
    ("pond-in-a-ring", "5 5/0 0 0 0 0/0 9 2 9 0/0 9 0 9 0/0 9 2 9 0/0 0 0 0 0"),
    ("long-pond", "5 6/0 0 0 0 0 0/0 10 4 10 10 0/0 10 0 0 10 0/0 10 10 4 10 0/0 0 0 0 0 0"),
    ("three-pieces-at-once", "3 7/0 0 0 0 0 0 0/0 4 1 4 1 4 0/0 0 0 0 0 0 0"),
    ("four-pieces-at-once", "5 5/0 0 0 0 0/0 10 1 10 0/0 1 0 1 0/0 10 1 10 0/0 0 0 0 0"),
    ("arms-come-off", "4 5/0 0 0 0 0/0 10 2 10 0/0 0 10 0 0/0 0 0 0 0"),
    ("splits-late", "3 5/0 0 0 0 0/0 10 5 10 0/0 0 0 0 0"),
    ("end-melts-first", "3 6/0 0 0 0 0 0/0 1 10 5 10 0/0 0 0 0 0 0"),
];

const LARGEST_SIDE: usize = 100;
/// The height of a line of ice that melts from its ends before the ice beside it has gone.
const SEAM: u8 = 8;

pub const SHAPES: &[Shape] = &[
    Shape { name: "random", draw: |it| it.framed(0, LARGEST_SIDE, random) },
    Shape { name: "open", draw: |it| it.framed(0, LARGEST_SIDE, |ice| ice.fill(1)) },
    Shape { name: "maze", draw: |it| it.framed(0, LARGEST_SIDE, |ice| rough(ice).maze(0)) },
    Shape { name: "atoll", draw: atoll },
    Shape { name: "dumbbell", draw: |it| lasting(it, dumbbell) },
    Shape { name: "seam", draw: |it| lasting(it, seam) },
    Shape { name: "block", draw: |it| lasting(it, |ice| ice.fill(10)) },
];

fn random(ice: &mut Sketch) -> &mut Sketch {
    let (water, pos) = (ice.one_of([0, 10, 20, 30]), ice.anywhere());
    rough(ice).scatter(0, water).put(10, pos).keep_largest_piece()
}

/// Each height is as likely as any other.
fn rough(ice: &mut Sketch) -> &mut Sketch {
    (1..=10).fold(ice, |ice, height| ice.scatter(height, 100 / usize::from(height)))
}

/// A ring just inside the rim.
fn atoll(sketch: &mut Sketch) -> &mut Sketch {
    let last = sketch.last();
    let depth = move |at: Pos| at.row.min(at.col).min(last.row - at.row).min(last.col - at.col);
    rough(sketch).paint(0, |at| !(1..=5).contains(&depth(at)))
}

/// Two halves, which a neck joins.
fn dumbbell(ice: &mut Sketch) -> &mut Sketch {
    let (rows, cols) = (ice.rows, ice.cols);
    ice.fill(10).paint(0, |at| at.col == cols / 2 && at.row.abs_diff(rows / 2) > rows / 8)
}

/// A block that splits down the middle, after as many years as half its seam is high.
fn seam(ice: &mut Sketch) -> &mut Sketch {
    let middle = ice.cols / 2;
    ice.fill(10).paint(SEAM, |at| at.col == middle)
}

/// Hundreds of years, each with a scan of a wide sea, are more than a right program in CPython has
/// time for. So high ice is large only if the sea is no larger than it must be.
fn lasting(sketch: &mut Sketch, draw: Draw) -> &mut Sketch {
    let has_wide_sea = sketch.rows * sketch.cols > (LARGEST_SIDE + 2).pow(2);
    sketch.framed(0, if has_wide_sea { 10 } else { LARGEST_SIDE }, draw)
}

/// A [`seam`] that lasts just so many years.
pub fn counting_to(years: u32) -> Option<Input> {
    let half = years.div_ceil(SEAM.into()) as usize;
    let (rows, cols) = (2 * half, Some(2 * half + 5).filter(|&it| it <= LARGEST_SIDE)?);
    let height = |row: usize, col: usize| match row.min(rows + 1 - row) {
        0 => 0,
        _ if col == 0 || col > cols => 0,
        _ if col != cols.div_ceil(2) => 10,
        1 => ((years - 1) % u32::from(SEAM)) as u8 + 1,
        _ => SEAM,
    };
    let cells = (0..rows + 2).flat_map(|row| (0..cols + 2).map(move |col| height(row, col)));
    Input::new(&SPEC, (rows + 2, cols + 2), &[], cells.collect())
}
