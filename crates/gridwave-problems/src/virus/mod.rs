//! The virus (Baekjoon 17142): which of the dormant viruses should wake, to fill a laboratory soonest?

mod mistakes;
mod shapes;
mod solve;
mod spec;
mod story;

use crate::entry::Knob;
use crate::lab::spec::{EMPTY, VIRUS};
use crate::spreading::{Bug, Spreading, corridor, count_choices};

pub static PROBLEM: Spreading<solve::OwnBug> = Spreading {
    work: |input| {
        let choices = count_choices(input.cells_of(VIRUS).count(), input.numbers()[0]);
        choices.saturating_mul(input.area() as u64)
    },
    bugs: &[mistakes::BUGS],
    lacks: &[Bug::LateCheck],
    slow_methods: mistakes::SLOW_METHODS,
    edge_cases: shapes::EDGE_CASES,
    shapes: shapes::SHAPES,
    margin: 1,
    knob: Some(Knob { name: "active", help: "Viruses to wake [default: the shape's choice]" }),
    counting_to: |seconds| corridor(&spec::SPEC, seconds + 1, [VIRUS, EMPTY]),
    ..Spreading::new(&spec::SPEC, solve::seconds, story::story)
};
