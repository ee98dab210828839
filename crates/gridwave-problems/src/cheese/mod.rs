//! The cheese (Baekjoon 2636): the air melts it from the outside. When is it gone?

mod mistakes;
mod shapes;
mod solve;
mod spec;
mod story;

use crate::melt;
use crate::spreading::{Fault, Spreading};

pub static PROBLEM: Spreading<melt::Bug> = Spreading {
    work: melt::work,
    faults: &[mistakes::FAULTS],
    lacks: Fault::OF_A_SPREAD,
    edge_cases: shapes::EDGE_CASES,
    shapes: shapes::SHAPES,
    margin: 3,
    ..Spreading::new(&spec::SPEC, solve::hours_and_last, story::story)
};
