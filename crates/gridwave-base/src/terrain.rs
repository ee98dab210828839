//! Patterns that the generators of lakes and gardens share.
//!
//! Generated inputs are pinned by hash: nothing here may change what it returns.

use crate::grid::{Moves, Size};
use crate::random::SplitMix64;
use crate::{BitGrid, Pos};

/// The corridors of a depth-first maze whose rooms lie on the even rows and columns.
pub fn maze(size: Size, rng: &mut SplitMix64) -> BitGrid {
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
        let room = unseen[rng.below(unseen.len())];
        open.set(Pos::new((here.row + room.row) / 2, (here.col + room.col) / 2), true);
        open.set(room, true);
        path.push(room);
    }
    open
}

/// How many cells lie between `pos` and the nearest edge.
pub fn depth(size: Size, pos: Pos) -> usize {
    pos.row.min(pos.col).min(size.rows - 1 - pos.row).min(size.cols - 1 - pos.col)
}

/// One corridor that winds from the top left corner to the middle.
pub fn spiral(size: Size) -> BitGrid {
    BitGrid::pattern(size, |pos| {
        let ring = depth(size, pos);
        // Below its top left corner, each open ring has a wall and each wall has a door.
        let flipped = pos.col == ring && pos.row == ring + 1 && ring + 1 < size.cols - ring;
        ring.is_multiple_of(2) != flipped
    })
}
