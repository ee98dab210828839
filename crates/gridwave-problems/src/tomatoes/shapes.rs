//! The inputs: tiny ones written out, and the shapes that are generated.

use gridwave::Pos;

use super::spec::{EMPTY, RIPE, UNRIPE};
use crate::spreading::{Shape, Sketch};

pub const EDGE_CASES: &[(&str, &str)] = &[
    ("one-day", "2 2/1 0/1 1"),
    ("all-ripe", "2 2/1 1/1 1"),
    ("two-days", "2 2/1 0/0 0"),
    ("corners-touch", "2 2/1 -1/-1 0"),
    ("none-ripe", "2 2/0 0/0 0"),
    ("ripe-beside-an-empty-cell", "2 2/1 -1/1 1"),
    ("one-unripe-tomato-alone", "2 2/0 -1/-1 -1"),
    ("ripens-up-and-left", "2 2/0 0/0 1"),
    ("wider-than-tall", "3 2/0 1 0/0 0 0"),
    ("ripe-at-both-ends", "4 2/1 0 0 1/-1 -1 -1 -1"),
    ("way-round", "3 3/1 -1 0/0 -1 0/0 0 0"),
    ("two-parts", "3 3/1 -1 0/0 -1 0/0 -1 1"),
    ("opposite-corners", "3 3/1 0 0/0 0 0/0 0 1"),
    ("cut-off-at-the-far-edge", "3 2/1 -1 0/0 -1 0"),
];

const CORNER: Pos = Pos::new(0, 0);

pub const SHAPES: &[Shape] = &[
    Shape { name: "random", draw: random },
    Shape { name: "sprinkled", draw: sprinkled },
    Shape { name: "nearly-ripe", draw: nearly_ripe },
    Shape { name: "unripe", draw: |it| it.scatter(EMPTY, 10).put(UNRIPE, CORNER) },
    Shape { name: "open", draw: open },
    Shape { name: "shut-in", draw: shut_in },
    Shape { name: "maze", draw: |it| it.maze(EMPTY).put(RIPE, CORNER) },
    Shape { name: "snake", draw: snake },
];

fn random(sketch: &mut Sketch) -> &mut Sketch {
    let [empty, ripe] = [sketch.one_of([0, 8, 15, 30]), sketch.one_of([0, 3, 12, 30])];
    let (first, pos) = (if sketch.rng.percent(90) { RIPE } else { UNRIPE }, sketch.anywhere());
    sketch.scatter(EMPTY, empty).scatter(RIPE, ripe).put(first, pos)
}

pub fn sprinkled(sketch: &mut Sketch) -> &mut Sketch {
    sketch.scatter(RIPE, 2).put(RIPE, CORNER)
}

pub fn nearly_ripe(sketch: &mut Sketch) -> &mut Sketch {
    sketch.scatter(RIPE, 97)
}

pub fn open(sketch: &mut Sketch) -> &mut Sketch {
    sketch.put(RIPE, sketch.last())
}

pub fn snake(sketch: &mut Sketch) -> &mut Sketch {
    sketch.snake(EMPTY).put(RIPE, CORNER)
}

/// Many are ripe, and yet the front is never long.
pub fn one_side(sketch: &mut Sketch) -> &mut Sketch {
    sketch.paint(RIPE, |at| at.col == 0)
}

/// Only the very last tomato never ripens.
fn shut_in(sketch: &mut Sketch) -> &mut Sketch {
    let last = sketch.rows + sketch.cols - 2;
    sketch.paint(EMPTY, |at| at.row + at.col + 1 == last).put(RIPE, CORNER)
}
