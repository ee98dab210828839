//! Every placement, each played to its end.

use super::grid::{Grid, Place, flooded, places, step, with};

fn choices(from: &[Place], count: usize) -> Vec<Vec<Place>> {
    match from.split_first() {
        _ if count == 0 => vec![Vec::new()],
        None => Vec::new(),
        Some((&first, rest)) => {
            let with_it = choices(rest, count - 1).into_iter().map(|it| [it, vec![first]].concat());
            with_it.chain(choices(rest, count)).collect()
        }
    }
}

pub fn lab(cells: &Grid<i32>) -> usize {
    let safe = |walls: Vec<Place>| {
        places(&flooded(with(cells, &walls, 1), 2, |it| it == 0), |&it| it == 0).len()
    };
    choices(&places(cells, |&it| it == 0), 3).into_iter().map(safe).max().unwrap()
}

/// A virus that is awake is 3.
pub fn virus(cells: &Grid<i32>, active: usize) -> Option<usize> {
    let seconds = |chosen: Vec<Place>| {
        let mut cells = with(cells, &chosen, 3);
        for second in 0.. {
            if !cells.concat().contains(&0) {
                return Some(second);
            }
            let next = step(
                &cells,
                |cell, around| if cell != 1 && around.contains(&Some(3)) { 3 } else { cell },
            );
            if std::mem::replace(&mut cells, next) == cells {
                break;
            }
        }
        None
    };
    choices(&places(cells, |&it| it == 2), active).into_iter().filter_map(seconds).min()
}

pub fn garden(cells: &Grid<i32>, green: usize, red: usize) -> usize {
    const GREEN: i32 = 3;
    const RED: i32 = 4;
    const FLOWER: i32 = 5;
    let flowers = |mut cells: Grid<i32>| loop {
        let next =
            step(&cells, |cell, around| match [GREEN, RED].map(|it| around.contains(&Some(it))) {
                _ if cell != 1 && cell != 2 => cell,
                [true, true] => FLOWER,
                [true, false] => GREEN,
                [false, true] => RED,
                [false, false] => cell,
            });
        if std::mem::replace(&mut cells, next) == cells {
            return places(&cells, |&it| it == FLOWER).len();
        }
    };
    let sites = |cells: &Grid<i32>, count| choices(&places(cells, |&it| it == 2), count);
    let with_green = sites(cells, green).into_iter().map(|it| with(cells, &it, GREEN));
    let poured = with_green
        .flat_map(|cells| sites(&cells, red).into_iter().map(move |it| with(&cells, &it, RED)));
    poured.map(flowers).max().unwrap()
}
