//! The exact search of one region, dealt out to shards and threads.
//!
//! The numbered placements are cut into equal *units*. Shards take them in turn, so that each gets
//! its share of the easy and the hard ones, and a shard's threads take its units as they come free.
//!
//! ```text
//! unit     0 1 2 3 4 5 6 7 8 ...
//! shard    1 2 3 1 2 3 1 2 3 ...
//! ```

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::branch::BranchAndBound;
use super::climb::PLACEMENTS_A_ROUND;
use super::incumbent::Incumbent;
use super::lanes::LANES;
use super::region::Region;
use crate::garden::Shard;
use crate::garden::combination::part;
use crate::garden::monitor::Monitor;
use crate::garden::placement::{Mix, Numbering, Scored};

const PLACEMENTS_A_UNIT: u128 = 1 << 13;
const UNITS: std::ops::RangeInclusive<u128> = 8..=1 << 16;

/// Offers `incumbent` the best placement of `mix`, beside the `rest` of the garden's doses.
pub(super) fn search(
    region: &Region,
    mix: Mix,
    rest: &Scored,
    incumbent: &Incumbent,
    threads: usize,
    monitor: &mut Monitor,
) {
    // Stands for every placement without a flower here, since it wins the tie between them.
    incumbent.offer(
        rest.beside(&Scored {
            flowers: 0,
            doses: mix.first_placement(region.sites.iter().copied()),
        }),
    );
    if mix.green == 0 || mix.red == 0 || !monitor.keep_going() {
        return;
    }
    let numbering = Numbering::new(region.sites.len(), mix).without_mirrors();
    let (shard, shared) = (region.shard, monitor.shared());
    // A search too small for one round of climbing finds its good start by the bound alone.
    let is_small = (numbering.total as f64) < PLACEMENTS_A_ROUND;
    if region.ties.is_some() && is_small && shard == Shard::default() {
        BranchAndBound::new(region, numbering, mix, rest, incumbent, &mut || monitor.keep_going())
            .warm_start();
    }
    let units = numbering.total / shard.count() / PLACEMENTS_A_UNIT;
    let units = units.clamp(*UNITS.start(), *UNITS.end()).next_power_of_two();
    let taken = AtomicUsize::new(0);
    let batches = (numbering.total / LANES as u128).clamp(1, threads as u128);
    monitor.in_parallel(batches as usize, |_, keep_going| {
        let mut worker = BranchAndBound::new(region, numbering, mix, rest, incumbent, keep_going);
        while let turn = taken.fetch_add(1, Relaxed) as u128
            && turn < units
            && worker.keep_going()
        {
            // A scattered order makes the progress so far a fair sample of the rest. An odd
            // multiplier visits every unit once, since their number is a power of two.
            let unit = turn * 0x9e37 % units * shard.count() + shard.offset();
            let numbers = part(numbering.total, units * shard.count(), unit);
            let share = (numbers.end - numbers.start) as f64 * region.share;
            worker.explore(numbers);
            shared.note_done(share);
        }
        worker.play();
    });
}
