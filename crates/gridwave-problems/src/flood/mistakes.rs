//! The mistakes that real programs make on this problem, besides the general ones.

use crate::race::solve::OwnBug;
use crate::spreading::mistakes::{LATER_ARRIVAL_WINS, STEP_FOR_EACH_CELL, WALLS_IGNORED};
use crate::spreading::{Bug, Named};

pub static BUGS: &[Named<OwnBug>] = &[
    (Bug::Own(OwnBug::RunnerMovesFirst), &HEDGEHOG_MOVES_FIRST),
    (Bug::Own(OwnBug::QueuedInReadingOrder), &HEDGEHOG_MOVES_FIRST),
    (Bug::FirstSourceOnly, &ONE_FLOOD_ONLY),
    (Bug::LastSourceOnly, &ONE_FLOOD_ONLY),
    (Bug::Own(OwnBug::OneFireSpreads { last: false }), &ONE_FLOOD_ONLY),
    (Bug::Own(OwnBug::OneFireSpreads { last: true }), &ONE_FLOOD_ONLY),
    (Bug::Own(OwnBug::FireEntersTheDen), &WATER_ENTERS_THE_DEN),
    (Bug::Own(OwnBug::UnreachedMeansBurning { at_the_start_too: false }), &UNREACHED_MEANS_FLOODED),
    (Bug::Own(OwnBug::FireStepsForEachCell), &STEP_FOR_EACH_CELL),
    (Bug::Own(OwnBug::KeepsTheLastExit), &LATER_ARRIVAL_WINS),
    (Bug::Own(OwnBug::BurntAsHeLeaves { on_the_rim_too: true }), &DROWNED_AS_IT_LEAVES),
    (Bug::Own(OwnBug::IgnoresTheFire), &WATER_IGNORED),
    (Bug::Own(OwnBug::FireBurnsWalls), &WALLS_IGNORED),
    (Bug::Own(OwnBug::RunnerCrossesWalls), &WALLS_IGNORED),
];

gridwave_judge::mistakes! {
    HEDGEHOG_MOVES_FIRST = "hedgehog-moves-first";
    ONE_FLOOD_ONLY = "one-flood-only";
    WATER_ENTERS_THE_DEN = "water-enters-the-den";
    UNREACHED_MEANS_FLOODED = "unreached-means-flooded";
    DROWNED_AS_IT_LEAVES = "drowned-as-it-leaves";
    WATER_IGNORED = "water-ignored";
}
