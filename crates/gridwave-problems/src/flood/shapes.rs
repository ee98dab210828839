//! The inputs: tiny ones written out, and the shapes that are generated.

use gridwave::Pos;

use crate::race::{DEN, FIRE as WATER, FLOOR, RUNNER, WALL};
use crate::spreading::{Shape, Sketch};

pub const EDGE_CASES: &[(&str, &str)] = &[
    ("next-door", "1 2/SD"),
    ("no-water", "2 3/S../..D"),
    ("water-behind-the-den", "1 3/SD*"),
    ("water-beyond-a-far-den", "1 5/*D..S"),
    ("rock-between", "1 3/SXD"),
    ("corners-touch", "2 2/SX/XD"),
    ("tie-for-a-cell", "2 3/S.D/X*X"),
    ("tie-with-earlier-water", "2 3/X*X/S.D"),
    ("first-water-blocks", "3 3/X*X/S.D/*XX"),
    ("last-water-blocks", "3 3/*XX/S.D/X*X"),
    ("water-just-behind", "1 4/*S.D"),
    ("water-shut-in", "3 3/S.D/XXX/.*."),
    ("water-in-the-way", "1 4/S.*D"),
    ("long-way-round", "3 4/DX.S/.X../...."),
    ("both-ways-flood", "4 4/.S.D/.X*./.XX./...."),
    ("one-wide-flood", "5 6/S....D/XXX.XX/XXX.XX/XXX.XX/XX.*.X"),
    ("water-from-far-above", "6 5/*...X/XXX.X/XXX.X/XXX.X/XXX.X/S...D"),
];

const CORNER: Pos = Pos::new(0, 0);

pub const SHAPES: &[Shape] = &[
    Shape { name: "random", draw: random },
    Shape { name: "open", draw: across },
    Shape { name: "chase", draw: chase },
    Shape { name: "deluge", draw: |it| across(it.scatter(WATER, 60)) },
    Shape { name: "rocky", draw: |it| across(it.scatter(WALL, 22)) },
    Shape { name: "maze", draw: |it| chase(it.maze(WALL)) },
    Shape { name: "snake", draw: |it| chase(it.snake(WALL)) },
];

fn random(sketch: &mut Sketch) -> &mut Sketch {
    let (rocks, waters) = (sketch.one_of([0, 12, 25, 35]), sketch.one_of([0, 1, 1, 2, 2, 3]));
    sketch.sprinkle(RUNNER, 1, FLOOR).sprinkle(DEN, 1, FLOOR).sprinkle(WATER, waters, FLOOR);
    sketch.sprinkle(WALL, sketch.rows * sketch.cols * rocks / 100, FLOOR)
}

/// From the first corner to the last.
fn across(sketch: &mut Sketch) -> &mut Sketch {
    sketch.put(DEN, sketch.last()).put(RUNNER, CORNER)
}

/// The water is just behind the hedgehog, if there is room.
fn chase(sketch: &mut Sketch) -> &mut Sketch {
    let last = sketch.last();
    sketch.put(FLOOR, Pos::new(last.row & !1, last.col));
    match sketch.cols {
        ..=2 => across(sketch),
        _ => sketch.put(WATER, CORNER).put(RUNNER, Pos::new(0, 1)).put(DEN, last),
    }
}
