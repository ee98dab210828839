//! Which cells are neighbours, in a grid or in a box of several layers.

use gridwave_judge::Input;

use super::moves::{DIAGONAL, STRAIGHT};

/// How the layers of a box are linked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stacking {
    pub goes_down: bool,
    pub goes_up: bool,
    /// The box is one tall grid, so that a layer's last row touches the next one's first.
    pub runs_together: bool,
    /// A step down from the lowest layer comes to the highest, as index -1 does in Python.
    pub wraps: bool,
}

impl Stacking {
    pub const RIGHT: Self =
        Self { goes_down: true, goes_up: true, runs_together: false, wraps: false };
}

#[derive(Clone, Copy)]
pub struct Space {
    size: (usize, usize),
    /// How many cells further on the cell above is.
    stride: usize,
    cells: usize,
    stacking: Stacking,
}

impl Space {
    /// Without a `stacking`, the layers are linked rightly.
    pub fn of(input: &Input, stacking: Option<Stacking>) -> Self {
        let ((rows, cols), layers) = (input.size(), input.layers());
        let stacking = stacking.unwrap_or(Stacking::RIGHT);
        let size = (if stacking.runs_together { layers * rows } else { rows }, cols);
        Self { size, stride: rows * cols, cells: layers * rows * cols, stacking }
    }

    /// Has `visit` look at each neighbour of `cell`.
    #[inline]
    pub fn around(self, cell: usize, with_diagonals: bool, mut visit: impl FnMut(usize)) {
        let (rows, cols) = self.size;
        let first = if cell < rows * cols { 0 } else { cell - cell % (rows * cols) };
        let (row, col) = ((cell - first) / cols, (cell - first) % cols);
        let steps = [
            (row > 0, cell.wrapping_sub(cols)),
            (row + 1 < rows, cell + cols),
            (col > 0, cell.wrapping_sub(1)),
            (col + 1 < cols, cell + 1),
            (self.stacking.goes_down && cell >= self.stride, cell.wrapping_sub(self.stride)),
            (self.stacking.goes_up && cell + self.stride < self.cells, cell + self.stride),
        ];
        for (is_there, next) in steps {
            if is_there {
                visit(next);
            }
        }
        if self.stacking.wraps && cell < self.stride {
            visit(cell + self.cells - self.stride);
        }
        if with_diagonals {
            beside(self.size, cell - first, DIAGONAL).for_each(|next| visit(first + next));
        }
    }
}

/// The cells beside `cell` in a grid, all numbered in reading order.
pub fn neighbours(
    size: (usize, usize),
    cell: usize,
    with_diagonals: bool,
) -> impl Iterator<Item = usize> {
    beside(
        size,
        cell,
        STRAIGHT.into_iter().chain(DIAGONAL).take(if with_diagonals { 8 } else { 4 }),
    )
}

fn beside(
    (rows, cols): (usize, usize),
    cell: usize,
    steps: impl IntoIterator<Item = (i8, i8)>,
) -> impl Iterator<Item = usize> {
    let (row, col) = (cell / cols, cell % cols);
    steps.into_iter().filter_map(move |(down, right)| {
        let row = row.checked_add_signed(down.into()).filter(|&row| row < rows)?;
        let col = col.checked_add_signed(right.into()).filter(|&col| col < cols)?;
        Some(row * cols + col)
    })
}

pub fn is_on_rim((rows, cols): (usize, usize), cell: usize) -> bool {
    let (row, col) = (cell / cols, cell % cols);
    row == 0 || col == 0 || row == rows - 1 || col == cols - 1
}
