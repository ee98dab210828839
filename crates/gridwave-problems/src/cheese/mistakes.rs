//! The mistakes that real programs make on this problem, besides the general ones.

use gridwave_judge::general::OFF_BY_ONE;

use crate::melt::OwnBug;
use crate::spreading::mistakes::MOVES_DIAGONALLY;
use crate::spreading::{Bug, Named};

pub static BUGS: &[Named<OwnBug>] = &[
    (Bug::Own(OwnBug::CountsOnlyAfterAnHour), &GONE_IN_ONE_HOUR),
    (Bug::Own(OwnBug::OtherProblemsWater), &HOLES_MELT_TOO),
    (Bug::Own(OwnBug::AirNeverRefreshed), &AIR_NEVER_REFRESHED),
    (Bug::Own(OwnBug::AirGetsThrough), &MELTS_IN_PLACE),
    (Bug::Own(OwnBug::MeltsInPlace), &MELTS_IN_PLACE),
    (Bug::Own(OwnBug::MeltsAtCorners), &MOVES_DIAGONALLY),
    (Bug::Own(OwnBug::CountsAtTheStart), &COUNTS_THE_WRONG_HOUR),
    (Bug::Own(OwnBug::CountsAtTheEnd), &COUNTS_THE_WRONG_HOUR),
    (Bug::Own(OwnBug::Miscounts(1)), &OFF_BY_ONE),
    (Bug::Own(OwnBug::Miscounts(-1)), &OFF_BY_ONE),
];

gridwave_judge::mistakes! {
    GONE_IN_ONE_HOUR = "gone-in-one-hour";
    HOLES_MELT_TOO = "holes-melt-too";
    AIR_NEVER_REFRESHED = "air-never-refreshed";
    MELTS_IN_PLACE = "melts-in-place";
    COUNTS_THE_WRONG_HOUR = "counts-the-wrong-hour";
}
