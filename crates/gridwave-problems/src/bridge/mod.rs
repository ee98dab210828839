//! The bridge (Baekjoon 2146): how few cells of sea can join two of the islands?

mod mistakes;
mod shapes;
mod solve;
mod spec;
mod story;

use crate::spreading::{Bug, Spreading};

pub static PROBLEM: Spreading<solve::OwnBug> = Spreading {
    bugs: &[mistakes::BUGS],
    lacks: Bug::OF_A_SPREAD,
    ordered: &[solve::OwnBug::StopsAtFirstTouch],
    edge_cases: shapes::EDGE_CASES,
    shapes: shapes::SHAPES,
    margin: 2,
    without_floods: Some(shapes::chessboard),
    counting_to: shapes::counting_to,
    ..Spreading::new(&spec::SPEC, solve::length, story::story)
};
