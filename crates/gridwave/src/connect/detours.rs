//! Distances for four moves, a word of cells at a time, by *Hadlock's algorithm*.
//!
//! The search starts at one end, its *origin*. A step either goes towards the other, its *target*,
//! or is a *detour* away from it, which takes one more step to make up for. So the fewest detours
//! make the shortest route. All that is reached without a further detour is a flood in set
//! directions, which carries do for 64 cells at once. And the search keeps to an ellipse round the
//! two ends.
//!
//! ```text
//! open cells     detours from B
//!  . . . . .     1 1 1 1 2
//!  A . X B .     1 1 X 0 1      from A to B is 3 steps, and twice 1 more
//! ```
//!
//! The counts of neighbours differ by at most 1, so their parity tells which is nearer the origin.

use crate::wave::{leftwards, rightwards};
use crate::{BitGrid, Pos, memory};

/// Each end is tried as the origin for one visit in so many words.
const WORDS_A_TRIAL_VISIT: usize = if cfg!(test) { 4 } else { 32 };

/// Searches from the better of the two ends, until it has the other.
pub(super) fn search(open: &BitGrid, [start, goal]: [Pos; 2]) -> Detours {
    // Both ends need as many detours. Those that lead out of a pocket cost little from inside it,
    // but from outside each floods on over the whole ellipse.
    let [from_start, from_goal] = [[start, goal], [goal, start]].map(|[origin, target]| {
        let mut detours = Detours::new(open, origin, target);
        detours.search(open, open.words().len() / WORDS_A_TRIAL_VISIT);
        detours
    });
    let mut detours = std::cmp::max_by_key(from_start, from_goal, |it| it.count);
    detours.search(open, usize::MAX);
    detours
}

pub(super) struct Detours {
    pub(super) target: Pos,
    reached: BitGrid,
    odd: BitGrid,
    /// The count of the cells that are being reached.
    count: usize,
    /// The cells to try with that count, and with one more.
    now: Vec<Cells>,
    later: Vec<Cells>,
}

/// Some cells of one word.
#[derive(Clone, Copy)]
struct Cells {
    row: u32,
    word: u32,
    bits: u64,
}

impl Detours {
    fn new(open: &BitGrid, origin: Pos, target: Pos) -> Self {
        let [reached, odd] = [(); 2].map(|()| BitGrid::empty(open.size()));
        let Pos { row, col } = origin;
        let now = vec![Cells { row: row as u32, word: (col / 64) as u32, bits: 1 << (col % 64) }];
        Self { target, reached, odd, count: 0, now, later: Vec::new() }
    }

    /// Counts the detours of every cell that has no more of them than the target, but pauses after
    /// about so many `visits` to words.
    fn search(&mut self, open: &BitGrid, mut visits: usize) {
        let mut seeds = Vec::new();
        while visits > 0 {
            if self.now.is_empty() {
                if self.later.is_empty() || self.reached.get(self.target) {
                    return;
                }
                std::mem::swap(&mut self.now, &mut self.later);
                self.count += 1;
            }
            std::mem::swap(&mut seeds, &mut self.now);
            visits = visits.saturating_sub(seeds.len());
            seeds.drain(..).for_each(|cells| self.spread(open, cells));
        }
    }

    /// Reaches what it can of the `cells`, and of their word from there.
    #[inline(always)]
    fn spread(&mut self, open: &BitGrid, cells: Cells) {
        let (Cells { row, word, .. }, stride, target) = (cells, open.stride(), self.target);
        let (at, first_col) = (row as usize * stride + word as usize, 64 * word as usize);
        let (words, reached) = (open.words(), self.reached.words_mut());
        let free = words[at] & !reached[at];
        if cells.bits & free == 0 {
            return;
        }
        let from =
            |col: usize| u64::MAX.unbounded_shl(col.saturating_sub(first_col).min(64) as u32);
        let new = rightwards(cells.bits, free & !from(target.col + 1))
            | leftwards(cells.bits, free & from(target.col));
        reached[at] |= new;
        if self.count % 2 == 1 {
            self.odd.words_mut()[at] |= new;
        }
        let mut offer = |cells: Cells, at: usize, is_detour: bool| {
            if cells.bits != 0 && cells.bits & words[at] & !reached[at] != 0 {
                memory::push(if is_detour { &mut self.later } else { &mut self.now }, cells);
            }
        };
        offer(Cells { bits: new << 1 | new >> 1, ..cells }, at, true);
        if row > 0 {
            offer(Cells { row: row - 1, word, bits: new }, at - stride, row as usize <= target.row);
        }
        if row as usize + 1 < open.rows() {
            offer(Cells { row: row + 1, word, bits: new }, at + stride, row as usize >= target.row);
        }
        if word > 0 {
            offer(Cells { row, word: word - 1, bits: new << 63 }, at - 1, first_col <= target.col);
        }
        if word as usize + 1 < stride {
            let is_away = first_col + 63 >= target.col;
            offer(Cells { row, word: word + 1, bits: new >> 63 }, at + 1, is_away);
        }
    }

    /// Whether a shortest route from the origin may come to `here` from its neighbour `last`.
    pub(super) fn comes_from(&self, here: Pos, last: Pos) -> bool {
        let to_go = |at: Pos| at.row.abs_diff(self.target.row) + at.col.abs_diff(self.target.col);
        let is_detour = to_go(last) < to_go(here);
        self.reached.get(last) && is_detour == (self.odd.get(last) != self.odd.get(here))
    }
}
