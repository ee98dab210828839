//! A grid to draw a generated input on.
//!
//! Generated inputs are pinned by hash: nothing here may change what it draws.

use gridwave::Pos;
use gridwave::internal::{Size, SplitMix64, maze};
use gridwave_judge::{Input, Spec};

/// A kind of generated input.
pub struct Shape {
    pub name: &'static str,
    /// At every size, it must leave a valid input that keeps the guarantee.
    pub draw: fn(&mut Sketch) -> &mut Sketch,
}

impl Shape {
    pub(super) fn input(
        &self,
        spec: &'static Spec,
        (rows, cols): (usize, usize),
        seed: u64,
    ) -> Result<Input, gridwave::Error> {
        let size = Size::new(rows, cols, spec.syntax.max_cells)?;
        let cells = vec![spec.plain; rows * cols];
        let mut sketch = Sketch { rows, cols, rng: SplitMix64(seed), size, cells };
        (self.draw)(&mut sketch);
        Ok(Input::new(spec, (rows, cols), &[], sketch.cells).expect("a shape is a valid input"))
    }
}

/// It starts full of the spec's plain cell. Each stroke covers what was there, and strokes chain.
pub struct Sketch {
    pub rows: usize,
    pub cols: usize,
    pub rng: SplitMix64,
    size: Size,
    cells: Vec<u8>,
}

impl Sketch {
    /// Puts `token` on one cell, or on the nearest if the grid is too small to have that one.
    pub fn put(&mut self, token: u8, pos: Pos) -> &mut Self {
        self.cells[pos.row.min(self.rows - 1) * self.cols + pos.col.min(self.cols - 1)] = token;
        self
    }

    /// Puts `token` wherever `is_wanted`.
    pub fn paint(&mut self, token: u8, mut is_wanted: impl FnMut(Pos) -> bool) -> &mut Self {
        for (at, cell) in self.cells.iter_mut().enumerate() {
            if is_wanted(Pos::new(at / self.cols, at % self.cols)) {
                *cell = token;
            }
        }
        self
    }

    /// Puts `token` on about `percent` of the cells.
    pub fn scatter(&mut self, token: u8, percent: usize) -> &mut Self {
        self.cells.iter_mut().filter(|_| self.rng.percent(percent)).for_each(|cell| *cell = token);
        self
    }

    /// Walls that leave one corridor. It starts along the top row, and winds down.
    pub fn snake(&mut self, wall: u8) -> &mut Self {
        let last = self.cols - 1;
        self.paint(wall, |at| at.row % 2 == 1 && at.col != if at.row % 4 == 1 { last } else { 0 })
    }

    /// The walls of a maze, whose rooms lie on the even rows and columns.
    pub fn maze(&mut self, wall: u8) -> &mut Self {
        let corridors = maze(self.size, &mut self.rng);
        self.paint(wall, |at| !corridors.get(at))
    }

    /// Puts `wall` on the rim, and has `draw` fill what is inside, if anything is.
    pub fn walled(&mut self, wall: u8, draw: fn(&mut Self) -> &mut Self) -> &mut Self {
        let (rows, cols) = (self.rows.saturating_sub(2), self.cols.saturating_sub(2));
        let Ok(size) = Size::new(rows, cols, self.cells.len()) else {
            return self.paint(wall, |_| true);
        };
        let cells = vec![self.cells[0]; rows * cols];
        let mut inside = Self { rows, cols, rng: self.rng.clone(), size, cells };
        draw(&mut inside);
        self.rng = inside.rng;
        self.cells.fill(wall);
        for (row, cells) in self.cells.chunks_mut(self.cols).skip(1).zip(inside.cells.chunks(cols))
        {
            row[1..=cols].copy_from_slice(cells);
        }
        self
    }

    pub fn anywhere(&mut self) -> Pos {
        Pos::new(self.rng.below(self.rows), self.rng.below(self.cols))
    }

    pub fn one_of<const N: usize>(&mut self, choices: [usize; N]) -> usize {
        choices[self.rng.below(N)]
    }
}
