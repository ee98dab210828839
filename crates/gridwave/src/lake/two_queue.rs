//! One queue melts the ice, and one moves a swan. Neither ever starts over: each keeps, for
//! tomorrow, the cells at which it had to stop today. So each handles a cell once, in O(cells)
//! time.
//!
//! The *shore* is the cells that became water last; only their neighbours can melt next. The swan
//! swims as far as it can, and keeps the ice that *blocked* it.
//!
//! ```text
//!          0 1 2 3 4 5 6 7    shore    blocked
//! day 0    L X X X X . X L    0 5 7    1
//! day 1    L . X X . . . L    1 4 6    2
//! day 2    L . . . . . . L    2 3               the swim from 2 reaches the other swan
//! ```

use std::collections::VecDeque;

use gridwave_base::memory;

use super::Lake;
use crate::grid::Moves;
use crate::{BitGrid, Pos};

pub(super) fn meeting_day(lake: &Lake) -> u32 {
    let [swan, mate] = lake.swans();
    let bytes = size_of::<Pos>() as u64 * lake.water().count() as u64;
    memory::foresee(bytes, || "a queue of all the water".into(), "use the fast method");
    let mut water = lake.water().clone();
    let mut shore: VecDeque<Pos> = water.iter().collect();
    let mut seen = BitGrid::empty(water.size());
    seen.set(swan, true);
    let mut swims = VecDeque::from([swan]);
    let mut day = 0;
    loop {
        swims = swim(&water, swims, &mut seen);
        if seen.get(mate) {
            return day;
        }
        melt(&mut water, &mut shore);
        day += 1;
    }
}

/// Swims as far as today's water goes, and returns the ice that was in the way.
/// That ice touches water, so all of it will have melted by tomorrow.
fn swim(water: &BitGrid, mut swims: VecDeque<Pos>, seen: &mut BitGrid) -> VecDeque<Pos> {
    let mut blocked = VecDeque::new();
    while let Some(here) = swims.pop_front() {
        for next in water.size().neighbours(here, Moves::Four) {
            if !seen.get(next) {
                seen.set(next, true);
                if water.get(next) { swims.push_back(next) } else { blocked.push_back(next) }
            }
        }
    }
    blocked
}

/// Melts the ice next to the shore, which then is the new shore.
fn melt(water: &mut BitGrid, shore: &mut VecDeque<Pos>) {
    // Ice that melts today joins the queue, but must not melt its own neighbours until tomorrow.
    for _ in 0..shore.len() {
        let Some(here) = shore.pop_front() else { break };
        for next in water.size().neighbours(here, Moves::Four) {
            if !water.get(next) {
                water.set(next, true);
                shore.push_back(next);
            }
        }
    }
}
