//! The mistakes that layers invite, besides those of the flat box.

use gridwave_judge::general::SLOW_OPERATION;

use super::shapes::{open, snake};
use crate::spreading::mistakes::{ONE_SEARCH_PER_SOURCE, RESCANS_EVERY_STEP, WRAPS_ROUND_THE_EDGE};
use crate::spreading::{Bug, Named, Slow, Stacking};
use crate::tomatoes::shapes::{nearly_ripe, one_side, sprinkled};
use crate::tomatoes::solve::OwnBug;

const fn layers(goes_down: bool, goes_up: bool, runs_together: bool) -> Bug<OwnBug> {
    Bug::Layers(Stacking { goes_down, goes_up, runs_together, wraps: false })
}

pub static BUGS: &[Named<OwnBug>] = &[
    (layers(false, false, false), &LAYERS_NOT_LINKED),
    (layers(false, true, false), &LAYERS_LINKED_ONE_WAY),
    (layers(true, false, false), &LAYERS_LINKED_ONE_WAY),
    (layers(true, true, true), &LAYERS_RUN_TOGETHER),
    (layers(false, false, true), &LAYERS_RUN_TOGETHER),
    (Bug::Layers(Stacking { wraps: true, ..Stacking::RIGHT }), &WRAPS_ROUND_THE_EDGE),
    (Bug::Own(OwnBug::OneRipeRowWillDo), &ALL_RIPE_TESTED_PER_ROW),
];

pub static SLOW_METHODS: &[Slow] = &[
    Slow::new(&RESCANS_EVERY_STEP, [sprinkled, snake], &[(24, 3), (40, 3), (70, 3), (100, 5)]),
    Slow::new(&ONE_SEARCH_PER_SOURCE, [open, one_side], &[(40, 2), (70, 3), (100, 5)]),
    Slow::new(&SLOW_OPERATION, [open, nearly_ripe], &[(100, 4), (100, 12), (100, 36)]),
];

gridwave_judge::mistakes! {
    LAYERS_NOT_LINKED = "layers-not-linked";
    LAYERS_LINKED_ONE_WAY = "layers-not-linked" as "layers-linked-one-way";
    LAYERS_RUN_TOGETHER = "layers-run-together";
    ALL_RIPE_TESTED_PER_ROW = "all-ripe-tested-per-row";
}
