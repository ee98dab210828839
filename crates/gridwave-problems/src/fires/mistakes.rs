//! The mistakes that several races in a row invite, besides those of one.

use gridwave_judge::Pattern;

use crate::race::solve::OwnBug;
use crate::spreading::{Bug, Named};

pub static BUGS: &[Named<OwnBug>] = &[
    (Bug::Own(OwnBug::KeepsTheFire), &STATE_KEPT_BETWEEN_MAPS),
    (Bug::Own(OwnBug::KeepsHisMarks), &STATE_KEPT_BETWEEN_MAPS),
    (Bug::Own(OwnBug::EndsAfterOneGrid), &NOT_A_LINE_A_MAP),
    (Bug::Own(OwnBug::FireBurnsWalls), &FIRE_BURNS_WALLS),
];

/// Anything may be left over: a queue, an array, a flag. All leave a single map's answer right.
pub fn leaking_state() -> Option<Pattern> {
    Some(Pattern {
        mistake: &STATE_KEPT_BETWEEN_MAPS,
        spares: |input| input.grids().count() == 1,
        fits: |observations| observations.iter().any(|it| it.failed() && it.got.is_some()),
    })
}

gridwave_judge::mistakes! {
    STATE_KEPT_BETWEEN_MAPS = "state-kept-between-maps";
    NOT_A_LINE_A_MAP = "not-a-line-a-map";
    FIRE_BURNS_WALLS = "fire-burns-walls";
}
