//! Turning a grid on its side, 64×64 cells at a time.
//!
//! To transpose a square, swap its top right quarter with its bottom left one, and then transpose
//! each quarter. Masks and shifts do a step for all the squares of one size at once, so 64×64 bits
//! take six steps.
//!
//! ```text
//! a b c d      a b i j      a e i m
//! e f g h      e f m n      b f j n
//! i j k l  ->  c d k l  ->  c g k o
//! m n o p      g h o p      d h l p
//! ```

use super::{BitGrid, Size};

impl BitGrid {
    /// The grid with its rows as columns.
    pub fn transposed(&self) -> Self {
        let size = Size { rows: self.cols(), cols: self.rows() };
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
    use crate::{BitGrid, Pos};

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
