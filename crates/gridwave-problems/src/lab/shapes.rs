//! The inputs: tiny ones written out, and the shapes that are generated.

use gridwave::Pos;

use super::spec::{EMPTY, VIRUS, WALL};
use crate::spreading::{Shape, Sketch};

pub const EDGE_CASES: &[(&str, &str)] = &[
    ("shut-in-a-corner", "3 3/2 2 0/0 0 0/0 0 0"),
    ("first-cell-is-needed", "3 3/0 2 2/0 0 0/0 0 0"),
    ("last-cell-is-needed", "3 3/0 0 0/0 0 0/2 2 0"),
    ("just-three-empty-cells", "3 3/0 0 0/1 1 1/2 2 1"),
    ("one-wall-would-do", "3 4/2 1 0 0/2 0 0 0/1 1 0 0"),
    ("two-sides", "3 3/0 0 2/2 0 0/0 0 0"),
    ("nothing-can-be-saved", "3 3/0 2 0/2 0 2/0 2 0"),
    ("two-viruses-on-one-side", "4 3/2 0 2/0 0 0/0 0 0/0 0 0"),
    ("wall-on-a-slant", "4 4/2 2 0 0/2 0 0 0/0 0 0 0/0 0 0 0"),
    ("opposite-corners", "3 5/2 0 0 0 0/0 0 1 0 0/0 0 0 0 2"),
    ("corners-leak-nothing", "3 4/2 1 0 0/1 0 0 1/0 0 1 2"),
    ("two-equal-rooms", "4 5/0 2 1 0 0/0 0 1 0 0/2 0 0 0 0/0 0 1 0 0"),
];

pub const SHAPES: &[Shape] = &[
    Shape { name: "random", draw: random },
    Shape { name: "outbreak", draw: |it| furnished(it, 10, 15) },
    Shape {
        name: "maze",
        draw: |it| it.maze(WALL).sprinkle(VIRUS, 2, EMPTY).sprinkle(EMPTY, 3, WALL),
    },
    Shape { name: "open", draw: |it| it.put(VIRUS, it.last()).put(VIRUS, Pos::new(0, 0)) },
];

fn random(sketch: &mut Sketch) -> &mut Sketch {
    let (viruses, walls) = (sketch.one_of([2, 2, 2, 3, 4]), sketch.one_of([10, 25, 35, 50]));
    furnished(sketch, viruses, walls)
}

/// So many viruses, and walls on `percent` of the cells, as far as three cells stay empty.
fn furnished(sketch: &mut Sketch, viruses: usize, percent: usize) -> &mut Sketch {
    let room = (sketch.rows * sketch.cols).saturating_sub(3);
    let walls = (sketch.rows * sketch.cols * percent / 100).min(room.saturating_sub(viruses));
    sketch.sprinkle(VIRUS, viruses.min(room), EMPTY).sprinkle(WALL, walls, EMPTY)
}
