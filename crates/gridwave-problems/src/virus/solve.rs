//! Try every choice of viruses with one search from them all. A dormant virus is crossed like an
//! empty cell, but only the empty cells' times count.

use std::collections::VecDeque;

use gridwave_judge::{Answer, Input};
use gridwave_render::NEVER;

use super::spec::NEVER_FULL;
use crate::lab::spec::{EMPTY, VIRUS, WALL};
use crate::spreading::{Arrivals, Engine, each_choice, neighbours};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OwnBug {
    /// The clock runs until the last dormant virus wakes.
    WaitsForDormant,
    /// A choice fails unless it reaches every dormant virus too. The clock may wait for them.
    NeedsDormant {
        waits: bool,
    },
    DormantIsAWall,
    /// A dormant virus takes its neighbour's time. It joins the queue at the front, or at the back.
    DormantIsFree {
        goes_first: bool,
    },
    /// With no empty cell the answer is 1, or else -1.
    NothingToFill {
        takes_a_second: bool,
    },
    NoCheckForLeftovers,
    OneFailureSpoilsAll,
    WakesAll,
}

pub fn outbreak(input: &Input, engine: &Engine<OwnBug>, active: &[usize]) -> Arrivals {
    let (cells, stops) = (input.cells(), engine.has(OwnBug::DormantIsAWall));
    engine.spread(input, active.iter().copied(), |it, _| {
        cells[it] == EMPTY || cells[it] == VIRUS && !stops
    })
}

/// How many of the cells that must be taken are left, and when the last of the others is taken.
pub fn outcome(input: &Input, engine: &Engine<OwnBug>, active: &[usize]) -> (usize, u32) {
    let outbreak = outbreak(input, engine, active);
    let free =
        [true, false].into_iter().find(|&it| engine.has(OwnBug::DormantIsFree { goes_first: it }));
    let hasty = free.map(|goes_first| with_free_viruses(input, active, goes_first));
    let needs = |waits| engine.has(OwnBug::NeedsDormant { waits });
    let (needs_all, waits) =
        (needs(true) || needs(false), needs(true) || engine.has(OwnBug::WaitsForDormant));
    let (mut left, mut last) = (0, 0);
    for (cell, &token) in input.cells().iter().enumerate() {
        if token == EMPTY || token == VIRUS && (waits || needs_all) {
            match outbreak.at(cell) {
                Some(_) if token == VIRUS && !waits => {}
                Some(time) => last = last.max(hasty.as_ref().map_or(time, |times| times[cell])),
                None => left += usize::from(token == EMPTY || needs_all),
            }
        }
    }
    (left, last)
}

pub fn seconds(input: &Input, engine: &Engine<OwnBug>) -> Option<Answer> {
    let viruses = Vec::from_iter(input.cells_of(VIRUS));
    let count = if engine.has(OwnBug::WakesAll) { viruses.len() } else { input.numbers()[0] };
    let (mut best, mut has_failed) = (NEVER, false);
    each_choice(&viruses, count, |active| match outcome(input, engine, active) {
        (1.., _) if !engine.has(OwnBug::NoCheckForLeftovers) => has_failed = true,
        (_, time) => best = best.min(time),
    });
    Some(match best {
        0 if engine.has(OwnBug::NothingToFill { takes_a_second: true }) => Answer::number(1u32),
        0 if engine.has(OwnBug::NothingToFill { takes_a_second: false }) => {
            Answer::word(NEVER_FULL)
        }
        _ if has_failed && engine.has(OwnBug::OneFailureSpoilsAll) => Answer::word(NEVER_FULL),
        NEVER => Answer::word(NEVER_FULL),
        _ => Answer::number(best),
    })
}

fn with_free_viruses(input: &Input, active: &[usize], goes_first: bool) -> Vec<u32> {
    let (mut times, mut queue) = (vec![NEVER; input.area()], VecDeque::from(active.to_vec()));
    active.iter().for_each(|&cell| times[cell] = 0);
    while let Some(from) = queue.pop_front() {
        for to in neighbours(input.size(), from, false) {
            let token = input.cells()[to];
            if token != WALL && times[to] == NEVER {
                times[to] = times[from] + u32::from(token == EMPTY);
                if token == VIRUS && goes_first {
                    queue.push_front(to)
                } else {
                    queue.push_back(to)
                }
            }
        }
    }
    times
}
