//! A lake that can't be invalid, so that solvers need no checks.

use crate::connect::Map;
use crate::{BitGrid, Error, Pos};

/// What a cell of the lake holds on day 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// `.`
    Water,
    /// `X`
    Ice,
    /// `L`: water with a swan on it.
    Swan,
}

/// Water, ice and exactly two swans. It prints in the contest's format.
///
/// ```
/// use gridwave::{BitGrid, Lake, Pos};
///
/// let water = BitGrid::from_fn(1, 7, |pos| pos.col == 3)?;
/// let lake = Lake::new(water, [Pos::new(0, 0), Pos::new(0, 6)])?;
/// assert_eq!(lake.to_string(), "1 7\nLXX.XXL\n");
/// # Ok::<(), gridwave::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lake {
    water: BitGrid,
    swans: [Pos; 2],
}

impl Lake {
    /// A lake whose set cells are water. The swans' cells are water too, set or not.
    ///
    /// # Errors
    /// If a swan is off the grid, or both are on one cell.
    pub fn new(mut water: BitGrid, mut swans: [Pos; 2]) -> Result<Self, Error> {
        for swan in swans {
            water.size().require(swan)?;
            water.set(swan, true);
        }
        if swans[0] == swans[1] {
            return Err(Error::SwansShareCell { pos: swans[0] });
        }
        swans.sort();
        Ok(Self { water, swans })
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.water.rows()
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.water.cols()
    }

    /// The swans, in reading order.
    pub fn swans(&self) -> [Pos; 2] {
        self.swans
    }

    /// The cells that are water on day 0, the swans' among them.
    pub fn water(&self) -> &BitGrid {
        &self.water
    }

    /// What the cell holds on day 0; `None` off the grid.
    pub fn cell(&self, pos: Pos) -> Option<Cell> {
        self.water.size().contains(pos).then(|| match self.water.get(pos) {
            true if self.swans.contains(&pos) => Cell::Swan,
            true => Cell::Water,
            false => Cell::Ice,
        })
    }
}

/// The lake as a map: its water is the sources, and its swans are the points.
impl From<Lake> for Map {
    fn from(lake: Lake) -> Self {
        Self::between(lake.water, lake.swans)
    }
}
