//! How many steps it takes to get somewhere.

use super::grid::{Grid, around, flooded, places, step, with};

pub fn route(cells: Grid<char>, open: char) -> Option<usize> {
    let mut cells = with(&cells, &[(0, 0)], '@');
    for count in 1.. {
        if cells.last()?.last() == Some(&'@') {
            return Some(count);
        }
        let next =
            step(
                &cells,
                |cell, around| if cell == open && around.contains(&Some('@')) { '@' } else { cell },
            );
        if std::mem::replace(&mut cells, next) == cells {
            break;
        }
    }
    None
}

pub fn route_with_a_break(cells: Grid<char>) -> Option<usize> {
    let broken = places(&cells, |&it| it == '1').into_iter().map(|wall| with(&cells, &[wall], '0'));
    broken.chain([cells.clone()]).filter_map(|it| route(it, '0')).min()
}

pub fn ripening(mut layers: Vec<Grid<i32>>) -> Option<usize> {
    for day in 0.. {
        if !layers.concat().concat().contains(&0) {
            return Some(day);
        }
        let morning = layers.clone();
        for (at, layer) in layers.iter_mut().enumerate() {
            for (row, col) in places(layer, |&it| it == 0) {
                let stacked =
                    [at.wrapping_sub(1), at + 1].map(|it| Some(morning.get(it)?[row][col]));
                if around(&morning[at], (row, col)).contains(&Some(1)) || stacked.contains(&Some(1))
                {
                    layer[row][col] = 1;
                }
            }
        }
        if layers == morning {
            break;
        }
    }
    None
}

/// From the island of each cell of land, builds in every direction until other land is touched.
pub fn bridge(cells: Grid<i32>) -> usize {
    let from = |land| {
        let mut built = flooded(with(&cells, &[land], 2), 2, |it| it == 1);
        (1..).find(|_| {
            built = step(
                &built,
                |cell, around| if cell == 0 && around.contains(&Some(2)) { 2 } else { cell },
            );
            places(&built, |&it| it == 1)
                .into_iter()
                .any(|it| around(&built, it).contains(&Some(2)))
        })
    };
    places(&cells, |&it| it == 1).into_iter().filter_map(from).min().unwrap()
}
