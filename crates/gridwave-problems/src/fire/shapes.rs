//! The inputs: tiny ones written out, and the shapes that are generated.

use gridwave::Pos;

use crate::race::{FIRE, FLOOR, RUNNER, WALL};
use crate::spreading::mistakes::{ONE_SEARCH_PER_SOURCE, RESCANS_EVERY_STEP};
use crate::spreading::{Shape, Sketch, Slow};

pub const EDGE_CASES: &[(&str, &str)] = &[
    ("no-fire", "3 3/#.#/#J#/###"),
    ("runner-alone", "1 1/J"),
    ("walled-in", "3 3/###/#J#/###"),
    ("tie-for-the-exit", "3 3/###/#J./##F"),
    ("fire-just-behind", "3 3/#.#/#J#/#F#"),
    ("fire-walled-off", "3 4/##F#/.J##/####"),
    ("first-fire-blocks", "3 3/F.#/#J#/##F"),
    ("last-fire-blocks", "3 3/F##/#J#/#.F"),
    ("on-the-rim-beside-fire", "1 2/JF"),
    ("exit-only-at-a-corner", "3 3/.##/#J#/###"),
    ("fire-well-behind", "3 6/######/F..J../######"),
    ("near-exit-burns", "4 5/F####/.J..#/###.#/###.#"),
    ("fire-well-ahead", "3 4/####/#J.F/####"),
    ("one-wide-fire", "6 7/#####.#/#J....#/#####.#/#####.#/####.F./#####.#"),
    ("fire-shut-in-a-room", "5 5/#####/#F#.#/##J.#/###../#####"),
    ("fire-behind-the-wall-above", "4 5/###F#/#####/#J.../#####"),
    ("fire-behind-the-wall-below", "4 5/#####/...J#/#####/#F###"),
];

pub const SHAPES: &[Shape] = &[
    Shape { name: "random", draw: random },
    Shape { name: "open", draw: open },
    Shape { name: "no-fire", draw: |it| in_the_middle(it.scatter(WALL, 25)) },
    Shape { name: "inferno", draw: inferno },
    Shape { name: "sealed", draw: |it| in_the_middle(it.walled(WALL, |inside| inside)) },
    Shape { name: "maze", draw: |it| chase(way_out(it.walled(WALL, |inside| inside.maze(WALL)))) },
    Shape { name: "long-way", draw: |it| way_out(it.walled(WALL, |inside| inside.snake(WALL))) },
    Shape { name: "snake", draw: snake },
];

pub static SLOW_METHODS: &[Slow] = &[
    Slow::new(
        &RESCANS_EVERY_STEP,
        [open, snake],
        &[(40, 1), (70, 1), (120, 1), (200, 1), (320, 1), (480, 1)],
    ),
    Slow::new(&ONE_SEARCH_PER_SOURCE, [open, one_side], &[(60, 1), (120, 1), (250, 1)]),
];

fn open(sketch: &mut Sketch) -> &mut Sketch {
    in_the_middle(sketch.put(FIRE, Pos::new(0, 0)))
}

fn one_side(sketch: &mut Sketch) -> &mut Sketch {
    in_the_middle(sketch.paint(FIRE, |at| at.col == 0))
}

fn snake(sketch: &mut Sketch) -> &mut Sketch {
    chase(way_out(sketch.walled(WALL, |inside| inside.snake(WALL))))
}

/// The runner is mostly off the rim, where the answer is not simply 1.
fn random(sketch: &mut Sketch) -> &mut Sketch {
    let (walls, fires) = (sketch.one_of([10, 25, 40, 55]), sketch.one_of([0, 1, 1, 2, 2, 3]));
    sketch.scatter(WALL, walls);
    for _ in 0..fires {
        let pos = sketch.anywhere();
        sketch.put(FIRE, pos);
    }
    let (Pos { row, col }, margin) = (sketch.anywhere(), usize::from(sketch.rng.percent(90)));
    let inside = |at: usize, side: usize| at.min(side.saturating_sub(1 + margin)).max(margin);
    sketch.put(RUNNER, Pos::new(inside(row, sketch.rows), inside(col, sketch.cols)))
}

fn in_the_middle(sketch: &mut Sketch) -> &mut Sketch {
    sketch.put(RUNNER, Pos::new(sketch.rows / 2, sketch.cols / 2))
}

/// Of very many fires, the first alone decides: it takes his only way out.
fn inferno(sketch: &mut Sketch) -> &mut Sketch {
    sketch.scatter(FIRE, 97).paint(WALL, |at| at.row <= 2);
    sketch.put(FIRE, Pos::new(0, 0)).put(FLOOR, Pos::new(0, 1)).put(RUNNER, Pos::new(1, 1))
}

/// He is at the top left, and the only way out is at the bottom right.
fn way_out(sketch: &mut Sketch) -> &mut Sketch {
    let (rows, cols) = (sketch.rows, sketch.cols);
    sketch.paint(FLOOR, |at| at.row + 2 >= rows && at.col + 2 + (1 - cols % 2) == cols);
    sketch.put(RUNNER, Pos::new(1, 1))
}

/// The fire is just behind him.
fn chase(sketch: &mut Sketch) -> &mut Sketch {
    sketch.put(FIRE, Pos::new(1, 0)).put(RUNNER, Pos::new(1, 1))
}
