//! Distances round barriers, by breadth-first search from the sources' edges.

use super::Field;
use crate::BitGrid;
use crate::connect::day::Level;
use crate::grid::{Moves, ones};

pub(in crate::connect) struct Detour {
    cols: usize,
    levels: Vec<u32>,
}

impl Detour {
    pub(in crate::connect) fn new(sources: &BitGrid, barriers: &BitGrid, moves: Moves) -> Self {
        let (rows, cols, stride) = (sources.rows(), sources.cols(), sources.stride());
        // The gaps that are still closed, with a closed-off row and word on every side. A bit a
        // cell keeps the search's tests in the cache, and the border spares it the edges.
        let width = stride + 2;
        let mut closed = vec![0; (rows + 2) * width];
        let mut levels = vec![u32::NEVER; rows * cols];
        for row in 0..rows {
            let gaps = &mut closed[(row + 1) * width + 1..][..stride];
            for ((gap, source), barrier) in
                gaps.iter_mut().zip(sources.row(row)).zip(barriers.row(row))
            {
                *gap = !(source | barrier);
            }
            gaps[stride - 1] &= sources.last_word_mask();
            ones(sources.row(row)).for_each(|col| levels[row * cols + col] = 0);
        }

        // A cell of the front is its bit in `closed` and its index in `levels`.
        let (mut front, mut next) = (Vec::new(), Vec::new());
        for row in 0..rows {
            for (word, &here) in sources.row(row).iter().enumerate() {
                let at = (row + 1) * width + word + 1;
                let near = |at: usize| closed[at - width] | closed[at] | closed[at + width];
                let beside =
                    near(at) << 1 | near(at - 1) >> 63 | near(at) >> 1 | near(at + 1) << 63;
                let edge = [here & (near(at) | beside)];
                front.extend(ones(&edge).map(|bit| (at * 64 + bit, row * cols + word * 64 + bit)));
            }
        }
        let steps = moves.steps().iter();
        let steps: Vec<(isize, isize)> = steps
            .map(|(down, right)| (down * 64 * width as isize + right, down * cols as isize + right))
            .collect();
        let mut day = 0;
        while !front.is_empty() {
            day += 1;
            for (bit, index) in front.drain(..) {
                for &(bit_step, index_step) in &steps {
                    let (bit, index) =
                        (bit.wrapping_add_signed(bit_step), index.wrapping_add_signed(index_step));
                    if closed[bit / 64] >> (bit % 64) & 1 == 1 {
                        closed[bit / 64] ^= 1 << (bit % 64);
                        levels[index] = day;
                        next.push((bit, index));
                    }
                }
            }
            std::mem::swap(&mut front, &mut next);
        }
        Self { cols, levels }
    }
}

impl Field<u32> for Detour {
    fn rows(&self, visit: &mut dyn FnMut(usize, &[u32])) {
        self.levels
            .chunks_exact(self.cols)
            .enumerate()
            .for_each(|(row, levels)| visit(row, levels));
    }
}
