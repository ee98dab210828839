//! Two searches. The fire's tells when each cell burns, and the runner's enters only cells that he
//! reaches sooner. Waiting never helps him, since a cell that is safe later is safe now.

use std::ops::Range;

use gridwave_judge::{Answer, Input};

use super::tokens::{DEN, FIRE, RUNNER, WALL};
use crate::spreading::{Arrivals, Engine, is_on_rim};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bug {
    RunnerMovesFirst,
    /// One queue takes him and the fires in reading order, so he wins ties with the later ones.
    QueuedInReadingOrder,
    IgnoresTheFire,
    FireBurnsWalls,
    RunnerCrossesWalls,
    /// He keeps out of every cell that ever burns.
    IgnoresArrivalTime,
    UnreachedMeansBurning,
    /// He dies if the fire takes the cell that he is leaving; perhaps not on the step off the grid.
    BurntAsHeLeaves {
        on_the_rim_too: bool,
    },
    FireEntersTheDen,
    /// The cells that burnt in the grid before are on fire from the start.
    KeepsTheFire,
    /// The cells that he reached in the grid before count as visited.
    KeepsHisMarks,
    EndsAfterOneGrid,
}

pub struct Race {
    pub fire: Arrivals,
    pub runner: Arrivals,
    /// The time at which he is first in the den or on the rim, and the cell.
    pub exit: Option<(u32, usize)>,
    /// Whether a step off the grid follows.
    pub leaves: bool,
}

pub fn race(grid: &Input, engine: &Engine<Bug>) -> Race {
    let (cells, den) = (grid.cells(), grid.cells_of(DEN).next());
    let is_goal = |cell| den.map_or_else(|| is_on_rim(grid.size(), cell), |den| cell == den);
    let start = grid.cells_of(RUNNER).next().expect("there is one runner");
    let [burns_walls, burns_the_den, crosses_walls] =
        [Bug::FireBurnsWalls, Bug::FireEntersTheDen, Bug::RunnerCrossesWalls]
            .map(|it| engine.has(it));
    let burning = |sources: Range<usize>| {
        let fires = grid.cells_of(FIRE).filter(|cell| sources.contains(cell));
        engine.spread(grid, fires, |cell, _| match cells[cell] {
            WALL => burns_walls,
            DEN => burns_the_den,
            _ => true,
        })
    };
    let fire = burning(0..cells.len());
    let earlier_fire = engine.has(Bug::QueuedInReadingOrder).then(|| burning(0..start));
    let wins_tie = |cell| {
        engine.has(Bug::RunnerMovesFirst)
            || earlier_fire.as_ref().is_some_and(|earlier| earlier.at(cell) != fire.at(cell))
    };
    let dies_leaving = |cell| {
        engine.has(Bug::BurntAsHeLeaves { on_the_rim_too: true })
            || engine.has(Bug::BurntAsHeLeaves { on_the_rim_too: false }) && !is_goal(cell)
    };
    let is_safe = |cell, time: u32| match fire.at(cell) {
        None => time == 0 || !engine.has(Bug::UnreachedMeansBurning) || Some(cell) == den,
        Some(_) if engine.has(Bug::IgnoresTheFire) => true,
        Some(_) if engine.has(Bug::IgnoresArrivalTime) => time == 0,
        Some(burns) if wins_tie(cell) => time <= burns,
        Some(burns) => time + u32::from(dies_leaving(cell)) < burns,
    };
    let can_enter = |cell: usize, at| (cells[cell] != WALL || crosses_walls) && is_safe(cell, at);
    let runner = engine.spread(grid, is_safe(start, 0).then_some(start), can_enter);
    Race { exit: runner.first(is_goal), fire, runner, leaves: den.is_none() }
}

/// For each grid, the time that he needs, or the problem's word.
pub fn times(input: &Input, engine: &Engine<Bug>) -> Option<Answer> {
    if engine.has(Bug::EndsAfterOneGrid) && input.grids().count() > 1 {
        return None;
    }
    let mut before: Option<(Input, Race)> = None;
    let answers = input.grids().map(|grid| {
        let stale = before.as_ref().and_then(|(old, race)| left_over(&grid, old, race, engine));
        let race = race(stale.as_ref().unwrap_or(&grid), engine);
        let time = race.exit.map(|(time, _)| time + u32::from(race.leaves));
        before = Some((grid, race));
        time.map_or(Answer::word(input.spec().words[0]), Answer::number)
    });
    Some(answers.collect())
}

/// `grid` as a program sees it that has not cleared up after the race on `old`, if it has not.
fn left_over(grid: &Input, old: &Input, race: &Race, engine: &Engine<Bug>) -> Option<Input> {
    let (marks, token) = match engine.has(Bug::KeepsTheFire) {
        true => (&race.fire, FIRE),
        false => engine.has(Bug::KeepsHisMarks).then_some((&race.runner, WALL))?,
    };
    let cells = grid.cells().iter().enumerate().map(|(cell, &own)| {
        let (pos, (rows, cols)) = (grid.pos(cell), old.size());
        let is_marked = pos.row < rows && pos.col < cols && marks.at(old.cell_at(pos)).is_some();
        if is_marked && own != RUNNER && own != WALL { token } else { own }
    });
    Input::new(grid.spec(), grid.size(), &[], cells.collect())
}
