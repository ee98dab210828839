//! Seeded chance and patterns that the generators share.
//!
//! Generated inputs are pinned by hash: nothing here may change what it returns.

use crate::grid::{Moves, Size};
use crate::{BitGrid, Pos};

/// SplitMix64, in 64-bit arithmetic throughout so that every platform draws the same numbers.
pub(crate) struct Dice(pub(crate) u64);

impl Dice {
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut mixed = self.0;
        mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^= mixed >> 31;
        ((u128::from(mixed) * bound as u128) >> 64) as usize
    }

    pub(crate) fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub(crate) fn pos(&mut self, size: Size) -> Pos {
        Pos::new(self.below(size.rows), self.below(size.cols))
    }

    /// Moves a fair choice of `count` items to the front.
    pub(crate) fn choose<T>(&mut self, items: &mut [T], count: usize) {
        for chosen in 0..count.min(items.len()) {
            items.swap(chosen, chosen + self.below(items.len() - chosen));
        }
    }
}

/// The corridors of a depth-first maze whose rooms lie on the even rows and columns.
pub(crate) fn maze(size: Size, dice: &mut Dice) -> BitGrid {
    let mut open = BitGrid::empty(size);
    let mut path = vec![Pos::new(0, 0)];
    open.set(path[0], true);
    let mut unseen = Vec::new();
    while let Some(&here) = path.last() {
        let steps = Moves::Four.steps().iter();
        let rooms = steps.filter_map(|&(down, right)| size.step(here, (2 * down, 2 * right)));
        unseen.clear();
        unseen.extend(rooms.filter(|&room| !open.get(room)));
        if unseen.is_empty() {
            path.pop();
            continue;
        }
        let room = unseen[dice.below(unseen.len())];
        open.set(Pos::new((here.row + room.row) / 2, (here.col + room.col) / 2), true);
        open.set(room, true);
        path.push(room);
    }
    open
}

/// How many cells lie between `pos` and the nearest edge.
pub(crate) fn depth(size: Size, pos: Pos) -> usize {
    pos.row.min(pos.col).min(size.rows - 1 - pos.row).min(size.cols - 1 - pos.col)
}

/// One corridor that winds from the top left corner to the middle.
pub(crate) fn spiral(size: Size) -> BitGrid {
    BitGrid::pattern(size, |pos| {
        let ring = depth(size, pos);
        // Below its top left corner, each open ring has a wall and each wall has a door.
        let flipped = pos.col == ring && pos.row == ring + 1 && ring + 1 < size.cols - ring;
        ring.is_multiple_of(2) != flipped
    })
}
