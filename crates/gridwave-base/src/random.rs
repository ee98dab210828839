//! The random generator behind generated inputs and local search.
//!
//! Generated inputs are pinned by hash, so nothing here may change what it returns. That is why it
//! is ours: a library's generator may change its numbers from one version to the next.

use crate::Pos;
use crate::grid::Size;

/// It holds its seed, and works in 64 bits throughout so that every platform draws the same
/// numbers.
#[derive(Clone)]
pub struct SplitMix64(pub u64);

impl SplitMix64 {
    /// A number in `0..bound`: the high word of a random word times `bound`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = self.0;
        mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^= mixed >> 31;
        ((u128::from(mixed) * bound as u128) >> 64) as usize
    }

    /// True `chance` times in a hundred.
    #[inline]
    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    #[inline]
    pub fn pos(&mut self, size: Size) -> Pos {
        Pos::new(self.below(size.rows), self.below(size.cols))
    }

    /// Moves a fair choice of `count` items to the front, by the first steps of a Fisher–Yates
    /// shuffle.
    pub fn partial_shuffle<T>(&mut self, items: &mut [T], count: usize) {
        for chosen in 0..count.min(items.len()) {
            items.swap(chosen, chosen + self.below(items.len() - chosen));
        }
    }
}
