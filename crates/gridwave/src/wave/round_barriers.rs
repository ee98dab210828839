//! Growth round barriers, in rounds of up to 64 days.
//!
//! Near a barrier the cells must grow a day at a time. That is done in *tiles* that stay in the
//! cache, each with a margin as wide as the round is long, and a tile stops when nothing in it
//! changes. So a coast costs little but along its front.
//!
//! Elsewhere [`grow()`] takes the round in one step. A cell that opens within `s` days is at most
//! `2s` from one that opened `s` days ago or more, and whose diamond of radius `s` is therefore
//! open. That is all that [`grow()`] needs, and it holds if no barrier is within `3s`.

use std::ops::Range;

use fearless_simd::dispatch;

use super::grow;
use crate::grid::{Moves, SetAlgebra};
use crate::{BitGrid, memory, parallel};

/// A tile has at least three rounds' worth of cells each way, so only its neighbours' barriers
/// matter to it.
#[derive(Clone, Copy)]
struct Tiling {
    rows: usize,
    words: usize,
    round: usize,
}

const TILING: Tiling = Tiling { rows: 192, words: 32, round: 64 };

pub(crate) struct BarrierGrowth<'a> {
    barriers: &'a BitGrid,
    moves: Moves,
    tiling: Tiling,
    /// For each row of tiles, whether each is near a barrier.
    is_near: Vec<Vec<bool>>,
}

impl<'a> BarrierGrowth<'a> {
    pub(crate) fn new(barriers: &'a BitGrid, moves: Moves) -> Self {
        Self::tiled(barriers, moves, TILING)
    }

    fn tiled(barriers: &'a BitGrid, moves: Moves, tiling: Tiling) -> Self {
        let (stride, reach) = (barriers.stride(), 3 * tiling.round);
        let columns = Vec::from_iter(barriers.words().chunks(tiling.rows * stride).map(|band| {
            let mut any = memory::zeros::<u64>(stride);
            for row in band.chunks_exact(stride) {
                any.iter_mut().zip(row).for_each(|(any, word)| *any |= word);
            }
            any
        }));
        let is_near = (0..columns.len()).map(|band| {
            let bands = &columns[widened(band..band + 1, 1, columns.len())];
            Vec::from_iter((0..stride).step_by(tiling.words).map(|first| {
                let words = widened(first..first + tiling.words, reach.div_ceil(64), stride);
                bands.iter().any(|any| any[words.clone()].iter().any(|&word| word != 0))
            }))
        });
        Self { barriers, moves, tiling, is_near: is_near.collect() }
    }

    /// [`grow()`], with the same condition, but by moves that keep off the barriers.
    pub(crate) fn grow(&self, from: &BitGrid, days: usize, to: &mut BitGrid) {
        let first = (days - 1) % self.tiling.round + 1;
        self.round(from, first, to);
        let mut spare = None;
        for _ in 0..(days - first) / self.tiling.round {
            let last = spare.get_or_insert_with(|| BitGrid::empty(from.size()));
            std::mem::swap(last, to);
            self.round(last, self.tiling.round, to);
        }
    }

    fn round(&self, from: &BitGrid, days: usize, to: &mut BitGrid) {
        // Filling the tiles would cost more than the day itself.
        if days == 1 {
            grow(from, days, self.moves, to);
            return to.subtract(self.barriers);
        }
        if self.is_near.iter().flatten().any(|is_near| !is_near) {
            grow(from, days, self.moves, to);
        }
        let (Tiling { rows: height, words: width, .. }, stride) = (self.tiling, from.stride());
        to.in_bands(parallel::threads_for(16 * from.words().len()), height, |rows, to| {
            let mut tile = Tile::default();
            let firsts = (0..stride).step_by(width).zip(&self.is_near[rows.start / height]);
            for (first, _) in firsts.filter(|it| *it.1) {
                let words = first..stride.min(first + width);
                let around = widened(rows.clone(), days, from.rows());
                let above = rows.start - around.start;
                tile.load([from, self.barriers], around, words.clone());
                dispatch!(super::level(), _ => tile.grow(days, self.moves));
                for (row, out) in (above..).zip(to.chunks_exact_mut(stride)) {
                    out[words.clone()].copy_from_slice(tile.row(row));
                }
            }
        });
    }
}

fn widened(range: Range<usize>, by: usize, end: usize) -> Range<usize> {
    range.start.saturating_sub(by)..end.min(range.end + by)
}

/// Some words of some rows, with a word of margin on each side and two closed rows at each end.
///
/// The rows are one run of words, so growth leaks from one's end to the next one's start. But it
/// can't cross a whole word of margin within a round.
#[derive(Default)]
struct Tile {
    width: usize,
    open: Vec<u64>,
    next: Vec<u64>,
    passable: Vec<u64>,
}

