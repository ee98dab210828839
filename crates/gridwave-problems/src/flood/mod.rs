//! The flood (Baekjoon 3055): a hedgehog races the water to a den. How soon can it be there?

mod mistakes;
mod shapes;
mod spec;

use gridwave_render::{Catalogue, Pin, catalogue};

use crate::race::story::{Cast, story};
use crate::race::{DEN, FIRE, RUNNER, solve};
use crate::spreading::{Bug, Spreading, corridor};

pub static PROBLEM: Spreading<solve::OwnBug> = Spreading {
    bugs: &[mistakes::BUGS],
    lacks: &[Bug::LateCheck],
    ordered: &[solve::OwnBug::FireStepsForEachCell],
    movers: &[RUNNER, FIRE],
    edge_cases: shapes::EDGE_CASES,
    shapes: shapes::SHAPES,
    margin: 1,
    counting_to: |minutes| corridor(&spec::SPEC, minutes + 1, [RUNNER, DEN]),
    ..Spreading::new(&spec::SPEC, solve::times, |input, name| story(&CAST, input, name))
};

static WORDS: Catalogue = catalogue!("story");

static CAST: Cast = Cast {
    words: &WORDS,
    unit: "minute",
    glyphs: ['X', '*', 'S'],
    colours: [0x123f8c, 0x2a6fd0, 0xa9d8f5],
    runner: |label, glyph| Pin::ring(label, glyph, 0xc2570c),
};
