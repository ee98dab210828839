//! A grid of one bit a cell (a *bitboard*), so that one word holds 64 cells of a row.
//!
//! The leftmost cell is the lowest bit. So `<<` moves cells to the right, and so does the carry of
//! a sum. The drawings in this crate show bits as cells lie: the lowest on the left.
//!
//! ```text
//! row         . . X . X X     `.` is a set cell
//! word        1 1 0 1 0 0
//! word << 1   0 1 1 0 1 0     for each cell, the cell to its left
//! their XOR   1 0 1 1 1 0     where a run starts or has just ended
//! ```

use std::fmt;
use std::ops::Range;

use super::Size;
use crate::{Error, Pos, limits, memory, parallel};

/// A set of cells in a grid, at one bit a cell.
///
/// ```
/// # use gridwave_base as gridwave;
/// use gridwave::{BitGrid, Pos};
///
/// let mut land = BitGrid::new(2, 3)?;
/// land.set(Pos::new(0, 1), true);
/// land.set_span(Pos::new(1, 0), &[7, 0, 9], |height| height > 0);
/// assert_eq!(land.count(), 3);
/// assert!(land.get(Pos::new(1, 2)));
/// # Ok::<(), gridwave::Error>(())
/// ```
#[derive(PartialEq, Eq, Hash)]
pub struct BitGrid {
    size: Size,
    /// Words a row. Column `c` is bit `c % 64` of word `c / 64`; bits past the last column are 0.
    stride: usize,
    words: Vec<u64>,
}

impl BitGrid {
    /// The most cells that a grid may have.
    pub const MAX_CELLS: usize = 4_000_000_000;
    /// The most rows, and the most columns, that a grid may have.
    pub const MAX_SIDE: usize = limits::MAX_SIDE;

    /// A grid with no cell set. Its memory is not touched until cells are.
    ///
    /// # Errors
    /// If a side is 0, if the grid is past [`Self::MAX_CELLS`] or [`Self::MAX_SIDE`], or if memory
    /// runs out.
    pub fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        Size::new(rows, cols, Self::MAX_CELLS).and_then(Self::try_empty)
    }

    /// A grid of the cells for which `is_set` holds, asked in reading order.
    ///
    /// # Errors
    /// As for [`Self::new`].
    pub fn from_fn(
        rows: usize,
        cols: usize,
        is_set: impl FnMut(Pos) -> bool,
    ) -> Result<Self, Error> {
        Ok(Self::new(rows, cols)?.painted(is_set))
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.size.rows
    }

    /// The number of columns.
    #[inline]
    pub fn cols(&self) -> usize {
        self.size.cols
    }

    /// Whether the cell is set; false off the grid.
    #[inline]
    pub fn get(&self, pos: Pos) -> bool {
        self.size.contains(pos)
            && self.words[pos.row * self.stride + pos.col / 64] >> (pos.col % 64) & 1 == 1
    }

    /// Sets or clears the cell.
    ///
    /// # Panics
    /// If `pos` is off the grid.
    #[inline]
    pub fn set(&mut self, pos: Pos, value: bool) {
        assert!(self.size.contains(pos), "the position is off the grid");
        let word = &mut self.words[pos.row * self.stride + pos.col / 64];
        *word = *word & !(1 << (pos.col % 64)) | u64::from(value) << (pos.col % 64);
    }

    /// The number of cells that are set.
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The cells that are set, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Pos> {
        (0..self.rows()).flat_map(|row| ones(self.row(row)).map(move |col| Pos::new(row, col)))
    }
}

/// The words themselves, for kernels.
#[doc(hidden)]
impl BitGrid {
    pub fn empty(size: Size) -> Self {
        Self::try_empty(size).unwrap_or_else(|error| memory::give_up(error))
    }

    fn try_empty(size: Size) -> Result<Self, Error> {
        Ok(Self::from_words(size, memory::try_zeros(size.rows * size.cols.div_ceil(64))?))
    }

    pub fn pattern(size: Size, is_set: impl FnMut(Pos) -> bool) -> Self {
        Self::empty(size).painted(is_set)
    }

    fn painted(mut self, mut is_set: impl FnMut(Pos) -> bool) -> Self {
        self.size.positions().for_each(|pos| self.set(pos, is_set(pos)));
        self
    }

    /// Takes whole rows of words, in which the bits past the last column must be 0.
    pub fn from_words(size: Size, words: Vec<u64>) -> Self {
        let stride = size.cols.div_ceil(64);
        assert_eq!(words.len(), size.rows * stride);
        Self { size, stride, words }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn stride(&self) -> usize {
        self.stride
    }

    /// The bits of a row's last word that are cells.
    #[inline]
    pub fn last_word_mask(&self) -> u64 {
        u64::MAX >> (self.stride * 64 - self.size.cols)
    }

    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.words
    }

    #[inline]
    pub fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    /// Has `fill` write stretches of rows side by side. It is given their numbers and their words.
    pub fn in_parallel(&mut self, fill: impl Fn(Range<usize>, &mut [u64]) + Sync) {
        let threads = parallel::threads_for(8 * self.words.len());
        self.in_bands(threads, self.rows().div_ceil(threads), fill);
    }

    /// The same, on so many `threads`, for bands of a set `height`.
    pub fn in_bands(
        &mut self,
        threads: usize,
        height: usize,
        fill: impl Fn(Range<usize>, &mut [u64]) + Sync,
    ) {
        let stride = self.stride;
        parallel::each(
            threads,
            self.words.chunks_mut(height * stride).enumerate(),
            |(at, words)| {
                fill(at * height..at * height + words.len() / stride, words);
            },
        );
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.stride..][..self.stride]
    }

    #[inline]
    pub fn row_mut(&mut self, row: usize) -> &mut [u64] {
        &mut self.words[row * self.stride..][..self.stride]
    }
}

/// The places of the set bits, lowest first.
#[inline]
pub fn ones(words: &[u64]) -> impl Iterator<Item = usize> {
    words.iter().enumerate().flat_map(|(index, &word)| {
        let mut rest = word;
        std::iter::from_fn(move || {
            let bit = (rest != 0).then(|| rest.trailing_zeros())?;
            rest &= rest - 1;
            Some(index * 64 + bit as usize)
        })
    })
}

impl Clone for BitGrid {
    fn clone(&self) -> Self {
        Self { words: memory::copy(&self.words), ..*self }
    }
}

impl fmt::Debug for BitGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "BitGrid({}×{}, {} set)", self.rows(), self.cols(), self.count())
    }
}
