//! The inputs: tiny ones written out, and the shapes that are generated.

use crate::route::shapes::{along_the_rim, maze, snake, staircase};
use crate::route::solve::{OPEN, WALL};
use crate::spreading::{Shape, Sketch};

pub const EDGE_CASES: &[(&str, &str)] = &[
    ("one-way", "2 2/11/01"),
    ("all-open", "2 2/11/11"),
    ("wider-than-tall", "2 4/1111/0001"),
    ("dead-end", "3 3/111/100/111"),
    ("open-room", "3 4/1111/1111/1111"),
    ("must-go-up", "3 5/10111/10101/11101"),
    ("must-go-up-twice", "3 9/101110111/101010101/111011101"),
    ("must-go-far-up", "4 5/10111/10101/10101/11101"),
    ("up-round-a-room", "4 6/110111/110101/111101/111101"),
    ("long-way-and-short-way", "5 3/111/101/111/110/111"),
    ("tempting-detour", "4 5/11111/10001/10111/11101"),
    ("across-the-edge", "3 4/1111/0001/1101"),
    ("spiral", "7 7/1111111/0000001/0111101/0100111/0110000/0010111/0011101"),
];

pub const SHAPES: &[Shape] = &[
    Shape { name: "random", draw: random },
    Shape { name: "maze", draw: maze },
    Shape { name: "snake", draw: snake },
    Shape { name: "upright-snake", draw: |it| it.transposed(snake) },
    Shape { name: "braided", draw: |it| maze(it).scatter(OPEN, 12) },
    Shape { name: "open", draw: |it| it },
];

fn random(sketch: &mut Sketch) -> &mut Sketch {
    let [walls, holes] = [sketch.one_of([15, 30, 45]), sketch.one_of([0, 10, 25])];
    match sketch.rng.below(5) {
        0 => snake(sketch).scatter(OPEN, holes),
        1 => sketch.transposed(snake).scatter(OPEN, holes),
        2 => maze(sketch).scatter(OPEN, holes),
        _ => staircase(sketch.scatter(WALL, walls)),
    }
}

/// A route along the rim, from which a longer way branches off and comes back again and again.
pub fn loops(sketch: &mut Sketch) -> &mut Sketch {
    let (rows, cols) = (sketch.rows, sketch.cols);
    let is_on_a_loop = |along: usize, depth: usize, length: usize| {
        along / 4 * 4 + 6 < length
            && (depth == 1 && along.is_multiple_of(2) || depth == 2 && along % 4 < 3)
    };
    along_the_rim(sketch).paint(OPEN, |at| {
        is_on_a_loop(at.col, at.row, cols)
            || is_on_a_loop(rows - 1 - at.row, cols - 1 - at.col, rows)
    })
}
