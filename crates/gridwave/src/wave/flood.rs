//! All the cells that are linked to one, a word at a time.

use crate::grid::Moves;
use crate::{BitGrid, Pos, memory};

/// The `open` cells that are linked to `start`.
pub(crate) fn flood(open: &BitGrid, start: Pos, moves: Moves) -> BitGrid {
    let mut patch = BitGrid::empty(open.size());
    let (rows, stride) = (open.rows(), open.stride());
    let mut seeds = vec![(start.row as u32, (start.col / 64) as u32, 1 << (start.col % 64))];
    let mut waiting = Vec::new();
    while !seeds.is_empty() {
        let (open, reached) = (open.words(), patch.words_mut());
        for (row, word, bits) in seeds.drain(..) {
            // On along the row first, since that is how the words lie in memory.
            let (row, first) = (row as usize, word as usize);
            let mut stack = [Some((first, bits)), None];
            while let Some((word, bits)) = stack.iter_mut().find_map(Option::take) {
                let at = row * stride + word;
                let free = open[at] & !reached[at];
                if free & bits == 0 {
                    continue;
                }
                let new = if free == u64::MAX {
                    free
                } else {
                    leftwards(bits, free) | rightwards(bits, free)
                };
                reached[at] |= new;
                let mut offer = |row: usize, word: usize, bits: u64| {
                    let at = row.wrapping_mul(stride).wrapping_add(word);
                    if row < rows && word < stride && open[at] & !reached[at] & bits != 0 {
                        memory::push(&mut waiting, (row as u32, word as u32, bits));
                    }
                };
                for row in [row.wrapping_sub(1), row + 1] {
                    if moves == Moves::Four {
                        offer(row, word, new);
                    } else {
                        offer(row, word, new << 1 | new | new >> 1);
                        offer(row, word.wrapping_sub(1), new << 63);
                        offer(row, word + 1, new >> 63);
                    }
                }
                if new & 1 == 1 && (1..=first).contains(&word) {
                    stack[0] = Some((word - 1, 1 << 63));
                }
                if new >> 63 == 1 && (first..stride - 1).contains(&word) {
                    stack[1] = Some((word + 1, 1));
                }
            }
        }
        std::mem::swap(&mut seeds, &mut waiting);
    }
    patch
}

/// The cells of `open` from each seed to the right end of its run, which a sum carries it to.
///
/// ```text
/// open                 0 1 1 1 0 1 1
/// seeds                0 0 1 0 0 0 0
/// their sum            0 1 0 0 1 1 1
/// open, and changed    0 0 1 1 0 0 0
/// ```
#[inline(always)]
pub(crate) fn rightwards(seeds: u64, open: u64) -> u64 {
    (open.wrapping_add(seeds & open) ^ open | seeds) & open
}

/// The same to the left end. No carry runs that way, so the reach doubles six times.
#[inline(always)]
pub(crate) fn leftwards(seeds: u64, mut open: u64) -> u64 {
    let mut reached = seeds & open;
    if reached >> 1 & open & !reached != 0 {
        for reach in [1, 2, 4, 8, 16, 32] {
            reached |= reached >> reach & open;
            open &= open >> reach;
        }
    }
    reached
}
