//! Try every three of the empty cells, let the virus spread, and count what is left.

use gridwave_judge::{Answer, Input};

use super::spec::{EMPTY, VIRUS, WALL};
use crate::spreading::{Arrivals, Engine, each_choice};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OwnBug {
    SkipsTheFirstCell,
    SkipsTheLastCell,
    /// An inner loop starts at the last wall's column in every later row too.
    NeverGoesLeft,
    /// No two walls share a row.
    OneWallARow,
    NewWallsCountAsSafe,
    FewerWallsWillDo,
    /// The virus stays. Only cells that are still empty are tried, or else all that once were.
    MapNotRestored {
        looks_again: bool,
    },
    CrossesWalls,
}

/// The most cells that stay safe, and the first walls that keep so many.
pub fn best(input: &Input, engine: &Engine<OwnBug>) -> (usize, Vec<usize>) {
    let [looks_again, never_looks] =
        [true, false].map(|it| engine.has(OwnBug::MapNotRestored { looks_again: it }));
    let (empty, mut cells) = (Vec::from_iter(input.cells_of(EMPTY)), input.cells().to_vec());
    let mut best: Option<(usize, Vec<usize>)> = None;
    for count in if engine.has(OwnBug::FewerWallsWillDo) { 0 } else { 3 }..=3 {
        each_choice(&empty, count, |walls| {
            if is_skipped(input, engine, walls)
                || looks_again && walls.iter().any(|&it| cells[it] != EMPTY)
            {
                return;
            }
            walls.iter().for_each(|&wall| cells[wall] = WALL);
            let outbreak = outbreak(input, engine, &cells);
            let is_safe = |&&cell: &&usize| cells[cell] == EMPTY && outbreak.at(cell).is_none();
            let safe = empty.iter().filter(is_safe).count();
            if best.as_ref().is_none_or(|(most, _)| safe > *most) {
                best = Some((safe, walls.to_vec()));
            }
            if looks_again || never_looks {
                empty
                    .iter()
                    .filter(|&&it| outbreak.at(it).is_some())
                    .for_each(|&it| cells[it] = VIRUS);
            }
            walls.iter().for_each(|&wall| cells[wall] = EMPTY);
        });
    }
    best.unwrap_or_default()
}

/// How the virus spreads if the laboratory's cells are these.
pub fn outbreak(input: &Input, engine: &Engine<OwnBug>, cells: &[u8]) -> Arrivals {
    let (viruses, crosses_walls) =
        ((0..cells.len()).filter(|&it| cells[it] == VIRUS), engine.has(OwnBug::CrossesWalls));
    engine.spread(input, viruses, |cell, _| {
        cells[cell] == EMPTY || crosses_walls && input.cells()[cell] == WALL
    })
}

fn is_skipped(input: &Input, engine: &Engine<OwnBug>, walls: &[usize]) -> bool {
    let pairs = || walls.windows(2).map(|pair| (input.pos(pair[0]), input.pos(pair[1])));
    engine.has(OwnBug::SkipsTheFirstCell) && walls.contains(&0)
        || engine.has(OwnBug::SkipsTheLastCell) && walls.contains(&(input.area() - 1))
        || engine.has(OwnBug::NeverGoesLeft) && pairs().any(|(one, next)| next.col < one.col)
        || engine.has(OwnBug::OneWallARow) && pairs().any(|(one, next)| next.row == one.row)
}

pub fn safe_cells(input: &Input, engine: &Engine<OwnBug>) -> Option<Answer> {
    let (safe, _) = best(input, engine);
    Some(Answer::number(safe as u64 + if engine.has(OwnBug::NewWallsCountAsSafe) { 3 } else { 0 }))
}
