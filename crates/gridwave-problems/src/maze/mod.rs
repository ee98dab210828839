//! The maze (Baekjoon 2178): how short can a route from corner to corner be?

mod mistakes;
mod shapes;
mod spec;

use crate::route::shapes::{along_the_rim, counting_to};
use crate::route::solve::{OwnBug, without_a_break};
use crate::route::story::story;
use crate::spreading::{Bug, Spreading};

pub static PROBLEM: Spreading<OwnBug> = Spreading {
    bugs: &[mistakes::BUGS],
    lacks: Bug::OF_A_SPREAD,
    ordered: &[OwnBug::CountsCellsTaken, OwnBug::FirstDepthFirstRoute],
    slow_methods: mistakes::SLOW_METHODS,
    edge_cases: shapes::EDGE_CASES,
    shapes: shapes::SHAPES,
    margin: 1,
    without_floods: Some(along_the_rim),
    counting_to: |count| counting_to(&spec::SPEC, count),
    ..Spreading::new(&spec::SPEC, without_a_break, |input, name| story(input, name, false))
};
