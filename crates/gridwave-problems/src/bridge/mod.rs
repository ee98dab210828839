//! The bridge (Baekjoon 2146): how few cells of sea can join two of the islands?

mod mistakes;
mod shapes;
mod solve;
mod spec;
mod story;

use crate::spreading::{Fault, Spreading};

pub static PROBLEM: Spreading<solve::Bug> = Spreading {
    faults: &[mistakes::FAULTS],
    lacks: Fault::OF_A_SPREAD,
    ordered: &[solve::Bug::StopsAtFirstTouch],
    edge_cases: shapes::EDGE_CASES,
    shapes: shapes::SHAPES,
    margin: 2,
    without_floods: Some(shapes::chessboard),
    counting_to: shapes::counting_to,
    ..Spreading::new(&spec::SPEC, solve::length, story::story)
};
