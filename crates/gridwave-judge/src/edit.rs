//! The ways to simplify an input. They follow from its spec, and each keeps the header and the grid
//! in step.

use std::ops::Range;

use gridwave::Pos;
use gridwave_base::text::Role;

use crate::input::Input;

/// A square loses any row with any column once its side is down to this.
const MOST_SHIFTS: usize = 12;

/// A way to simplify an input at any run of its places.
#[derive(Clone, Copy)]
pub enum Edit {
    DeleteGrids,
    /// Changes the grid with this index.
    Grid(usize, Change),
}

#[derive(Clone, Copy)]
pub enum Change {
    DeleteLayers,
    DeleteRows,
    DeleteCols,
    /// Keeps a square one: deletes rows, and the columns that lie this much further on.
    DeleteBoth(usize),
    /// Takes from one of the header's own numbers.
    Lower(usize),
    /// Turns one token into a simpler one.
    Replace(u8, u8),
}

impl Edit {
    pub fn all_for(input: &Input) -> Vec<Self> {
        let series = input.spec().syntax.series.iter().map(|_| Self::DeleteGrids);
        let of_grid =
            |(at, grid)| Change::all_for(&grid).into_iter().map(move |it| Self::Grid(at, it));
        series.chain(input.grids().enumerate().flat_map(of_grid)).collect()
    }

    pub fn places(self, input: &Input) -> usize {
        match self {
            Self::DeleteGrids => input.grids().count(),
            Self::Grid(at, change) => input.grids().nth(at).map_or(0, |grid| change.places(&grid)),
        }
    }

    /// `None` if the result is not a valid input.
    pub fn apply(self, input: &Input, run: Range<usize>) -> Option<Input> {
        let mut grids = Vec::from_iter(input.grids());
        match self {
            Self::DeleteGrids => drop(grids.drain(run)),
            Self::Grid(at, change) => grids[at] = change.apply(&grids[at], run)?,
        }
        Input::series(grids)
    }
}

impl Change {
    fn all_for(grid: &Input) -> Vec<Self> {
        let (spec, tokens) = (grid.spec(), grid.spec().syntax.tokens);
        let mut changes = Vec::from_iter(spec.has(Role::Layers).then_some(Self::DeleteLayers));
        match spec.has(Role::Side) {
            true => changes.extend((0..grid.size().0.min(MOST_SHIFTS)).map(Self::DeleteBoth)),
            false => changes.extend([Self::DeleteRows, Self::DeleteCols]),
        }
        changes.extend((0..grid.numbers().len()).map(Self::Lower));
        let is_spare = |&token: &u8| {
            let count = &tokens[usize::from(token)].contest;
            token != spec.plain && count.start() != count.end()
        };
        let spare = (0..tokens.len() as u8).filter(is_spare);
        changes.extend(spare.map(|token| Self::Replace(token, spec.plain)));
        let degrees =
            (1..tokens.len()).rev().filter(|&it| tokens[it].meaning == tokens[it - 1].meaning);
        changes.extend(degrees.map(|token| Self::Replace(token as u8, token as u8 - 1)));
        changes
    }

    fn places(self, grid: &Input) -> usize {
        match self {
            Self::DeleteLayers => grid.layers(),
            Self::DeleteRows | Self::DeleteBoth(_) => grid.size().0,
            Self::DeleteCols => grid.size().1,
            Self::Lower(number) => grid.numbers()[number],
            Self::Replace(..) => grid.cells().len(),
        }
    }

    fn apply(self, grid: &Input, run: Range<usize>) -> Option<Input> {
        let ((rows, cols), gone) = (grid.size(), run.len());
        // Where a row or a column was before those from `start` were deleted.
        let past = |index: usize, start: usize| if index < start { index } else { index + gone };
        match self {
            Self::DeleteLayers => {
                let mut cells = grid.cells().to_vec();
                cells.drain(run.start * rows * cols..run.end * rows * cols);
                Input::new(grid.spec(), (rows, cols), &grid.numbers(), cells)
            }
            Self::DeleteRows => {
                grid.resampled((rows - gone, cols), |at| Pos::new(past(at.row, run.start), at.col))
            }
            Self::DeleteCols => {
                grid.resampled((rows, cols - gone), |at| Pos::new(at.row, past(at.col, run.start)))
            }
            Self::DeleteBoth(shift) => {
                let left = (run.start + shift) % (cols - gone + 1);
                let source = |at: Pos| Pos::new(past(at.row, run.start), past(at.col, left));
                grid.resampled((rows - gone, cols - gone), source)
            }
            Self::Lower(number) => {
                let mut numbers = grid.numbers();
                numbers[number] -= gone;
                Input::new(grid.spec(), grid.size(), &numbers, grid.cells().to_vec())
            }
            Self::Replace(old, _) if !grid.cells()[run.clone()].contains(&old) => None,
            Self::Replace(old, new) => grid.replaced(run, old, new),
        }
    }
}
