//! A grid's rows and columns, and the cells that lie within them.

use super::Moves;
use crate::limits::MAX_SIDE;
use crate::{Error, Pos};

/// The extent of a grid that is neither empty nor too large.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    /// Refuses a grid with no cells, or with more than `max_cells`.
    pub fn new(rows: usize, cols: usize, max_cells: usize) -> Result<Self, Error> {
        match rows.checked_mul(cols) {
            Some(0) => Err(Error::EmptyGrid { rows, cols }),
            Some(cells) if cells <= max_cells && rows.max(cols) <= MAX_SIDE => {
                Ok(Self { rows, cols })
            }
            _ => Err(Error::GridTooLarge { rows, cols, max_cells }),
        }
    }

    /// The rows and the columns.
    #[inline]
    pub fn sides(self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    #[inline]
    pub fn cells(self) -> usize {
        self.rows * self.cols
    }

    #[inline]
    pub fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    pub fn require(self, pos: Pos) -> Result<(), Error> {
        let Self { rows, cols } = self;
        if self.contains(pos) { Ok(()) } else { Err(Error::OffGrid { pos, rows, cols }) }
    }

    /// The cell's place in reading order.
    #[inline]
    pub fn index(self, pos: Pos) -> usize {
        pos.row * self.cols + pos.col
    }

    #[inline]
    pub fn pos(self, index: usize) -> Pos {
        Pos::new(index / self.cols, index % self.cols)
    }

    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos::new(row, col)))
    }

    #[inline]
    pub fn step(self, from: Pos, (down, right): (isize, isize)) -> Option<Pos> {
        let to = Pos::new(from.row.wrapping_add_signed(down), from.col.wrapping_add_signed(right));
        self.contains(to).then_some(to)
    }

    #[inline]
    pub fn neighbours(self, of: Pos, moves: Moves) -> impl Iterator<Item = Pos> {
        moves.steps().iter().filter_map(move |&step| self.step(of, step))
    }
}
