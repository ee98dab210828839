//! The input's grid, which tables and queues are laid on.

/// Cells are numbered in reading order, layer after layer.
#[derive(Clone, Debug)]
pub struct Grid {
    pub layers: usize,
    pub rows: usize,
    pub cols: usize,
    /// For each cell, whether it is a wall. Empty for an input of several grids, which has the
    /// longest of their sides.
    pub walls: Vec<bool>,
}

impl Grid {
    pub fn cells(&self) -> usize {
        self.layers * self.rows * self.cols
    }

    /// The layer, the row and the column.
    pub fn place(&self, cell: usize) -> [usize; 3] {
        [cell / (self.rows * self.cols), cell / self.cols % self.rows, cell % self.cols]
    }

    /// With no wall in the way.
    pub fn steps_between(&self, one: usize, other: usize) -> usize {
        self.place(one).into_iter().zip(self.place(other)).map(|it| it.0.abs_diff(it.1)).sum()
    }

    pub(crate) fn cell(&self, [layer, row, col]: [usize; 3]) -> Option<usize> {
        let is_inside = layer < self.layers && row < self.rows && col < self.cols;
        is_inside.then(|| (layer * self.rows + row) * self.cols + col)
    }

    /// Whether it is one grid, so that all that a program did was done on it.
    pub fn is_single(&self) -> bool {
        !self.walls.is_empty()
    }
}
