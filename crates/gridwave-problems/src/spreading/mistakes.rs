//! The mistakes that every spreading problem invites.

use super::engine::{Fault, Form};

/// A problem that lists one of these faults itself gives it a name of its own.
pub fn general<Own>() -> [Form<Own>; 6] {
    [
        (Fault::Diagonal, Some(&MOVES_DIAGONALLY)),
        (Fault::InPlace, Some(&UPDATES_IN_PLACE)),
        (Fault::FirstSourceOnly, Some(&ONE_SOURCE_ONLY)),
        (Fault::LastSourceOnly, Some(&ONE_SOURCE_ONLY)),
        (Fault::LateCheck, Some(&STEPS_BEFORE_CHECKING)),
        (Fault::OneStepOnly, Some(&SPREAD_STOPS_EARLY)),
    ]
}

gridwave_judge::mistakes! {
    MOVES_DIAGONALLY = "moves-diagonally";
    UPDATES_IN_PLACE = "updates-in-place";
    ONE_SOURCE_ONLY = "one-source-only";
    STEPS_BEFORE_CHECKING = "steps-before-checking";
    SPREAD_STOPS_EARLY = "spread-stops-early";
    WALLS_IGNORED = "walls-ignored";
    ALWAYS_THE_SAME = "always-the-same";
    FAILS_WITHOUT_A_NUMBER = "fails-without-a-number";
    MISSES_A_DIRECTION = "misses-a-direction";
    STOPS_AMONG_NEIGHBOURS = "misses-a-direction" as "stops-among-neighbours";
    SKIPS_AN_EDGE = "skips-an-edge";
    WRAPS_ROUND_THE_EDGE = "wraps-round-the-edge";
    COORDINATES_SWAPPED = "rows-and-columns-swapped" as "coordinates-swapped";
    ONE_COORDINATE_FOR_BOTH = "rows-and-columns-swapped" as "one-coordinate-for-both";
    ROWS_SHARE_A_LIST = "rows-share-a-list";
    STACK_FOR_QUEUE = "stack-for-queue";
    UNEVEN_ROUNDS = "uneven-rounds";
    ONE_SEARCH_PER_SOURCE = "one-search-per-source";
    RESCANS_EVERY_STEP = "rescans-every-step";
}
