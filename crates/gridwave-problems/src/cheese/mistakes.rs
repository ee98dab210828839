//! The mistakes that real programs make on this problem, besides the general ones.

use gridwave_judge::general::OFF_BY_ONE;

use crate::melt::Bug;
use crate::spreading::mistakes::MOVES_DIAGONALLY;
use crate::spreading::{Fault, Form};

pub static FAULTS: &[Form<Bug>] = &[
    (Fault::Own(Bug::CountsOnlyAfterAnHour), Some(&GONE_IN_ONE_HOUR)),
    (Fault::Own(Bug::OtherProblemsWater), Some(&HOLES_MELT_TOO)),
    (Fault::Own(Bug::AirNeverRefreshed), Some(&AIR_NEVER_REFRESHED)),
    (Fault::Own(Bug::AirGetsThrough), Some(&MELTS_IN_PLACE)),
    (Fault::Own(Bug::MeltsInPlace), Some(&MELTS_IN_PLACE)),
    (Fault::Own(Bug::MeltsAtCorners), Some(&MOVES_DIAGONALLY)),
    (Fault::Own(Bug::CountsAtTheStart), Some(&COUNTS_THE_WRONG_HOUR)),
    (Fault::Own(Bug::CountsAtTheEnd), Some(&COUNTS_THE_WRONG_HOUR)),
    (Fault::Own(Bug::Miscounts(1)), Some(&OFF_BY_ONE)),
    (Fault::Own(Bug::Miscounts(-1)), Some(&OFF_BY_ONE)),
];

gridwave_judge::mistakes! {
    GONE_IN_ONE_HOUR = "gone-in-one-hour";
    HOLES_MELT_TOO = "holes-melt-too";
    AIR_NEVER_REFRESHED = "air-never-refreshed";
    MELTS_IN_PLACE = "melts-in-place";
    COUNTS_THE_WRONG_HOUR = "counts-the-wrong-hour";
}
