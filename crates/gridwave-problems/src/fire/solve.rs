//! Two searches. The fire's tells when each cell burns, and the runner's enters only cells that he
//! reaches sooner. Waiting never helps him, since a cell that is safe later is safe now.

use gridwave_judge::{Answer, Input};

use super::spec::{FIRE, IMPOSSIBLE, RUNNER, WALL};
use crate::spreading::{Arrivals, Engine};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bug {
    RunnerMovesFirst,
    UnreachedMeansBurning,
    /// He dies if the fire takes the cell that he is leaving; perhaps not on the step off the grid.
    BurntAsHeLeaves {
        on_the_rim_too: bool,
    },
}

pub struct Race {
    pub fire: Arrivals,
    pub runner: Arrivals,
    /// The minute at which he is first on the rim, and the cell.
    pub exit: Option<(u32, usize)>,
}

pub fn race(input: &Input, engine: &Engine<Bug>) -> Race {
    let (rows, cols) = input.size();
    let is_open = |cell: usize| input.cells()[cell] != WALL;
    let is_on_rim = |cell| {
        let pos = input.pos(cell);
        pos.row == 0 || pos.col == 0 || pos.row == rows - 1 || pos.col == cols - 1
    };
    let fire = engine.spread(input, input.cells_of(FIRE), |cell, _| is_open(cell));
    let dies_leaving = |cell| {
        engine.has(Bug::BurntAsHeLeaves { on_the_rim_too: true })
            || engine.has(Bug::BurntAsHeLeaves { on_the_rim_too: false }) && !is_on_rim(cell)
    };
    let is_safe = |cell, minute: u32| match fire.at(cell) {
        None => minute == 0 || !engine.has(Bug::UnreachedMeansBurning),
        Some(burns) if engine.has(Bug::RunnerMovesFirst) => minute <= burns,
        Some(burns) => minute + u32::from(dies_leaving(cell)) < burns,
    };
    let start = input.cells_of(RUNNER).filter(|&cell| is_safe(cell, 0));
    let can_enter = |cell, at| is_open(cell) && input.cells()[cell] != FIRE && is_safe(cell, at);
    let runner = engine.spread(input, start, can_enter);
    Race { exit: runner.first(is_on_rim), fire, runner }
}

pub fn minutes(input: &Input, engine: &Engine<Bug>) -> Answer {
    match race(input, engine).exit {
        Some((minute, _)) => Answer::number(minute + 1),
        None => Answer::word(IMPOSSIBLE),
    }
}
