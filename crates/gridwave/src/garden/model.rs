//! A garden that can't be invalid, so that solvers need no checks.

use crate::grid::Size;
use crate::{Error, Pos};
use gridwave_base::PlacementCount;

/// What a cell of the garden is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// `0`: no liquid enters it.
    Lake,
    /// `1`
    Soil,
    /// `2`: soil on which a dose may be poured.
    Site,
}

/// Cells and doses, with a site for every dose. It prints in the contest's format.
///
/// ```
/// use gridwave::Garden;
/// use gridwave::garden::Cell::{Site, Soil};
///
/// let garden = Garden::new(1, 3, vec![Site, Soil, Site], 1, 1)?;
/// assert_eq!(garden.to_string(), "1 3 1 1\n2 1 2\n");
/// # Ok::<(), gridwave::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Garden {
    size: Size,
    cells: Vec<Cell>,
    sites: Vec<Pos>,
    green: usize,
    red: usize,
}

impl Garden {
    /// The most cells that a garden may have.
    pub const MAX_CELLS: usize = crate::contest::GARDEN.max_cells;

    /// A garden of `cells` in reading order, with `green` and `red` doses to pour.
    ///
    /// # Errors
    /// If the size is 0, past [`Self::MAX_CELLS`] or not that of `cells`, if a colour has no dose,
    /// or if there are fewer sites than doses.
    pub fn new(
        rows: usize,
        cols: usize,
        cells: Vec<Cell>,
        green: usize,
        red: usize,
    ) -> Result<Self, Error> {
        let size = Size::new(rows, cols, Self::MAX_CELLS)?;
        if cells.len() != size.cells() {
            return Err(Error::WrongCellCount { rows, cols, cells: cells.len() });
        }
        if green == 0 || red == 0 {
            return Err(Error::NoDose);
        }
        let mut sites =
            Vec::with_capacity(cells.iter().filter(|&&cell| cell == Cell::Site).count());
        sites.extend((0..cells.len()).filter(|&at| cells[at] == Cell::Site).map(|at| size.pos(at)));
        let doses = green.saturating_add(red);
        if sites.len() < doses {
            return Err(Error::TooFewSites { sites: sites.len(), doses });
        }
        Ok(Self { size, cells, sites, green, red })
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.size.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.size.cols
    }

    /// The number of green doses.
    pub fn green(&self) -> usize {
        self.green
    }

    /// The number of red doses.
    pub fn red(&self) -> usize {
        self.red
    }

    /// The sites, in reading order.
    pub fn sites(&self) -> &[Pos] {
        &self.sites
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// What the cell is; `None` off the grid.
    pub fn cell(&self, pos: Pos) -> Option<Cell> {
        self.size.contains(pos).then(|| self.cells[self.size.index(pos)])
    }

    /// The number of ways to pour the doses.
    pub fn placements(&self) -> PlacementCount {
        PlacementCount::new(self.sites.len(), self.green, self.red)
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }
}
