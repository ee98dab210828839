//! The mistakes that real programs make on this problem, besides the general ones.

use super::solve::OwnBug;
use crate::spreading::mistakes::WALLS_IGNORED;
use crate::spreading::{Bug, Named};

pub static BUGS: &[Named<OwnBug>] = &[
    (Bug::Own(OwnBug::SkipsTheFirstCell), &MISSES_PLACEMENTS),
    (Bug::Own(OwnBug::SkipsTheLastCell), &MISSES_PLACEMENTS),
    (Bug::Own(OwnBug::NeverGoesLeft), &MISSES_PLACEMENTS),
    (Bug::Own(OwnBug::OneWallARow), &MISSES_PLACEMENTS),
    (Bug::Own(OwnBug::NewWallsCountAsSafe), &NEW_WALLS_COUNT_AS_SAFE),
    (Bug::Own(OwnBug::FewerWallsWillDo), &FEWER_THAN_THREE_WALLS),
    (Bug::Own(OwnBug::MapNotRestored { looks_again: true }), &MAP_NOT_RESTORED),
    (Bug::Own(OwnBug::MapNotRestored { looks_again: false }), &MAP_NOT_RESTORED),
    (Bug::Own(OwnBug::CrossesWalls), &WALLS_IGNORED),
];

gridwave_judge::mistakes! {
    MISSES_PLACEMENTS = "misses-placements";
    NEW_WALLS_COUNT_AS_SAFE = "new-walls-count-as-safe";
    FEWER_THAN_THREE_WALLS = "fewer-than-three-walls";
    MAP_NOT_RESTORED = "map-not-restored";
    /// Six times the work on every input, which looks just like a slow language.
    EVERY_ORDER = "right-but-slow" as "every-order-of-the-walls";
}
