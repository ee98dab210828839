//! Two searches. The fire's tells when each cell burns, and the runner's enters only cells that he
//! reaches sooner. Waiting never helps him, since a cell that is safe later is safe now.

use std::ops::Range;

use gridwave_judge::{Answer, Input};
use gridwave_render::NEVER;

use super::tokens::{DEN, FIRE, RUNNER, WALL};
use crate::spreading::{Arrivals, Engine, MoveBug, is_on_rim, neighbours};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OwnBug {
    RunnerMovesFirst,
    /// One queue takes him and the fires in reading order, so he wins ties with the later ones.
    QueuedInReadingOrder,
    IgnoresTheFire,
    /// Only the first or the last fire spreads. The others stay where they are, and burn there.
    OneFireSpreads {
        last: bool,
    },
    FireBurnsWalls,
    RunnerCrossesWalls,
    /// He keeps out of every cell that ever burns.
    IgnoresArrivalTime,
    /// Perhaps his own cell is not looked at.
    UnreachedMeansBurning {
        at_the_start_too: bool,
    },
    /// The fire spreads once for each cell that he goes on from.
    FireStepsForEachCell,
    /// The search goes on, and each later way out replaces the time of the first.
    KeepsTheLastExit,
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

pub fn race(grid: &Input, engine: &Engine<OwnBug>) -> Race {
    let (cells, den) = (grid.cells(), grid.cells_of(DEN).next());
    let is_goal = |cell| den.map_or_else(|| is_on_rim(grid.size(), cell), |den| cell == den);
    let start = grid.cells_of(RUNNER).next().expect("there is one runner");
    let [burns_walls, burns_the_den, crosses_walls] =
        [OwnBug::FireBurnsWalls, OwnBug::FireEntersTheDen, OwnBug::RunnerCrossesWalls]
            .map(|it| engine.has(it));
    let only = [true, false].into_iter().find(|&last| engine.has(OwnBug::OneFireSpreads { last }));
    let only =
        only.and_then(|last| grid.cells_of(FIRE).reduce(|one, next| if last { next } else { one }));
    let burning = |sources: Range<usize>| {
        let fires = grid.cells_of(FIRE).filter(|cell| sources.contains(cell));
        engine.spread(grid, fires, |cell, _| match cells[cell] {
            WALL => burns_walls,
            DEN => burns_the_den,
            FIRE => only.is_none(),
            _ => true,
        })
    };
    let fire = burning(only.map_or(0..cells.len(), |cell| cell..cell + 1));
    let earlier_fire = engine.has(OwnBug::QueuedInReadingOrder).then(|| burning(0..start));
    let wins_tie = |cell| {
        engine.has(OwnBug::RunnerMovesFirst)
            || earlier_fire.as_ref().is_some_and(|earlier| earlier.at(cell) != fire.at(cell))
    };
    let dies_leaving = |cell| {
        engine.has(OwnBug::BurntAsHeLeaves { on_the_rim_too: true })
            || engine.has(OwnBug::BurntAsHeLeaves { on_the_rim_too: false }) && !is_goal(cell)
    };
    let [burnt_at_the_start, burnt_unreached] =
        [true, false].map(|it| engine.has(OwnBug::UnreachedMeansBurning { at_the_start_too: it }));
    let is_safe = |cell, time: u32| match fire.at(cell) {
        None if Some(cell) == den => true,
        None if only.is_some() && cells[cell] == FIRE => false,
        None => !(burnt_at_the_start || burnt_unreached && time > 0),
        Some(_) if engine.has(OwnBug::IgnoresTheFire) => true,
        Some(_) if engine.has(OwnBug::IgnoresArrivalTime) => time == 0,
        Some(burns) if wins_tie(cell) => time <= burns,
        Some(burns) => time + u32::from(dies_leaving(cell)) < burns,
    };
    let can_enter = |cell: usize, at| (cells[cell] != WALL || crosses_walls) && is_safe(cell, at);
    let start = is_safe(start, 0).then_some(start);
    let runner = match engine.has(OwnBug::FireStepsForEachCell) {
        true => {
            let hurried = engine.walk(grid).with(MoveBug::StepForEachCell).search(start, can_enter);
            engine.spread(grid, start, |cell, _| hurried[cell] != NEVER)
        }
        false => engine.spread(grid, start, can_enter),
    };
    let mut exit = runner.first(is_goal);
    if engine.has(OwnBug::KeepsTheLastExit) && exit.is_some() {
        let runner =
            engine.spread(grid, start, |cell, at| Some(cell) != den && can_enter(cell, at));
        let ways_out = match den {
            Some(den) => Vec::from_iter(neighbours(grid.size(), den, false)),
            None => Vec::from_iter((0..cells.len()).filter(|&cell| is_goal(cell))),
        };
        let last = ways_out.into_iter().filter_map(|cell| Some((runner.at(cell)?, cell))).max();
        exit = last.map(|(time, cell)| (time + u32::from(den.is_some()), cell));
    }
    Race { exit, fire, runner, leaves: den.is_none() }
}

/// For each grid, the time that he needs, or the problem's word.
pub fn times(input: &Input, engine: &Engine<OwnBug>) -> Option<Answer> {
    if engine.has(OwnBug::EndsAfterOneGrid) && input.grids().count() > 1 {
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
fn left_over(grid: &Input, old: &Input, race: &Race, engine: &Engine<OwnBug>) -> Option<Input> {
    let (marks, token) = match engine.has(OwnBug::KeepsTheFire) {
        true => (&race.fire, FIRE),
        false => engine.has(OwnBug::KeepsHisMarks).then_some((&race.runner, WALL))?,
    };
    let cells = grid.cells().iter().enumerate().map(|(cell, &own)| {
        let (pos, (rows, cols)) = (grid.pos(cell), old.size());
        let is_marked = pos.row < rows && pos.col < cols && marks.at(old.cell_at(pos)).is_some();
        if is_marked && own != RUNNER && own != WALL { token } else { own }
    });
    Input::new(grid.spec(), grid.size(), &[], cells.collect())
}
