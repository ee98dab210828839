//! The inputs: tiny ones written out, and the shapes that are generated.

use gridwave::Pos;

use crate::lab::spec::{EMPTY, VIRUS, WALL};
use crate::spreading::{Shape, Sketch};

pub const EDGE_CASES: &[(&str, &str)] = &[
    ("one-virus", "4 1/2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0"),
    ("nothing-to-fill", "4 1/2 1 1 1/1 1 1 1/1 1 1 1/1 1 1 1"),
    ("only-viruses", "4 1/2 2 2 1/1 1 1 1/1 1 1 1/1 1 1 1"),
    ("only-viruses-apart", "4 2/2 1 1 2/1 1 1 1/1 1 1 1/2 1 1 2"),
    ("dormant-virus-comes-last", "4 1/2 0 2 1/1 1 1 1/1 1 1 1/1 1 1 1"),
    ("through-a-dormant-virus", "4 1/0 2 2 0/1 1 1 1/1 1 1 1/1 1 1 1"),
    ("through-three-dormant-viruses", "4 1/0 2 2 2/1 1 1 2/1 1 1 0/1 1 1 1"),
    ("dormant-virus-shut-in", "4 1/2 0 0 1/1 1 1 1/1 1 1 1/1 1 1 2"),
    ("empty-cell-shut-in", "4 1/2 0 1 1/1 1 0 1/1 1 1 1/1 1 1 1"),
    ("two-rooms-one-virus", "4 1/2 0 0 1/1 1 1 1/1 1 1 1/1 0 0 2"),
    ("one-for-each-room", "4 2/2 0 0 2/1 1 1 1/1 1 1 1/0 0 0 2"),
    ("middle-virus-is-best", "5 1/2 0 2 0 2/1 1 0 1 1/1 1 0 1 1/1 1 1 1 1/1 1 1 1 1"),
    ("all-wake", "4 3/2 0 0 0/0 0 0 0/0 0 0 2/2 0 0 0"),
];

pub const SHAPES: &[Shape] = &[
    Shape { name: "random", draw: random },
    Shape { name: "open", draw: |it| with_viruses(it.put(VIRUS, Pos::new(0, 0)), 1, 1) },
    Shape { name: "no-room", draw: |it| with_viruses(it, 10, 3).sprinkle(WALL, usize::MAX, EMPTY) },
    Shape { name: "maze", draw: |it| with_viruses(it.maze(WALL), 10, 3) },
    Shape {
        name: "snake",
        draw: |it| with_viruses(it.snake(WALL).put(VIRUS, Pos::new(0, 0)), 1, 1),
    },
    Shape { name: "all-active", draw: all_active },
    Shape { name: "most-choices", draw: |it| with_viruses(it, 10, 5) },
];

/// Walls fill what no virus can reach, but for a few grids whose answer is then -1.
fn random(sketch: &mut Sketch) -> &mut Sketch {
    let (walls, viruses) = (sketch.one_of([10, 25, 40, 50]), sketch.one_of([1, 2, 3, 3, 4, 5, 6]));
    let (active, pos) =
        (1 + sketch.rng.below(viruses).min(sketch.rng.below(viruses)), sketch.anywhere());
    if sketch.rng.percent(70) {
        // Pieces are of what is not token 0, so for a moment walls and empty cells change places.
        let room = sketch.fill(WALL).scatter(EMPTY, walls).put(WALL, pos).keep_largest_piece();
        let (cells, cols) = (room.cells().to_vec(), room.cols);
        sketch.fill(WALL).paint(EMPTY, |at| cells[at.row * cols + at.col] == WALL);
    } else {
        sketch.scatter(WALL, walls);
    }
    with_viruses(sketch, viruses, active)
}

pub fn all_active(sketch: &mut Sketch) -> &mut Sketch {
    with_viruses(sketch, 0, 10)
}

/// Makes the viruses so many, of which `active` wake unless another number was asked for.
pub fn with_viruses(sketch: &mut Sketch, viruses: usize, active: usize) -> &mut Sketch {
    let room = sketch.rows * sketch.cols;
    let wanted = viruses.max(*sketch.number.get_or_insert(active.min(room)));
    for old in [EMPTY, WALL] {
        let there = sketch.cells().iter().filter(|&&cell| cell == VIRUS).count();
        sketch.sprinkle(VIRUS, wanted.saturating_sub(there), old);
    }
    sketch
}
