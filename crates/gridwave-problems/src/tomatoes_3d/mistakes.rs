//! The mistakes that layers invite, besides those of the flat box.

use gridwave_judge::general::SLOW_OPERATION;

use super::shapes::{open, snake};
use crate::spreading::mistakes::{ONE_SEARCH_PER_SOURCE, RESCANS_EVERY_STEP, WRAPS_ROUND_THE_EDGE};
use crate::spreading::{Fault, Form, Slow, Stacking};
use crate::tomatoes::shapes::{nearly_ripe, one_side, sprinkled};
use crate::tomatoes::solve::Bug;

const fn layers(goes_down: bool, goes_up: bool, runs_together: bool) -> Fault<Bug> {
    Fault::Layers(Stacking { goes_down, goes_up, runs_together, wraps: false })
}

pub static FAULTS: &[Form<Bug>] = &[
    (layers(false, false, false), Some(&LAYERS_NOT_LINKED)),
    (layers(false, true, false), Some(&LAYERS_LINKED_ONE_WAY)),
    (layers(true, false, false), Some(&LAYERS_LINKED_ONE_WAY)),
    (layers(true, true, true), Some(&LAYERS_RUN_TOGETHER)),
    (layers(false, false, true), Some(&LAYERS_RUN_TOGETHER)),
    (Fault::Layers(Stacking { wraps: true, ..Stacking::RIGHT }), Some(&WRAPS_ROUND_THE_EDGE)),
    (Fault::Own(Bug::OneRipeRowWillDo), Some(&ALL_RIPE_TESTED_PER_ROW)),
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
