//! A runner's letter stands on every cell where he could be.

use super::grid::{Grid, around, places, step};

pub fn a_minute_later(cells: &Grid<char>, [wall, fire, runner]: [char; 3]) -> Grid<char> {
    step(cells, |cell, around| match cell {
        _ if cell == wall || cell == 'D' => cell,
        _ if cell == fire || around.contains(&Some(fire)) => fire,
        _ if around.contains(&Some(runner)) => runner,
        _ => '.',
    })
}

/// The first minute that begins with `goal` beside the runner.
fn first_minute(mut cells: Grid<char>, letters: [char; 3], goal: Option<char>) -> Option<usize> {
    for minute in 1..=cells.len() * cells[0].len() {
        if places(&cells, |&it| it == letters[2])
            .into_iter()
            .any(|it| around(&cells, it).contains(&goal))
        {
            return Some(minute);
        }
        cells = a_minute_later(&cells, letters);
    }
    None
}

pub fn escape(cells: Grid<char>, letters: [char; 3]) -> Option<usize> {
    first_minute(cells, letters, None)
}

pub fn to_the_den(cells: Grid<char>) -> Option<usize> {
    first_minute(cells, ['X', '*', 'S'], Some('D'))
}
