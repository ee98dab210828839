//! Tomatoes in layers (Baekjoon 7569): the box of 7576, with a neighbour above and one below.

mod mistakes;
mod shapes;
mod spec;

use crate::entry::Knob;
use crate::spreading::{Spreading, corridor};
use crate::tomatoes::spec::{RIPE, UNRIPE};
use crate::tomatoes::{self, solve, story};

pub static PROBLEM: Spreading<solve::OwnBug> = Spreading {
    bugs: &[mistakes::BUGS, tomatoes::mistakes::BUGS],
    slow_methods: mistakes::SLOW_METHODS,
    edge_cases: shapes::EDGE_CASES,
    shapes: shapes::SHAPES,
    sizes: &[("deepest", (3, 4), 100)],
    knob: Some(Knob { name: "layers", help: "Layers of the box [default: 3]" }),
    counting_to: |days| corridor(&spec::SPEC, days + 1, [RIPE, UNRIPE]),
    ..Spreading::new(&spec::SPEC, solve::days, story::story)
};
