//! The cells of a story, and how they are thinned out to fit a screen.

use gridwave::{BitGrid, Pos};

use crate::message;
use crate::words::WORDS;

/// The time of a cell that waits for ever.
pub const NEVER: u32 = u32::MAX;

/// A story keeps every cell of a grid up to this size, which is more than any contest input.
const MOST_CELLS: usize = 2_500_000;
/// Browsers refuse much longer canvases.
const LONGEST_SIDE: usize = 8192;
/// Shrinking leaves a thin grid this many cells across, so that it still shows something.
const THINNEST: usize = 8;
/// A landmark may take over one block in this many. More is a texture, which would hide all else.
const BLOCKS_FOR_A_LANDMARK: usize = 8;

/// From `time` on, the cell has the story's look number `look`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub time: u32,
    pub look: u8,
    /// The place among the story's pasts of the looks that it has until then; 0 if it only waits.
    pub past: u16,
}

impl Cell {
    /// A cell that has `look` in every frame.
    pub fn always(look: u8) -> Self {
        Self { time: 0, look, past: 0 }
    }

    /// A cell that takes `look` at `time`, or waits for ever if there is none.
    pub fn at(time: Option<u32>, look: u8) -> Self {
        Self { time: time.unwrap_or(NEVER), look, past: 0 }
    }
}

/// When each cell takes which look. The cells are in reading order, and each
/// stands for a block of the input's cells.
#[derive(Clone)]
pub struct Timetable {
    /// The rows and columns of the input.
    pub extent: [usize; 2],
    /// The rows and columns of a block.
    pub block: [usize; 2],
    cells: Vec<Cell>,
    /// Cells that stay in sight however few they are in their block; later ones cover earlier ones.
    pub landmarks: Vec<Cell>,
}

impl Timetable {
    /// A block that leaves few enough cells for a story. It is square unless the grid is thin, and
    /// its shorter side divides its longer.
    pub fn block_for([rows, cols]: [usize; 2]) -> [usize; 2] {
        let mut step = rows.max(cols).div_ceil(LONGEST_SIDE);
        while rows.div_ceil(step) * cols.div_ceil(step) > MOST_CELLS {
            step += 1;
        }
        let short = step.min(rows.min(cols).div_ceil(THINNEST));
        let long = step.next_multiple_of(short);
        if rows < cols { [short, long] } else { [long, short] }
    }

    /// Asks `cell` for each cell of a grid of these rows and columns. Of a grid with more cells than
    /// a story keeps, it asks for the first of each block.
    pub fn from_fn(extent: [usize; 2], cell: impl FnMut(Pos) -> Cell) -> Self {
        Self::sample(extent, Self::block_for(extent), cell)
    }

    /// Asks `cell` for the first cell of each block, in reading order.
    pub fn sample(extent: [usize; 2], block: [usize; 2], cell: impl FnMut(Pos) -> Cell) -> Self {
        let [rows, cols] = [0, 1].map(|axis| (0..extent[axis]).step_by(block[axis]));
        let positions = rows.flat_map(|row| cols.clone().map(move |col| Pos::new(row, col)));
        Self { extent, block, cells: positions.map(cell).collect(), landmarks: Vec::new() }
    }

    /// Keeps `landmark`, which lies on the cells of `grid`, in sight at this and any smaller scale.
    pub fn keep(&mut self, landmark: Cell, grid: &BitGrid) {
        self.landmarks.push(landmark);
        if self.block == [1, 1] {
            return;
        }
        let (mut holds, mut next) = (vec![false; self.cells.len()], Pos::new(0, 0));
        grid.iter().for_each(|pos| {
            // There may be a billion, so divide only on entering a block.
            if pos.row != next.row || pos.col >= next.col {
                holds[self.place(pos)] = true;
                next = Pos::new(pos.row, (pos.col + 1).next_multiple_of(self.block[1]));
            }
        });
        self.widen(landmark, &holds);
    }

    /// Gives `landmark` the blocks that hold any of it, unless they are too many.
    fn widen(&mut self, landmark: Cell, holds: &[bool]) {
        let is_lost = |&place: &usize| holds[place] && self.cells[place] != landmark;
        let lost: Vec<_> = (0..holds.len()).filter(is_lost).collect();
        if lost.len() * BLOCKS_FOR_A_LANDMARK <= holds.len() {
            lost.into_iter().for_each(|place| self.cells[place] = landmark);
        }
    }

    /// Its own rows and columns.
    pub(crate) fn size(&self) -> [usize; 2] {
        [0, 1].map(|axis| self.extent[axis].div_ceil(self.block[axis]))
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.size()[1])
    }

    /// The place among the cells of the one that stands for `pos`.
    pub(crate) fn place(&self, pos: Pos) -> usize {
        pos.row / self.block[0] * self.size()[1] + pos.col / self.block[1]
    }

    /// The time of the last cell that has one.
    pub fn latest(&self) -> u32 {
        self.cells.iter().map(|cell| cell.time).filter(|&time| time != NEVER).max().unwrap_or(0)
    }

    /// Says so, in the message `id`, if each thing that is drawn stands for several cells.
    pub(crate) fn scaling_note(&self, id: &'static str) -> Option<String> {
        let [rows, cols] = [0, 1].map(|axis| self.block[axis].min(self.extent[axis]));
        (rows * cols > 1).then(|| message!(WORDS, id, rows = rows, cols = cols).into())
    }

    /// Merges blocks of `steps` rows and columns. A block takes after its median cell: unlike a
    /// fixed corner, that does not turn a fine pattern into its one half.
    pub(crate) fn shrunk(&self, steps: [usize; 2]) -> Self {
        let size = self.size();
        let [down, across] = [0, 1].map(|axis| steps[axis].min(size[axis].div_ceil(THINNEST)));
        if down * across == 1 {
            return self.clone();
        }
        let (mut cells, mut block) = (Vec::new(), Vec::new());
        let mut holders = vec![Vec::new(); self.landmarks.len()];
        for band in self.cells.chunks(down * size[1]) {
            for left in (0..size[1]).step_by(across) {
                let cols = left..size[1].min(left + across);
                block.clear();
                block.extend(band.chunks(size[1]).flat_map(|row| &row[cols.clone()]).copied());
                for (holds, landmark) in holders.iter_mut().zip(&self.landmarks) {
                    holds.push(block.contains(landmark));
                }
                let middle = block.len() / 2;
                cells.push(*block.select_nth_unstable(middle).1);
            }
        }
        let block = [self.block[0] * down, self.block[1] * across];
        let mut shrunk =
            Self { extent: self.extent, block, cells, landmarks: self.landmarks.clone() };
        for (&landmark, holds) in self.landmarks.iter().zip(&holders) {
            shrunk.widen(landmark, holds);
        }
        shrunk
    }
}
