//! The inputs: tiny ones written out, and the shapes that are generated.
//!
//! A search from every cell of land is a fair method here, so no shape has a long coast that is far
//! from every other island.

use gridwave::Pos;
use gridwave_judge::Input;

use super::spec::{LAND, SEA, SPEC};
use crate::spreading::{Pieces, Shape, Sketch};

pub const EDGE_CASES: &[(&str, &str)] = &[
    ("straight-across", "3/1 0 1/0 0 0/0 0 0"),
    ("corners-touch", "2/1 0/0 1"),
    ("other-corners-touch", "2/0 1/1 0"),
    ("far-corners", "3/1 0 0/0 0 0/0 0 1"),
    ("even-length", "4/1 0 0 1/1 0 0 1/1 0 0 1/1 0 0 1"),
    ("first-touch-is-not-the-best", "4/1 0 0 0/0 0 0 1/0 0 0 0/0 0 1 0"),
    ("first-island-is-far", "4/1 0 0 0/0 0 0 0/0 0 0 0/0 1 0 1"),
    ("last-island-is-far", "4/1 0 1 0/0 0 0 0/0 0 0 0/0 0 0 1"),
    ("later-pair-is-nearer", "5/1 0 0 0 1/0 0 0 0 0/0 0 0 0 0/0 0 0 0 0/0 1 0 0 1"),
    ("narrow-strait-comes-last", "4/1 0 0 1/0 0 0 0/0 0 0 0/1 0 1 0"),
    ("bay-of-one-island", "5/1 0 1 0 0/1 1 1 0 0/0 0 0 0 0/0 0 0 0 0/0 0 0 0 1"),
    ("straight-beats-a-bend", "5/1 0 0 0 1/0 0 0 0 1/0 0 0 0 1/0 0 0 0 1/0 1 1 1 1"),
    ("island-in-a-lagoon", "5/1 1 1 1 1/1 0 0 0 1/1 0 1 0 1/1 0 0 0 1/1 1 1 1 1"),
];

const CORNER: Pos = Pos::new(0, 0);

pub const SHAPES: &[Shape] = &[
    Shape { name: "random", draw: random },
    Shape { name: "open", draw: |it| it.put(LAND, it.last()).put(LAND, CORNER) },
    Shape { name: "specks", draw: |it| with_two_islands(it.sprinkle(LAND, 6, SEA)) },
    Shape { name: "archipelago", draw: |it| with_two_islands(it.scatter(LAND, 45)) },
    Shape { name: "chessboard", draw: chessboard },
    Shape { name: "continents", draw: continents },
];

/// Mostly a few small islands, since among many some two nearly touch.
fn random(sketch: &mut Sketch) -> &mut Sketch {
    for _ in 0..sketch.one_of([2, 3, 3, 4, 5]) {
        let (corner, side) = (sketch.anywhere(), sketch.rows / 3 + 1);
        let [rows, cols] = [(); 2].map(|()| 1 + sketch.rng.below(side).min(sketch.rng.below(side)));
        sketch.paint(LAND, |at| {
            at.row.wrapping_sub(corner.row) < rows && at.col.wrapping_sub(corner.col) < cols
        });
    }
    with_two_islands(sketch)
}

pub fn chessboard(sketch: &mut Sketch) -> &mut Sketch {
    sketch.paint(LAND, |at| (at.row + at.col).is_multiple_of(2))
}

/// Nearly all is land, but for a slanting strait.
fn continents(sketch: &mut Sketch) -> &mut Sketch {
    let (side, width) = (sketch.rows, (sketch.rows - 1).min(3));
    sketch.paint(LAND, |at| !(side - 1..side - 1 + width).contains(&(at.row + at.col)))
}

/// If there are fewer, cuts an island off in each of two corners.
fn with_two_islands(sketch: &mut Sketch) -> &mut Sketch {
    if Pieces::of_cells((sketch.rows, sketch.cols), sketch.cells()).count() < 2 {
        sketch.put(LAND, sketch.last()).put(LAND, CORNER).paint(SEA, |at| at.row + at.col == 1);
    }
    sketch
}

/// Two cells of land, with just so much sea between them.
pub fn counting_to(length: u32) -> Option<Input> {
    let steps = length as usize + 1;
    let side = Some(steps.div_ceil(2) + 1).filter(|&it| it <= 100)?;
    let far = (side - 1) * side + steps - (side - 1);
    let cells = (0..side * side).map(|cell| if cell == 0 || cell == far { LAND } else { SEA });
    Input::new(&SPEC, (side, side), &[], cells.collect())
}
