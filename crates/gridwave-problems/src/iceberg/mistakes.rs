//! The mistakes that real programs make on this problem, besides the general ones.

use crate::melt::OwnBug;
use crate::spreading::mistakes::MOVES_DIAGONALLY;
use crate::spreading::{Bug, Named};

pub static BUGS: &[Named<OwnBug>] = &[
    (Bug::Own(OwnBug::MeltsInPlace), &MELTS_IN_PLACE),
    (Bug::Own(OwnBug::PrintsTheYearItVanishes), &NEVER_SPLITS_NOT_ZERO),
    (Bug::Own(OwnBug::GoesOnWithoutIce), &NEVER_SPLITS_NOT_ZERO),
    (Bug::Own(OwnBug::OtherProblemsWater), &ONLY_OUTER_SEA_MELTS),
    (Bug::Own(OwnBug::DiagonalsJoin), &DIAGONALS_JOIN),
    (Bug::Own(OwnBug::MeltsAtCorners), &MOVES_DIAGONALLY),
    (Bug::Own(OwnBug::OneAtMost), &MELTS_ONE_A_YEAR),
    (Bug::Own(OwnBug::FallsBelowZero), &FALLS_BELOW_ZERO),
    (Bug::Own(OwnBug::WantsJustTwoPieces), &EXACTLY_TWO_PIECES),
];

gridwave_judge::mistakes! {
    MELTS_IN_PLACE = "melts-in-place";
    NEVER_SPLITS_NOT_ZERO = "never-splits-not-zero";
    ONLY_OUTER_SEA_MELTS = "only-outer-sea-melts";
    DIAGONALS_JOIN = "diagonals-join";
    MELTS_ONE_A_YEAR = "melts-one-a-year";
    FALLS_BELOW_ZERO = "falls-below-zero";
    EXACTLY_TWO_PIECES = "exactly-two-pieces";
}
