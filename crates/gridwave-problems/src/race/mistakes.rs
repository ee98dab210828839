//! The mistakes that real programs make in a race with a fire, besides the general ones.

use super::solve::OwnBug;
use crate::spreading::mistakes::{LATER_ARRIVAL_WINS, STEP_FOR_EACH_CELL, WALLS_IGNORED};
use crate::spreading::{Bug, Named};

pub static BUGS: &[Named<OwnBug>] = &[
    (Bug::Own(OwnBug::RunnerMovesFirst), &RUNNER_MOVES_FIRST),
    (Bug::Own(OwnBug::QueuedInReadingOrder), &RUNNER_MOVES_FIRST),
    (Bug::FirstSourceOnly, &ONE_FIRE_ONLY),
    (Bug::LastSourceOnly, &ONE_FIRE_ONLY),
    (Bug::Own(OwnBug::OneFireSpreads { last: false }), &ONE_FIRE_ONLY),
    (Bug::Own(OwnBug::OneFireSpreads { last: true }), &ONE_FIRE_ONLY),
    (Bug::Own(OwnBug::UnreachedMeansBurning { at_the_start_too: true }), &UNREACHED_MEANS_BURNING),
    (Bug::Own(OwnBug::UnreachedMeansBurning { at_the_start_too: false }), &UNREACHED_MEANS_BURNING),
    (Bug::Own(OwnBug::FireStepsForEachCell), &STEP_FOR_EACH_CELL),
    (Bug::Own(OwnBug::KeepsTheLastExit), &LATER_ARRIVAL_WINS),
    (Bug::LateCheck, &START_ON_THE_RIM),
    (Bug::Own(OwnBug::BurntAsHeLeaves { on_the_rim_too: true }), &BURNT_AS_HE_LEAVES),
    (Bug::Own(OwnBug::BurntAsHeLeaves { on_the_rim_too: false }), &BURNT_AS_HE_LEAVES),
    (Bug::Own(OwnBug::IgnoresTheFire), &FIRE_IGNORED),
    (Bug::Own(OwnBug::FireBurnsWalls), &WALLS_IGNORED),
    (Bug::Own(OwnBug::RunnerCrossesWalls), &WALLS_IGNORED),
    (Bug::Own(OwnBug::IgnoresArrivalTime), &IGNORES_ARRIVAL_TIME),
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
