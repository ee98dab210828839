//! Between values and bits, 64 cells at a time.

use fearless_simd::{dispatch, prelude::*, u8x64};

use super::BitGrid;
use crate::Pos;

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
        dispatch!(crate::simd::level(), simd => pack(simd, values, is_set, row, col));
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
pub fn bitmask<S: Simd>(simd: S, holds: impl Fn(usize) -> bool) -> u64 {
    let mut bytes = [0; 64];
    for (lane, byte) in bytes.iter_mut().enumerate() {
        *byte = if holds(lane) { u8::MAX } else { 0 };
    }
    u8x64::from_slice(simd, &bytes).simd_eq(u8::MAX).to_bitmask()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_changes_its_own_cells_and_no_others() {
        crate::testing::on_every_path(|| {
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
}
