//! The mistakes that real programs make on this problem, besides the general ones.

use crate::melt::Bug;
use crate::spreading::mistakes::MOVES_DIAGONALLY;
use crate::spreading::{Fault, Form};

pub static FAULTS: &[Form<Bug>] = &[
    (Fault::Own(Bug::MeltsInPlace), Some(&MELTS_IN_PLACE)),
    (Fault::Own(Bug::PrintsTheYearItVanishes), Some(&NEVER_SPLITS_NOT_ZERO)),
    (Fault::Own(Bug::GoesOnWithoutIce), Some(&NEVER_SPLITS_NOT_ZERO)),
    (Fault::Own(Bug::OtherProblemsWater), Some(&ONLY_OUTER_SEA_MELTS)),
    (Fault::Own(Bug::DiagonalsJoin), Some(&DIAGONALS_JOIN)),
    (Fault::Own(Bug::MeltsAtCorners), Some(&MOVES_DIAGONALLY)),
    (Fault::Own(Bug::OneAtMost), Some(&MELTS_ONE_A_YEAR)),
    (Fault::Own(Bug::FallsBelowZero), Some(&FALLS_BELOW_ZERO)),
    (Fault::Own(Bug::WantsJustTwoPieces), Some(&EXACTLY_TWO_PIECES)),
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
