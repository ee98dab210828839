//! The mistakes that every spreading problem invites.

use super::engine::{Bug, Named};

/// A problem that lists one of these bugs itself gives it a name of its own.
pub fn general<Own>() -> [Named<Own>; 6] {
    [
        (Bug::Diagonal, &MOVES_DIAGONALLY),
        (Bug::InPlace, &UPDATES_IN_PLACE),
        (Bug::FirstSourceOnly, &ONE_SOURCE_ONLY),
        (Bug::LastSourceOnly, &ONE_SOURCE_ONLY),
        (Bug::LateCheck, &STEPS_BEFORE_CHECKING),
        (Bug::OneStepOnly, &SPREAD_STOPS_EARLY),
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
    MISSES_A_DIRECTION = "misses-a-direction";
    STOPS_AMONG_NEIGHBOURS = "misses-a-direction" as "stops-among-neighbours";
    SKIPS_AN_EDGE = "skips-an-edge";
    WRAPS_ROUND_THE_EDGE = "wraps-round-the-edge";
    COORDINATES_SWAPPED = "rows-and-columns-swapped" as "coordinates-swapped";
    ONE_COORDINATE_FOR_BOTH = "rows-and-columns-swapped" as "one-coordinate-for-both";
    ROWS_SHARE_A_LIST = "rows-share-a-list";
    STACK_FOR_QUEUE = "stack-for-queue";
    UNEVEN_ROUNDS = "uneven-rounds";
    STEP_FOR_EACH_CELL = "step-for-each-cell";
    LATER_ARRIVAL_WINS = "later-arrival-wins";
    ONE_SEARCH_PER_SOURCE = "one-search-per-source";
    RESCANS_EVERY_STEP = "rescans-every-step";
}
