//! The cheese (Baekjoon 2636): the air melts it from the outside. When is it gone?

mod mistakes;
mod shapes;
mod solve;
mod spec;
mod story;

use crate::melt;
use crate::spreading::{Bug, Spreading};

pub static PROBLEM: Spreading<melt::OwnBug> = Spreading {
    work: melt::work,
    bugs: &[mistakes::BUGS],
    lacks: Bug::OF_A_SPREAD,
    edge_cases: shapes::EDGE_CASES,
    shapes: shapes::SHAPES,
    margin: 3,
    ..Spreading::new(&spec::SPEC, solve::hours_and_last, story::story)
};
