//! The mistakes that real programs make on this problem, besides the general ones.

use gridwave_judge::general::SLOW_OPERATION;

use super::shapes::{nearly_ripe, one_side, open, snake, sprinkled};
use super::solve::OwnBug;
use crate::spreading::mistakes::{ONE_SEARCH_PER_SOURCE, RESCANS_EVERY_STEP, WALLS_IGNORED};
use crate::spreading::{Bug, Named, Slow};

pub static BUGS: &[Named<OwnBug>] = &[
    (Bug::Own(OwnBug::OneAtATime { adds_up: false }), &ONE_SOURCE_AT_A_TIME),
    (Bug::Own(OwnBug::OneAtATime { adds_up: true }), &ONE_SOURCE_AT_A_TIME),
    (Bug::Own(OwnBug::NoCheckForLeftovers), &NO_CHECK_FOR_LEFTOVERS),
    (Bug::Own(OwnBug::EmptyIsLeftOver), &EMPTY_CELL_COUNTS_AS_UNRIPE),
    (Bug::Own(OwnBug::NoRipeGivesZero), &NO_RIPE_GIVES_ZERO),
    (Bug::Own(OwnBug::AllRipeGivesNever), &ALL_RIPE_GIVES_NEVER),
    (Bug::Own(OwnBug::CrossesEmptyCells), &WALLS_IGNORED),
];

/// A queue that is slow to take from shows only when it is long, as on a box that is nearly ripe.
pub static SLOW_METHODS: &[Slow] = &[
    Slow::new(
        &RESCANS_EVERY_STEP,
        [sprinkled, snake],
        &[(40, 1), (70, 1), (120, 1), (200, 1), (320, 1), (480, 1)],
    ),
    Slow::new(&ONE_SEARCH_PER_SOURCE, [open, one_side], &[(60, 1), (120, 1), (250, 1)]),
    Slow::new(&SLOW_OPERATION, [open, nearly_ripe], &[(200, 1), (350, 1), (600, 1)]),
];

gridwave_judge::mistakes! {
    ONE_SOURCE_AT_A_TIME = "one-source-at-a-time";
    NO_CHECK_FOR_LEFTOVERS = "no-check-for-leftovers";
    EMPTY_CELL_COUNTS_AS_UNRIPE = "empty-cell-counts-as-unripe";
    NO_RIPE_GIVES_ZERO = "no-ripe-gives-zero";
    ALL_RIPE_GIVES_NEVER = "all-ripe-gives-minus-one";
}
