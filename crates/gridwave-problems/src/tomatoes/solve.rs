//! One search from all the ripe tomatoes at once: a tomato ripens on the day that it is reached.

use gridwave_judge::{Answer, Input};

use super::spec::{EMPTY, NEVER_RIPE, RIPE, UNRIPE};
use crate::spreading::{Arrivals, Engine};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OwnBug {
    /// Each ripe tomato has a search to itself. The answer is the longest, or all added up.
    OneAtATime {
        adds_up: bool,
    },
    CrossesEmptyCells,
    NoCheckForLeftovers,
    EmptyIsLeftOver,
    NoRipeGivesZero,
    AllRipeGivesNever,
    /// One row with no unripe tomato is taken to mean that the box has none.
    OneRipeRowWillDo,
}

pub fn ripening(input: &Input, engine: &Engine<OwnBug>) -> Arrivals {
    let can_enter =
        |cell: usize, _| input.cells()[cell] == UNRIPE || engine.has(OwnBug::CrossesEmptyCells);
    engine.spread(input, input.cells_of(RIPE), can_enter)
}

pub fn days(input: &Input, engine: &Engine<OwnBug>) -> Option<Answer> {
    let mut rows = input.cells().chunks(input.size().1);
    if engine.has(OwnBug::OneRipeRowWillDo) && rows.any(|row| !row.contains(&UNRIPE)) {
        return Some(Answer::number(0u32));
    }
    let ripening = ripening(input, engine);
    let has_leftovers = input.cells_of(UNRIPE).any(|cell| ripening.at(cell).is_none())
        || engine.has(OwnBug::EmptyIsLeftOver) && input.cells().contains(&EMPTY)
        || engine.has(OwnBug::AllRipeGivesNever) && !input.cells().contains(&UNRIPE);
    let overlooks_them = engine.has(OwnBug::NoCheckForLeftovers)
        || engine.has(OwnBug::NoRipeGivesZero) && !input.cells().contains(&RIPE);
    Some(if has_leftovers && !overlooks_them {
        Answer::word(NEVER_RIPE)
    } else if engine.has(OwnBug::OneAtATime { adds_up: true }) {
        Answer::number(days_of_each_search(input, engine).sum::<u32>())
    } else if engine.has(OwnBug::OneAtATime { adds_up: false }) {
        Answer::number(days_of_each_search(input, engine).max().unwrap_or(0))
    } else {
        Answer::number(ripening.end())
    })
}

fn days_of_each_search(input: &Input, engine: &Engine<OwnBug>) -> impl Iterator<Item = u32> {
    let mut earlier: Vec<Arrivals> = Vec::new();
    input.cells_of(RIPE).map(move |source| {
        let is_left = |cell| earlier.iter().all(|search| search.at(cell).is_none());
        let search =
            engine.spread(input, [source], |it, _| input.cells()[it] == UNRIPE && is_left(it));
        let days = search.end();
        earlier.push(search);
        days
    })
}
