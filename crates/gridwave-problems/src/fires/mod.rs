//! Fires (Baekjoon 5427): the race of 4179, on many maps in one input, each with its width first.

mod cases;
mod mistakes;
mod spec;

use gridwave_render::{Catalogue, catalogue};

use crate::entry::Knob;
use crate::fire;
use crate::race::story::{Cast, story};
use crate::race::{self, FIRE, FLOOR, RUNNER, solve};
use crate::spreading::{Spreading, corridor};

pub static PROBLEM: Spreading<solve::OwnBug> = Spreading {
    bugs: &[mistakes::BUGS, race::mistakes::BUGS],
    ordered: &[solve::OwnBug::FireStepsForEachCell],
    movers: &[RUNNER, FIRE],
    pattern: mistakes::leaking_state,
    slow_methods: fire::shapes::SLOW_METHODS,
    edge_cases: cases::EDGE_CASES,
    shapes: fire::shapes::SHAPES,
    // The contest states no limit on the total, and no test here has more cells than one full map.
    sizes: &[("most-maps", (29, 37), 100)],
    knob: Some(Knob { name: "maps", help: "Maps in the input [default: 1]" }),
    counting_to: |seconds| corridor(&spec::SPEC, seconds, [RUNNER, FLOOR]),
    ..Spreading::new(&spec::SPEC, solve::times, |input, name| story(&CAST, input, name))
};

static WORDS: Catalogue = catalogue!("story");

static CAST: Cast = Cast { words: &WORDS, unit: "second", glyphs: ['#', '*', '@'], ..fire::CAST };
