//! The mistakes of one race, and those that several in a row invite.

use gridwave_judge::Pattern;

use crate::race::mistakes::*;
use crate::race::solve::Bug;
use crate::spreading::mistakes::WALLS_IGNORED;
use crate::spreading::{Fault, Form};

pub static FAULTS: &[Form<Bug>] = &[
    (Fault::Own(Bug::KeepsTheFire), Some(&STATE_KEPT_BETWEEN_MAPS)),
    (Fault::Own(Bug::KeepsHisMarks), Some(&STATE_KEPT_BETWEEN_MAPS)),
    (Fault::Own(Bug::EndsAfterOneGrid), Some(&NOT_A_LINE_A_MAP)),
    (Fault::Own(Bug::RunnerMovesFirst), Some(&RUNNER_MOVES_FIRST)),
    (Fault::Own(Bug::QueuedInReadingOrder), Some(&RUNNER_MOVES_FIRST)),
    (Fault::FirstSourceOnly, Some(&ONE_FIRE_ONLY)),
    (Fault::LastSourceOnly, Some(&ONE_FIRE_ONLY)),
    (Fault::Own(Bug::UnreachedMeansBurning), Some(&UNREACHED_MEANS_BURNING)),
    (Fault::LateCheck, Some(&START_ON_THE_RIM)),
    (Fault::Own(Bug::BurntAsHeLeaves { on_the_rim_too: true }), Some(&BURNT_AS_HE_LEAVES)),
    (Fault::Own(Bug::BurntAsHeLeaves { on_the_rim_too: false }), Some(&BURNT_AS_HE_LEAVES)),
    (Fault::Own(Bug::IgnoresTheFire), Some(&FIRE_IGNORED)),
    (Fault::Own(Bug::FireBurnsWalls), Some(&FIRE_BURNS_WALLS)),
    (Fault::Own(Bug::RunnerCrossesWalls), Some(&WALLS_IGNORED)),
    (Fault::Own(Bug::IgnoresArrivalTime), Some(&IGNORES_ARRIVAL_TIME)),
];

/// Anything may be left over: a queue, an array, a flag. All leave a single map's answer right.
pub fn leaking_state() -> Option<Pattern> {
    Some(Pattern {
        mistake: &STATE_KEPT_BETWEEN_MAPS,
        spares: |input| input.grids().count() == 1,
        fits: |sightings| sightings.iter().any(|it| it.failed() && it.got.is_some()),
    })
}

gridwave_judge::mistakes! {
    STATE_KEPT_BETWEEN_MAPS = "state-kept-between-maps";
    NOT_A_LINE_A_MAP = "not-a-line-a-map";
    FIRE_BURNS_WALLS = "fire-burns-walls";
}
