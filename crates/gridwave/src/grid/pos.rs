//! Where a cell is, and which cells are next to it.

use std::fmt;

use crate::{BitGrid, Error};

/// A cell's row and column, from 0. Positions sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub col: usize,
}

impl Pos {
    /// The cell in `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }
}

impl From<Pos> for [usize; 2] {
    fn from(pos: Pos) -> Self {
        [pos.row, pos.col]
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.row, self.col)
    }
}

/// Which cells count as neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moves {
    Four,
    Eight,
}

impl Moves {
    /// The steps as rows down and columns right, in the order that breaks ties.
    pub(crate) fn steps(self) -> &'static [(isize, isize)] {
        const STEPS: [(isize, isize); 8] =
            [(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];
        match self {
            Self::Four => &STEPS[..4],
            Self::Eight => &STEPS,
        }
    }

    /// The fewest steps between two cells when nothing is in the way.
    pub(crate) fn distance(self, a: Pos, b: Pos) -> usize {
        let (down, across) = (a.row.abs_diff(b.row), a.col.abs_diff(b.col));
        match self {
            Self::Four => down + across,
            Self::Eight => down.max(across),
        }
    }
}

/// The extent of a grid that is neither empty nor too large.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Size {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
}

impl Size {
    pub(crate) fn new(rows: usize, cols: usize, max_cells: usize) -> Result<Self, Error> {
        match rows.checked_mul(cols) {
            Some(0) => Err(Error::EmptyGrid { rows, cols }),
            Some(cells) if cells <= max_cells && rows.max(cols) <= BitGrid::MAX_SIDE => {
                Ok(Self { rows, cols })
            }
            _ => Err(Error::GridTooLarge { rows, cols, max_cells }),
        }
    }

    pub(crate) fn cells(self) -> usize {
        self.rows * self.cols
    }

    #[inline]
    pub(crate) fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    pub(crate) fn require(self, pos: Pos) -> Result<(), Error> {
        let Self { rows, cols } = self;
        if self.contains(pos) { Ok(()) } else { Err(Error::OffGrid { pos, rows, cols }) }
    }

    /// The cell's place in reading order.
    #[inline]
    pub(crate) fn index(self, pos: Pos) -> usize {
        pos.row * self.cols + pos.col
    }

    #[inline]
    pub(crate) fn pos(self, index: usize) -> Pos {
        Pos::new(index / self.cols, index % self.cols)
    }

    pub(crate) fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos::new(row, col)))
    }

    #[inline]
    pub(crate) fn step(self, from: Pos, (down, right): (isize, isize)) -> Option<Pos> {
        let to = Pos::new(from.row.wrapping_add_signed(down), from.col.wrapping_add_signed(right));
        self.contains(to).then_some(to)
    }

    #[inline]
    pub(crate) fn neighbours(self, of: Pos, moves: Moves) -> impl Iterator<Item = Pos> {
        moves.steps().iter().filter_map(move |&step| self.step(of, step))
    }
}
