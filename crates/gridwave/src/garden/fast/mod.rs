//! The fast search does less, and does what is left 256 placements at a time.
//!
//! - [`plan`] splits the garden into regions that share no soil;
//! - [`climb`] finds a good placement first;
//! - [`ties`] bounds the flowers of a placement, and [`exact`] skips what can't beat the best;
//! - [`lanes`] plays the rest out, on the [`soil`] that matters.

mod climb;
mod exact;
mod lanes;
mod plan;
mod record;
mod single;
mod soil;
#[cfg(test)]
mod tests;
mod ties;
mod worker;

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

pub(super) use plan::Plan;

use self::exact::Region;
use self::record::Record;
use self::soil::{Soil, Survey};
use super::Shard;
use super::monitor::Monitor;
use super::placement::{Mix, Scored};

/// Work, in placements times cells, that pays for starting a thread.
const WORK_A_THREAD: f64 = 3e7;
/// Work for which a search under a time limit isn't even begun: years, if no bound helps.
const HOPELESS_WORK: f64 = 1e18;
/// Cells that the threads may hold between them, at about 100 bytes each.
const CELLS_IN_MEMORY: usize = 32 << 20;
/// The first climb gets one round for this many placements, up to a limit.
const PLACEMENTS_A_ROUND: f64 = 250_000.0;
const MOST_ROUNDS: f64 = 400.0;

/// Where trying every placement is hopeless, it climbs until the monitor ends it.
pub(super) fn search(plan: &Plan, threads: Option<NonZeroUsize>, monitor: &mut Monitor) -> Scored {
    let (garden, tally) = (plan.garden, monitor.tally());
    let useful =
        ((plan.work() / WORK_A_THREAD) as usize).min(CELLS_IN_MEMORY / garden.cells().len());
    let threads = match useful {
        0 | 1 => 1,
        _ => {
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            useful.min(threads.map_or(cores, |wanted| wanted.get().min(4 * cores)))
        }
    };

    let record = &Record::new(garden.mix().first_placement(0..), tally);
    let whole = std::cell::LazyCell::new(|| Soil::whole(garden));
    let try_all = plan.is_countable() && !(monitor.is_timed() && plan.work() > HOPELESS_WORK);
    let rounds = (plan.placements() / PLACEMENTS_A_ROUND).min(MOST_ROUNDS) as usize;
    if try_all && rounds > 0 {
        // One thread and a fixed effort, so that what a shard reports never varies.
        climb::climb(&whole, garden.mix(), 0, rounds, record, &mut || monitor.keep_going());
    }
    let is_through =
        try_all && monitor.attempt(|monitor| try_every_region(plan, threads, record, monitor));
    if !is_through && !monitor.ended() {
        let whole = &*whole;
        monitor.in_parallel(threads, |thread, keep_going| {
            climb::climb(whole, garden.mix(), 1 + thread as u64, usize::MAX, record, keep_going);
        });
    }
    record.best()
}

/// Finds each small region's best for every mix that it could get, and the best way to share any
/// mix among them. The largest region then only has to beat the record with the doses that remain.
fn try_every_region(plan: &Plan, threads: usize, record: &Record, monitor: &mut Monitor) {
    let (garden, all) = (plan.garden, plan.garden.mix());
    let mut shared: BTreeMap<Mix, Scored> = plan
        .mixes(&plan.barren)
        .map(|mix| {
            (mix, Scored { flowers: 0, doses: mix.first_placement(plan.barren.iter().copied()) })
        })
        .collect();
    let Some((largest, smaller)) = plan.regions.split_last() else { return };
    let survey = &mut Survey::new(garden);
    for sites in smaller {
        if !monitor.keep_going() {
            return;
        }
        let region = Region::new(plan, survey, sites, Shard::default(), monitor);
        let before = std::mem::take(&mut shared);
        for mix in plan.mixes(sites) {
            let own = Record::new(mix.first_placement(sites.iter().copied()), monitor.tally());
            region.search(mix, &Scored::default(), &own, threads, monitor);
            let own = own.best();
            for (other, rest) in &before {
                let sum = Mix { green: mix.green + other.green, red: mix.red + other.red };
                if sum.green <= all.green && sum.red <= all.red {
                    let both = own.beside(rest);
                    shared.entry(sum).or_insert_with(|| both.clone()).keep_better(both);
                }
            }
        }
    }
    let region = Region::new(plan, survey, largest, plan.shard, monitor);
    for mix in plan.mixes(largest).rev() {
        let rest = &shared[&Mix { green: garden.green() - mix.green, red: garden.red() - mix.red }];
        region.search(mix, rest, record, threads, monitor);
    }
}
