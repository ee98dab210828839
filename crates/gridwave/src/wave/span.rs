//! Between values and bits, 64 cells at a time.

use fearless_simd::{dispatch, prelude::*, u8x64};

use crate::{BitGrid, Pos};

impl BitGrid {
    /// Overwrites the cells from `start` rightwards: one for each value, set if `is_set` holds.
    /// A simple `is_set` is vectorised, so this is the fast way to fill a grid.
    ///
    /// # Panics
    /// If the span runs off the grid.
    pub fn set_span<T: Copy>(&mut self, start: Pos, values: &[T], is_set: impl Fn(T) -> bool) {
        let fits = start.row < self.rows() && values.len() <= self.cols().saturating_sub(start.col);
        assert!(fits, "the span runs off the grid");
        let (row, col) = (self.row_mut(start.row), start.col);
        dispatch!(super::level(), simd => pack(simd, values, is_set, row, col));
    }

    /// The grid with its rows as columns.
    pub fn transposed(&self) -> Self {
        let size = crate::grid::Size { rows: self.cols(), cols: self.rows() };
        let mut turned = Self::empty(size);
        for top in (0..self.rows()).step_by(64) {
            for word in 0..self.stride() {
                let mut block = [0; 64];
                for (bits, row) in block.iter_mut().zip(top..self.rows()) {
                    *bits = self.row(row)[word];
                }
                transpose(&mut block);
                for (bits, row) in block.into_iter().zip(word * 64..size.rows) {
                    turned.row_mut(row)[top / 64] = bits;
                }
            }
        }
        turned
    }
}

#[inline(always)]
fn pack<S: Simd, T: Copy>(
    simd: S,
    values: &[T],
    is_set: impl Fn(T) -> bool,
    row: &mut [u64],
    start: usize,
) {
    let (head, rest) = values.split_at(values.len().min(start.wrapping_neg() % 64));
    let (whole, tail) = rest.as_chunks::<64>();
    let first_whole = start.div_ceil(64);
    for (word, chunk) in row[first_whole..].iter_mut().zip(whole) {
        *word = bitmask(simd, |lane| is_set(chunk[lane]));
    }
    for (part, from) in [(head, start), (tail, (first_whole + whole.len()) * 64)] {
        for (col, &value) in (from..).zip(part) {
            let word = &mut row[col / 64];
            *word = *word & !(1 << (col % 64)) | u64::from(is_set(value)) << (col % 64);
        }
    }
}

/// The word whose bits say where `holds` does, in a form that the compiler vectorises.
#[inline(always)]
pub(crate) fn bitmask<S: Simd>(simd: S, holds: impl Fn(usize) -> bool) -> u64 {
    let mut bytes = [0; 64];
    for (lane, byte) in bytes.iter_mut().enumerate() {
        *byte = if holds(lane) { u8::MAX } else { 0 };
    }
    u8x64::from_slice(simd, &bytes).simd_eq(u8::MAX).to_bitmask()
}

/// Transposes 64×64 bits by swapping ever smaller off-diagonal squares.
fn transpose(block: &mut [u64; 64]) {
    let mut low_halves = u64::MAX;
    for side in [32, 16, 8, 4, 2, 1] {
        low_halves ^= low_halves << side;
        for pair in block.chunks_exact_mut(2 * side) {
            let (upper, lower) = pair.split_at_mut(side);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differ = (*upper >> side ^ *lower) & low_halves;
                *upper ^= differ << side;
                *lower ^= differ;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_changes_its_own_cells_and_no_others() {
        crate::wave::on_every_path(|| {
            let mut rng = fastrand::Rng::with_seed(1);
            for _ in 0..500 {
                let cols = rng.usize(1..300);
                let mut grid = BitGrid::from_fn(2, cols, |_| rng.bool()).unwrap();
                let start = Pos::new(rng.usize(..2), rng.usize(..cols));
                let values: Vec<i32> =
                    (0..rng.usize(..=cols - start.col)).map(|_| rng.i32(..)).collect();
                let mut expected = grid.clone();
                for (col, &value) in (start.col..).zip(&values) {
                    expected.set(Pos::new(start.row, col), value > 0);
                }
                grid.set_span(start, &values, |value| value > 0);
                assert_eq!(grid, expected);
            }
        });
    }

    #[test]
    fn transposing_swaps_rows_and_columns() {
        let mut rng = fastrand::Rng::with_seed(2);
        for (rows, cols) in [(1, 1), (63, 65), (64, 64), (130, 7), (129, 200)] {
            let grid = BitGrid::from_fn(rows, cols, |_| rng.bool()).unwrap();
            let expected = BitGrid::from_fn(cols, rows, |at| grid.get(Pos::new(at.col, at.row)));
            assert_eq!(grid.transposed(), expected.unwrap());
        }
    }
}
