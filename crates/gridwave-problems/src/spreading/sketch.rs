//! A grid to draw a generated input on.
//!
//! Generated inputs are pinned by hash: nothing here may change what it draws.

use gridwave::Pos;
use gridwave_base::grid::Size;
use gridwave_base::random::SplitMix64;
use gridwave_base::terrain::maze;

use super::pieces::Pieces;

/// At every size that a contest allows, it must leave a grid that a contest could have.
pub type Draw = fn(&mut Sketch) -> &mut Sketch;

/// It starts full of the spec's plain cell. Each stroke covers what was there, and strokes chain.
pub struct Sketch {
    pub rows: usize,
    pub cols: usize,
    pub rng: SplitMix64,
    /// Which of the input's layers or grids this is, from 0, and how many there are.
    pub sheet: usize,
    pub sheets: usize,
    /// The problem's own number of the header. A drawing chooses it, unless it was asked for.
    pub number: Option<usize>,
    size: Size,
    cells: Vec<u8>,
}

impl Sketch {
    pub(super) fn new(size: Size, rng: SplitMix64, plain: u8) -> Self {
        let (rows, cols) = size.sides();
        let cells = vec![plain; rows * cols];
        Self { rows, cols, rng, sheet: 0, sheets: 1, number: None, size, cells }
    }

    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// The bottom right cell.
    pub fn last(&self) -> Pos {
        Pos::new(self.rows - 1, self.cols - 1)
    }

    pub fn fill(&mut self, token: u8) -> &mut Self {
        self.paint(token, |_| true)
    }

    /// Puts `token` on `count` cells that hold `old`, chosen at random; or on all, if they are fewer.
    pub fn sprinkle(&mut self, token: u8, count: usize, old: u8) -> &mut Self {
        let mut free = Vec::from_iter((0..self.cells.len()).filter(|&it| self.cells[it] == old));
        for _ in 0..count.min(free.len()) {
            self.cells[free.swap_remove(self.rng.below(free.len()))] = token;
        }
        self
    }

    /// Of the cells that are not token 0, leaves only the largest piece.
    pub fn keep_largest_piece(&mut self) -> &mut Self {
        let pieces = Pieces::of_cells((self.rows, self.cols), &self.cells);
        let largest = (1..=pieces.count()).max_by_key(|&piece| pieces.size(piece));
        let cols = self.cols;
        self.paint(0, |at| Some(pieces.at(at.row * cols + at.col)) != largest)
    }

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
    pub fn walled(&mut self, wall: u8, draw: Draw) -> &mut Self {
        self.framed(wall, usize::MAX, draw)
    }

    /// The same, with a wall so thick above and to the left that the inside has no longer `side`.
    pub fn framed(&mut self, wall: u8, side: usize, draw: Draw) -> &mut Self {
        let [rows, cols] = [self.rows, self.cols].map(|it| it.saturating_sub(2).min(side));
        let Ok(size) = Size::new(rows, cols, self.cells.len()) else { return self.fill(wall) };
        let inside = self.on_another(size, draw);
        let (top, left) = (self.rows - 1 - rows, self.cols - 1 - cols);
        self.cells.fill(wall);
        for (row, cells) in self.cells.chunks_mut(self.cols).skip(top).zip(inside.chunks(cols)) {
            row[left..left + cols].copy_from_slice(cells);
        }
        self
    }

    /// Has `draw` fill the grid with rows for columns.
    pub fn transposed(&mut self, draw: Draw) -> &mut Self {
        let (rows, cols) = (self.rows, self.cols);
        let size = Size::new(cols, rows, rows * cols).expect("it has as many cells");
        let turned = self.on_another(size, draw);
        self.cells = (0..rows * cols).map(|at| turned[at % cols * rows + at / cols]).collect();
        self
    }

    fn on_another(&mut self, size: Size, draw: Draw) -> Vec<u8> {
        let mut other = Self::new(size, self.rng.clone(), self.cells[0]);
        draw(&mut other);
        self.rng = other.rng;
        other.cells
    }

    pub fn anywhere(&mut self) -> Pos {
        Pos::new(self.rng.below(self.rows), self.rng.below(self.cols))
    }

    pub fn one_of<const N: usize>(&mut self, choices: [usize; N]) -> usize {
        choices[self.rng.below(N)]
    }
}
