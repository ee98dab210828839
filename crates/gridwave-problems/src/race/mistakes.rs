//! The mistakes that real programs make in a race with a fire, besides the general ones.

use super::solve::Bug;
use crate::spreading::mistakes::WALLS_IGNORED;
use crate::spreading::{Fault, Form};

pub static FAULTS: &[Form<Bug>] = &[
    (Fault::Own(Bug::RunnerMovesFirst), Some(&RUNNER_MOVES_FIRST)),
    (Fault::Own(Bug::QueuedInReadingOrder), Some(&RUNNER_MOVES_FIRST)),
    (Fault::FirstSourceOnly, Some(&ONE_FIRE_ONLY)),
    (Fault::LastSourceOnly, Some(&ONE_FIRE_ONLY)),
    (Fault::Own(Bug::UnreachedMeansBurning), Some(&UNREACHED_MEANS_BURNING)),
    (Fault::LateCheck, Some(&START_ON_THE_RIM)),
    (Fault::Own(Bug::BurntAsHeLeaves { on_the_rim_too: true }), Some(&BURNT_AS_HE_LEAVES)),
    (Fault::Own(Bug::BurntAsHeLeaves { on_the_rim_too: false }), Some(&BURNT_AS_HE_LEAVES)),
    (Fault::Own(Bug::IgnoresTheFire), Some(&FIRE_IGNORED)),
    (Fault::Own(Bug::FireBurnsWalls), Some(&WALLS_IGNORED)),
    (Fault::Own(Bug::RunnerCrossesWalls), Some(&WALLS_IGNORED)),
    (Fault::Own(Bug::IgnoresArrivalTime), Some(&IGNORES_ARRIVAL_TIME)),
];

gridwave_judge::mistakes! {
    RUNNER_MOVES_FIRST = "runner-moves-first";
    ONE_FIRE_ONLY = "one-fire-only";
    UNREACHED_MEANS_BURNING = "unreached-means-burning";
    FIRE_IGNORED = "fire-ignored";
    IGNORES_ARRIVAL_TIME = "ignores-arrival-time";
    START_ON_THE_RIM = "start-on-the-rim";
    BURNT_AS_HE_LEAVES = "burnt-as-he-leaves";
}
