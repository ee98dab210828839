//! The mistakes that real programs make on this problem, besides the general ones.

use crate::race::solve::Bug;
use crate::spreading::mistakes::WALLS_IGNORED;
use crate::spreading::{Fault, Form};

pub static FAULTS: &[Form<Bug>] = &[
    (Fault::Own(Bug::RunnerMovesFirst), Some(&HEDGEHOG_MOVES_FIRST)),
    (Fault::Own(Bug::QueuedInReadingOrder), Some(&HEDGEHOG_MOVES_FIRST)),
    (Fault::FirstSourceOnly, Some(&ONE_FLOOD_ONLY)),
    (Fault::LastSourceOnly, Some(&ONE_FLOOD_ONLY)),
    (Fault::Own(Bug::FireEntersTheDen), Some(&WATER_ENTERS_THE_DEN)),
    (Fault::Own(Bug::UnreachedMeansBurning), Some(&UNREACHED_MEANS_FLOODED)),
    (Fault::Own(Bug::BurntAsHeLeaves { on_the_rim_too: true }), Some(&DROWNED_AS_IT_LEAVES)),
    (Fault::Own(Bug::IgnoresTheFire), Some(&WATER_IGNORED)),
    (Fault::Own(Bug::FireBurnsWalls), Some(&WALLS_IGNORED)),
    (Fault::Own(Bug::RunnerCrossesWalls), Some(&WALLS_IGNORED)),
];

gridwave_judge::mistakes! {
    HEDGEHOG_MOVES_FIRST = "hedgehog-moves-first";
    ONE_FLOOD_ONLY = "one-flood-only";
    WATER_ENTERS_THE_DEN = "water-enters-the-den";
    UNREACHED_MEANS_FLOODED = "unreached-means-flooded";
    DROWNED_AS_IT_LEAVES = "drowned-as-it-leaves";
    WATER_IGNORED = "water-ignored";
}