impl Tile {
    fn load(&mut self, [open, barriers]: [&BitGrid; 2], rows: Range<usize>, words: Range<usize>) {
        self.width = words.len() + 2;
        for cells in [&mut self.open, &mut self.next, &mut self.passable] {
            cells.clear();
            memory::reserve(cells, (rows.len() + 4) * self.width);
            cells.resize((rows.len() + 4) * self.width, 0);
        }
        let around = widened(words.clone(), 1, open.stride());
        let mask = if around.end == open.stride() { open.last_word_mask() } else { u64::MAX };
        let first = 2 * self.width + usize::from(words.start == 0);
        for (row, at) in rows.zip((first..).step_by(self.width)) {
            self.open[at..][..around.len()].copy_from_slice(&open.row(row)[around.clone()]);
            let passable = &mut self.passable[at..][..around.len()];
            passable
                .iter_mut()
                .zip(&barriers.row(row)[around.clone()])
                .for_each(|(it, b)| *it = !b);
            passable[around.len() - 1] &= mask;
        }
    }

    #[inline(always)]
    fn grow(&mut self, days: usize, moves: Moves) {
        let (width, count) = (self.width, self.open.len() - 4 * self.width);
        for _ in 0..days {
            let three = |first: usize| [0, 1, 2].map(|at| &self.open[first + at - 1..][..count]);
            let [above, here, below] = [three(width), three(2 * width), three(3 * width)];
            let passable = &self.passable[2 * width..][..count];
            let (next, mut changed) = (&mut self.next[2 * width..][..count], 0);
            macro_rules! step {
                ($beside:expr) => {
                    for at in 0..count {
                        let [left, middle, right] = [0, 1, 2].map(|side| $beside(side, at));
                        let sideways = middle << 1 | left >> 63 | middle >> 1 | right << 63;
                        next[at] =
                            (above[1][at] | here[1][at] | below[1][at] | sideways) & passable[at];
                        changed |= next[at] ^ here[1][at];
                    }
                };
            }
            match moves {
                Moves::Four => step!(|side: usize, at: usize| here[side][at]),
                Moves::Eight => step!(|side: usize, at: usize| above[side][at]
                    | here[side][at]
                    | below[side][at]),
            }
            if changed == 0 {
                return;
            }
            std::mem::swap(&mut self.open, &mut self.next);
        }
    }

    fn row(&self, row: usize) -> &[u64] {
        &self.open[(row + 2) * self.width + 1..][..self.width - 2]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Pos, reference};

    #[test]
    fn rounds_reach_the_cells_that_a_search_round_the_barriers_does() {
        let mut rng = fastrand::Rng::with_seed(6);
        let small = Tiling { rows: 12, words: 1, round: 4 };
        let past_a_tile = 64 * TILING.words + 1;
        let large = [(TILING, 1, (450, 2600)), (TILING, past_a_tile, (450, 2600))].repeat(3);
        for (tiling, least_cols, most) in [large, vec![(small, 1, (90, 400)); 80]].concat() {
            let (rows, cols) = (rng.usize(1..most.0), rng.usize(least_cols..most.1));
            let moves = if rng.bool() { Moves::Four } else { Moves::Eight };
            let mut anywhere = || Pos::new(rng.usize(..rows), rng.usize(..cols));
            let (springs, corners) = ([(); 4].map(|()| anywhere()), [(); 2].map(|()| anywhere()));
            let (reach, share) = (rng.choice([2, 30, 2000]).unwrap(), rng.u8(..120));
            let is_rough = |at| corners.iter().any(|&it| Moves::Eight.distance(at, it) < reach);
            let is_barrier = |at| is_rough(at) && rng.u8(..) < share && !springs.contains(&at);
            let barriers = BitGrid::from_fn(rows, cols, is_barrier).unwrap();
            let sources = reference::table(rows, cols, |at| springs.contains(&at));
            let opens =
                reference::opening_days(&sources, |at| barriers.get(at), moves == Moves::Eight);
            let open_on = |day: usize| {
                let is_open = |at: Pos| opens[at.row][at.col].is_some_and(|it| it as usize <= day);
                BitGrid::from_fn(rows, cols, is_open).unwrap()
            };
            let growth = BarrierGrowth::tiled(&barriers, moves, tiling);
            for day in [0, tiling.round, rng.usize(1..most.0 / 2)] {
                let days = if rng.bool() { day.max(1) } else { rng.usize(1..=day.max(1)) };
                let (from, expected) = (open_on(day), open_on(day + days));
                crate::wave::on_every_path(|| {
                    let mut grown = barriers.clone();
                    growth.grow(&from, days, &mut grown);
                    assert_eq!(grown, expected, "{springs:?}, day {day} + {days}");
                });
            }
        }
    }
}
