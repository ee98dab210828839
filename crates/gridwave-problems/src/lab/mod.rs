//! The laboratory (Baekjoon 14502): which three new walls keep the most cells from the virus?

mod mistakes;
mod shapes;
mod solve;
pub mod spec;
mod story;

use crate::spreading::{Bug, Spreading, count_choices};

pub static PROBLEM: Spreading<solve::OwnBug> = Spreading {
    work: |input| {
        count_choices(input.cells_of(spec::EMPTY).count(), 3).saturating_mul(input.area() as u64)
    },
    bugs: &[mistakes::BUGS],
    lacks: &[Bug::InPlace, Bug::LateCheck],
    constant_waste: Some(&mistakes::EVERY_ORDER),
    edge_cases: shapes::EDGE_CASES,
    shapes: shapes::SHAPES,
    margin: 1,
    ..Spreading::new(&spec::SPEC, solve::safe_cells, story::story)
};
