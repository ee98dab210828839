//! The mistakes that real programs make on this problem, besides the general ones.

use super::solve::Bug;
use crate::spreading::mistakes::WALLS_IGNORED;
use crate::spreading::{Fault, Form};

pub static FAULTS: &[Form<Bug>] = &[
    (Fault::Own(Bug::SkipsTheFirstCell), Some(&MISSES_PLACEMENTS)),
    (Fault::Own(Bug::SkipsTheLastCell), Some(&MISSES_PLACEMENTS)),
    (Fault::Own(Bug::NeverGoesLeft), Some(&MISSES_PLACEMENTS)),
    (Fault::Own(Bug::OneWallARow), Some(&MISSES_PLACEMENTS)),
    (Fault::Own(Bug::NewWallsCountAsSafe), Some(&NEW_WALLS_COUNT_AS_SAFE)),
    (Fault::Own(Bug::FewerWallsWillDo), Some(&FEWER_THAN_THREE_WALLS)),
    (Fault::Own(Bug::MapNotRestored { looks_again: true }), Some(&MAP_NOT_RESTORED)),
    (Fault::Own(Bug::MapNotRestored { looks_again: false }), Some(&MAP_NOT_RESTORED)),
    (Fault::Own(Bug::CrossesWalls), Some(&WALLS_IGNORED)),
];

gridwave_judge::mistakes! {
    MISSES_PLACEMENTS = "misses-placements";
    NEW_WALLS_COUNT_AS_SAFE = "new-walls-count-as-safe";
    FEWER_THAN_THREE_WALLS = "fewer-than-three-walls";
    MAP_NOT_RESTORED = "map-not-restored";
    /// Six times the work on every input, which looks just like a slow language.
    EVERY_ORDER = "right-but-slow" as "every-order-of-the-walls";
}
