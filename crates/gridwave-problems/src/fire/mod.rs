//! Fire (Baekjoon 4179): a runner races the fire to the edge of a map. How soon can he be out?

pub mod shapes;
mod spec;

use gridwave_render::{Catalogue, Pin, catalogue};

use crate::race::story::{Cast, story};
use crate::race::{FIRE, FLOOR, RUNNER, mistakes, solve};
use crate::spreading::{Spreading, corridor};

pub static PROBLEM: Spreading<solve::OwnBug> = Spreading {
    bugs: &[mistakes::BUGS],
    ordered: &[solve::OwnBug::FireStepsForEachCell],
    movers: &[RUNNER, FIRE],
    slow_methods: shapes::SLOW_METHODS,
    edge_cases: shapes::EDGE_CASES,
    shapes: shapes::SHAPES,
    counting_to: |minutes| corridor(&spec::SPEC, minutes, [RUNNER, FLOOR]),
    ..Spreading::new(&spec::SPEC, solve::times, |input, name| story(&CAST, input, name))
};

static WORDS: Catalogue = catalogue!("story");

pub static CAST: Cast = Cast {
    words: &WORDS,
    unit: "minute",
    glyphs: ['#', 'F', 'J'],
    colours: [0x9c1309, 0xdf3b13, 0xffbf47],
    runner: |label, glyph| Pin::runner(label, glyph, 0x1463d6),
};
