//! Reading a grid, and changing all of its cells at once.

use std::str::SplitWhitespace;

pub type Grid<T> = Vec<Vec<T>>;
pub type Place = (usize, usize);

pub struct Text<'a>(SplitWhitespace<'a>);

impl<'a> Text<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(text.split_whitespace())
    }

    pub fn number(&mut self) -> usize {
        self.0.next().unwrap().parse().unwrap()
    }

    pub fn numbers(&mut self, rows: usize, cols: usize) -> Grid<i32> {
        (0..rows)
            .map(|_| self.0.by_ref().take(cols).map(|it| it.parse().unwrap()).collect())
            .collect()
    }

    /// A header, and the rows under it.
    pub fn characters(&mut self, is_width_first: bool) -> Grid<char> {
        let rows = [self.number(), self.number()][usize::from(is_width_first)];
        self.0.by_ref().take(rows).map(|row| row.chars().collect()).collect()
    }
}

pub fn places<T>(cells: &Grid<T>, is_wanted: impl Fn(&T) -> bool) -> Vec<Place> {
    let all = (0..cells.len()).flat_map(|row| (0..cells[0].len()).map(move |col| (row, col)));
    all.filter(|&(row, col)| is_wanted(&cells[row][col])).collect()
}

/// What is above, below, left and right of a cell; `None` off the grid.
pub fn around<T: Copy>(cells: &Grid<T>, (row, col): Place) -> [Option<T>; 4] {
    [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
        .map(|(row, col)| cells.get(row)?.get(col).copied())
}

/// The grid after `rule` has made each cell anew from itself and what is around it.
pub fn step<T: Copy, U>(cells: &Grid<T>, rule: impl Fn(T, [Option<T>; 4]) -> U) -> Grid<U> {
    let line = |row: usize| {
        (0..cells[0].len()).map(|col| rule(cells[row][col], around(cells, (row, col)))).collect()
    };
    (0..cells.len()).map(line).collect()
}

/// The grid after `mark` has taken every cell that it `can_take`, from neighbour to neighbour.
pub fn flooded<T: Copy + PartialEq>(
    mut cells: Grid<T>,
    mark: T,
    can_take: impl Fn(T) -> bool,
) -> Grid<T> {
    loop {
        let next =
            step(
                &cells,
                |cell, around| {
                    if can_take(cell) && around.contains(&Some(mark)) { mark } else { cell }
                },
            );
        if next == cells {
            return cells;
        }
        cells = next;
    }
}

pub fn with<T: Copy>(cells: &Grid<T>, changed: &[Place], value: T) -> Grid<T> {
    let mut cells = cells.clone();
    changed.iter().for_each(|&(row, col)| cells[row][col] = value);
    cells
}
