//! The iceberg (Baekjoon 2573): the sea wears it down year by year. When does it fall apart?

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
    sizes: &[("most-ice", (102, 102), 1)],
    margin: 2,
    without_floods: Some(|it| it.framed(0, 1, |ice| ice.fill(1))),
    counting_to: shapes::counting_to,
    ..Spreading::new(&spec::SPEC, solve::years, story::story)
};
