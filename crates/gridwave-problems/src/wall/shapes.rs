//! The inputs: tiny ones written out, and the shapes that are generated.

use gridwave::Pos;

use crate::route::shapes::{is_on_thick_snake, maze, snake};
use crate::route::solve::{OPEN, WALL};
use crate::spreading::{Shape, Sketch};

pub const EDGE_CASES: &[(&str, &str)] = &[
    ("one-wall", "1 3/010"),
    ("one-cell", "1 1/0"),
    ("no-wall", "1 2/00"),
    ("open-room", "2 3/000/000"),
    ("two-walls-apart", "1 5/01010"),
    ("two-walls-together", "1 4/0110"),
    ("corners-touch", "3 3/011/101/110"),
    ("keep-the-break", "2 4/0011/1010"),
    ("keep-the-break-for-long", "3 6/010001/010101/000110"),
    ("break-comes-to-nothing", "4 6/010000/010111/000111/111010"),
    ("goal-behind-two-walls", "5 5/01000/01010/00011/11111/11110"),
    ("break-is-shorter", "3 5/01000/01010/00010"),
    ("break-one-of-two-bends", "3 9/010001000/010101010/000100010"),
    ("break-saves-the-climb", "4 5/01000/01010/01010/00010"),
    ("break-and-climb", "3 8/01100001/01101101/00001110"),
    ("break-is-no-help", "4 4/0000/1110/1110/1110"),
];

pub const SHAPES: &[Shape] = &[
    Shape { name: "random", draw: random },
    Shape { name: "open", draw: |it| it },
    Shape { name: "sealed", draw: |it| before_the_goal(it, 2) },
    Shape { name: "late-break", draw: |it| before_the_goal(it.maze(WALL), 1) },
    Shape { name: "snake", draw: thick_snake },
    Shape { name: "pillars", draw: pillars },
];

fn random(sketch: &mut Sketch) -> &mut Sketch {
    let [walls, noise] = [sketch.one_of([15, 30, 45, 55]), sketch.one_of([0, 8, 16])];
    match sketch.rng.below(6) {
        0 => snake(sketch).scatter(WALL, noise),
        1 => sketch.transposed(snake).scatter(WALL, noise),
        2 => before_the_goal(maze(sketch).scatter(OPEN, noise), 1),
        _ => sketch.scatter(WALL, walls),
    };
    open_corners(sketch)
}

pub fn pillars(sketch: &mut Sketch) -> &mut Sketch {
    open_corners(sketch.paint(WALL, |at| at.row % 2 == 1 && at.col % 2 == 1))
}

/// Shuts the goal in, behind so many walls.
fn before_the_goal(sketch: &mut Sketch, walls: usize) -> &mut Sketch {
    let last = sketch.last();
    let distance = move |at: Pos| last.row - at.row + last.col - at.col;
    open_corners(sketch.paint(OPEN, |at| distance(at) <= 3).paint(WALL, |at| distance(at) <= walls))
}

fn thick_snake(sketch: &mut Sketch) -> &mut Sketch {
    let (cols, laps) = (sketch.cols, sketch.rows.div_ceil(3));
    sketch.paint(WALL, |at| !is_on_thick_snake(at, cols, laps))
}

fn open_corners(sketch: &mut Sketch) -> &mut Sketch {
    sketch.put(OPEN, sketch.last()).put(OPEN, Pos::new(0, 0))
}
