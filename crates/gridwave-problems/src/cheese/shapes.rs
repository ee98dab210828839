//! The inputs: tiny ones written out, and the shapes that are generated.

use gridwave::Pos;

use super::spec::{CHEESE, EMPTY};
use crate::spreading::{Shape, Sketch};

pub const EDGE_CASES: &[(&str, &str)] = &[
    ("two-hours", "5 5/0 0 0 0 0/0 1 1 1 0/0 1 1 1 0/0 1 1 1 0/0 0 0 0 0"),
    ("one-cell", "3 3/0 0 0/0 1 0/0 0 0"),
    ("one-row", "3 5/0 0 0 0 0/0 1 1 1 0/0 0 0 0 0"),
    ("corners-touch", "4 4/0 0 0 0/0 1 0 0/0 0 1 0/0 0 0 0"),
    ("cross", "5 5/0 0 0 0 0/0 0 1 0 0/0 1 1 1 0/0 0 1 0 0/0 0 0 0 0"),
    ("hole", "5 6/0 0 0 0 0 0/0 1 1 1 0 0/0 1 1 0 1 0/0 0 1 1 0 0/0 0 0 0 0 0"),
    (
        "hole-in-a-thick-wall",
        "5 7/0 0 0 0 0 0 0/0 1 1 1 1 1 0/0 1 1 0 1 1 0/0 1 1 1 1 1 0/0 0 0 0 0 0 0",
    ),
    (
        "hole-opens",
        "7 7/0 0 0 0 0 0 0/0 1 1 1 1 0 0/0 1 0 0 1 1 0/0 1 0 1 1 1 0/0 1 0 1 1 0 0/0 1 1 1 1 1 0/0 0 0 0 0 0 0",
    ),
    (
        "crumb-in-a-hole",
        "7 7/0 0 0 0 0 0 0/0 1 1 1 1 1 0/0 1 0 0 0 1 0/0 1 0 1 0 1 0/0 1 0 0 0 1 0/0 1 1 1 1 1 0/0 0 0 0 0 0 0",
    ),
    (
        "bay",
        "6 7/0 0 0 0 0 0 0/0 1 1 1 1 1 0/0 1 1 0 1 1 0/0 1 1 0 1 1 0/0 1 1 0 1 1 0/0 0 0 0 0 0 0",
    ),
];

pub const SHAPES: &[Shape] = &[
    Shape { name: "random", draw: |it| it.walled(EMPTY, random) },
    Shape { name: "open", draw: |it| it.framed(EMPTY, 1, |crumb| crumb.fill(CHEESE)) },
    Shape { name: "holes", draw: |it| it.walled(EMPTY, |board| with_holes(board, 30)) },
    Shape { name: "maze", draw: |it| it.walled(EMPTY, |board| board.fill(CHEESE).maze(EMPTY)) },
    Shape { name: "rings", draw: rings },
    Shape { name: "block", draw: |it| it.walled(EMPTY, |board| board.fill(CHEESE)) },
];

/// A whole crust keeps the holes shut for the first hour.
fn random(board: &mut Sketch) -> &mut Sketch {
    let (holes, has_crust) = (board.one_of([5, 15, 30, 45]), board.rng.percent(40));
    let last = board.last();
    with_holes(board, holes).paint(CHEESE, |at| has_crust && depth(at, last) == 0)
}

fn with_holes(board: &mut Sketch, percent: usize) -> &mut Sketch {
    let pos = board.anywhere();
    board.fill(CHEESE).scatter(EMPTY, percent).put(CHEESE, pos)
}

/// Each ring shelters the next until it is gone.
fn rings(sketch: &mut Sketch) -> &mut Sketch {
    let last = sketch.last();
    sketch.paint(CHEESE, |at| depth(at, last) % 2 == 1)
}

/// How far a cell is from the rim.
fn depth(at: Pos, last: Pos) -> usize {
    at.row.min(at.col).min(last.row - at.row).min(last.col - at.col)
}
