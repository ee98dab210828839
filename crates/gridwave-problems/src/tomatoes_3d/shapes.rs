//! The inputs: tiny ones written out, and the shapes that are generated, a layer at a time.

use gridwave::Pos;

use crate::spreading::{Shape, Sketch};
use crate::tomatoes::shapes::{nearly_ripe, sprinkled};
use crate::tomatoes::spec::{EMPTY, RIPE, UNRIPE};

pub const EDGE_CASES: &[(&str, &str)] = &[
    ("one-layer", "2 2 1/1 0/1 1"),
    ("all-ripe", "2 2 2/1 1/1 1/1 1/1 1"),
    ("ripens-upwards", "2 2 2/1 -1/-1 -1/0 -1/-1 -1"),
    ("ripens-downwards", "2 2 2/0 -1/-1 -1/1 -1/-1 -1"),
    ("last-row-and-next-first", "2 2 2/-1 -1/1 -1/0 -1/-1 -1"),
    ("first-row-and-last-before", "2 2 2/-1 -1/-1 0/-1 1/-1 -1"),
    ("one-ripe-row", "2 2 1/1 1/0 0"),
    ("none-ripe", "2 2 1/0 0/0 0"),
    ("corners-touch", "2 2 1/1 -1/-1 0"),
    ("ripe-beside-an-empty-cell", "2 2 1/1 -1/1 1"),
    ("wider-than-tall", "3 2 1/0 1 0/0 0 0"),
    ("far-corner", "2 2 2/0 0/0 0/0 0/0 1"),
    ("ripe-at-top-and-bottom", "2 2 4/1 -1/-1 -1/0 -1/-1 -1/0 -1/-1 -1/1 -1/-1 -1"),
    ("empty-layer-between", "2 2 3/1 0/0 0/-1 -1/-1 -1/0 0/0 0"),
    ("over-a-wall-and-down", "3 2 2/1 -1 0/0 -1 0/0 0 0/-1 -1 -1"),
    ("three-different-sides", "4 3 2/0 0 0 0/0 0 0 0/0 0 0 1/0 0 0 0/0 0 0 0/0 0 0 0"),
];

const CORNER: Pos = Pos::new(0, 0);

pub const SHAPES: &[Shape] = &[
    Shape { name: "random", draw: random },
    Shape { name: "sprinkled", draw: sprinkled },
    Shape { name: "nearly-ripe", draw: nearly_ripe },
    Shape { name: "open", draw: open },
    Shape { name: "shut-in", draw: shut_in },
    Shape { name: "snake", draw: snake },
];

fn random(sketch: &mut Sketch) -> &mut Sketch {
    let [empty, ripe] = [sketch.one_of([0, 8, 20, 40]), sketch.one_of([0, 0, 5, 25])];
    let is_ripe = sketch.rng.percent(90 / sketch.sheets.min(2));
    let pos = sketch.anywhere();
    sketch.scatter(EMPTY, empty).scatter(RIPE, ripe).put(if is_ripe { RIPE } else { UNRIPE }, pos)
}

/// One ripe tomato, in the last corner of the top layer.
pub fn open(sketch: &mut Sketch) -> &mut Sketch {
    let (is_top, last) = (sketch.sheet + 1 == sketch.sheets, sketch.last());
    sketch.put(if is_top { RIPE } else { UNRIPE }, last)
}

/// Only the very last tomato never ripens.
fn shut_in(sketch: &mut Sketch) -> &mut Sketch {
    let (sheet, last) = (sketch.sheet, sketch.sheets + sketch.rows + sketch.cols - 3);
    sketch.paint(EMPTY, |at| sheet + at.row + at.col + 1 == last);
    sketch.paint(RIPE, |at| sheet == 0 && at == CORNER)
}

/// A snake in every other layer. One tomato in the layer between leads on from where it ends.
pub fn snake(sketch: &mut Sketch) -> &mut Sketch {
    let row = (sketch.rows - 1) / 2 * 2;
    let far_end = Pos::new(row, if row.is_multiple_of(4) { sketch.cols - 1 } else { 0 });
    match sketch.sheet % 4 {
        _ if sketch.sheet == 0 => sketch.snake(EMPTY).put(RIPE, CORNER),
        0 | 2 => sketch.snake(EMPTY),
        1 => sketch.fill(EMPTY).put(UNRIPE, far_end),
        _ => sketch.fill(EMPTY).put(UNRIPE, CORNER),
    }
}
