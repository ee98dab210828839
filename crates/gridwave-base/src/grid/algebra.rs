//! Grids as sets, a word at a time.

use super::{BitGrid, Size};

/// Both grids must have one size. It is a trait so that it stays out of the public API.
pub trait SetAlgebra {
    /// Adds the cells of `other`.
    fn unite(&mut self, other: &Self);
    /// Keeps only the cells that `other` has too.
    fn intersect(&mut self, other: &Self);
    /// Takes away the cells of `other`.
    fn subtract(&mut self, other: &Self);
    /// Drops all columns but the first `cols`, of which there must be at least one.
    fn crop(&mut self, cols: usize);
}

impl SetAlgebra for BitGrid {
    fn unite(&mut self, other: &Self) {
        combine(self, other, |these, those| these | those);
    }

    fn intersect(&mut self, other: &Self) {
        combine(self, other, |these, those| these & those);
    }

    fn subtract(&mut self, other: &Self) {
        combine(self, other, |these, those| these & !those);
    }

    fn crop(&mut self, cols: usize) {
        let mut kept = Self::empty(Size { rows: self.rows(), cols });
        let (stride, last) = (kept.stride(), kept.last_word_mask());
        for row in 0..self.rows() {
            kept.row_mut(row).copy_from_slice(&self.row(row)[..stride]);
            kept.row_mut(row)[stride - 1] &= last;
        }
        *self = kept;
    }
}

fn combine(grid: &mut BitGrid, other: &BitGrid, rule: impl Fn(u64, u64) -> u64) {
    assert_eq!(grid.size(), other.size());
    grid.words_mut().iter_mut().zip(other.words()).for_each(|(it, &that)| *it = rule(*it, that));
}
