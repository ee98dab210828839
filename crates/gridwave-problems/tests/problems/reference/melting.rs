//! Melting, a step at a time, until something holds.

use super::grid::{Grid, flooded, places, step, with};

pub fn lake(mut cells: Grid<char>) -> usize {
    let swans = places(&cells, |&it| it == 'L');
    let meets = |_: &usize| {
        let swum = flooded(with(&cells, &swans[..1], '@'), '@', |it| it != 'X');
        cells = step(
            &cells,
            |cell, around| if around.iter().flatten().any(|&it| it != 'X') { '.' } else { cell },
        );
        cells = with(&cells, &swans, 'L');
        swum[swans[1].0][swans[1].1] == '@'
    };
    (0..).find(meets).unwrap()
}

pub fn cheese(mut cells: Grid<i32>) -> String {
    let mut counts = Vec::new();
    while cells.concat().contains(&1) {
        counts.push(places(&cells, |&it| it == 1).len());
        let aired = flooded(with(&cells, &[(0, 0)], 2), 2, |it| it == 0);
        cells = step(&aired, |cell, around| i32::from(cell == 1 && !around.contains(&Some(2))));
    }
    format!("{} {}", counts.len(), counts[counts.len() - 1])
}

pub fn iceberg(mut cells: Grid<i32>) -> usize {
    for year in 0.. {
        let Some(&first) = places(&cells, |&it| it > 0).first() else { break };
        if flooded(with(&cells, &[first], -1), -1, |it| it > 0).concat().iter().any(|&it| it > 0) {
            return year;
        }
        cells = step(&cells, |cell, around| {
            (cell - around.iter().filter(|&&it| it == Some(0)).count() as i32).max(0)
        });
    }
    0
}
