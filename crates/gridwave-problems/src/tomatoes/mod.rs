//! Tomatoes (Baekjoon 7576): ripeness spreads from every ripe tomato at once. When is the box ripe?

pub mod mistakes;
pub mod shapes;
pub mod solve;
pub mod spec;
pub mod story;

use crate::spreading::{Spreading, corridor};

pub static PROBLEM: Spreading<solve::OwnBug> = Spreading {
    bugs: &[mistakes::BUGS],
    slow_methods: mistakes::SLOW_METHODS,
    edge_cases: shapes::EDGE_CASES,
    shapes: shapes::SHAPES,
    counting_to: |days| corridor(&spec::SPEC, days + 1, [spec::RIPE, spec::UNRIPE]),
    ..Spreading::new(&spec::SPEC, solve::days, story::story)
};
