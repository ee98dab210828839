//! The steps of the fast search, in order.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use super::climb::{self, PLACEMENTS_A_ROUND};
use super::decomposition::Decomposition;
use super::exact;
use super::incumbent::Incumbent;
use super::region::Region;
use super::soil::{GraphBuilder, SoilGraph};
use crate::garden::Shard;
use crate::garden::monitor::Monitor;
use crate::garden::placement::{Mix, Scored};

/// Work, in placements times cells, that pays for starting a thread.
const WORK_A_THREAD: f64 = 3e7;
/// Work for which a search under a time limit isn't even begun: years, if no bound helps.
const HOPELESS_WORK: f64 = 1e18;
/// Cells that the threads may hold between them, at about 100 bytes each.
const CELLS_IN_MEMORY: usize = 32 << 20;
/// The most rounds of climbing before an exact search.
const MOST_ROUNDS: f64 = 400.0;

/// The best placement of the shard, or the best found before the monitor ends the search.
///
/// Once it is plain that the exact search won't finish, local search gets the remaining time.
pub(in crate::garden) fn search(
    parts: &Decomposition,
    threads: Option<NonZeroUsize>,
    monitor: &mut Monitor,
) -> Scored {
    let (garden, shared) = (parts.garden, monitor.shared());
    let useful =
        ((parts.work() / WORK_A_THREAD) as usize).min(CELLS_IN_MEMORY / garden.cells().len());
    let threads = match useful {
        0 | 1 => 1,
        _ => {
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            useful.min(threads.map_or(cores, |wanted| wanted.get().min(4 * cores)))
        }
    };

    let incumbent = &Incumbent::new(garden.mix().first_placement(0..), shared);
    let whole = std::cell::LazyCell::new(|| SoilGraph::whole(garden));
    let try_all = parts.is_countable() && !(monitor.is_timed() && parts.work() > HOPELESS_WORK);
    let rounds = (parts.placements() / PLACEMENTS_A_ROUND).min(MOST_ROUNDS) as usize;
    if try_all && rounds > 0 {
        // One thread and a fixed effort, so that what a shard reports never varies.
        climb::climb(&whole, garden.mix(), 0, rounds, incumbent, &mut || monitor.keep_going());
    }
    let is_through =
        try_all && monitor.attempt(|monitor| try_every_region(parts, threads, incumbent, monitor));
    if !is_through && !monitor.ended() {
        let whole = &*whole;
        monitor.in_parallel(threads, |thread, keep_going| {
            climb::climb(whole, garden.mix(), 1 + thread as u64, usize::MAX, incumbent, keep_going);
        });
    }
    incumbent.best()
}

/// Finds each small region's best for every mix that it could get, and combines them as in a
/// knapsack: `best_by_mix` holds the best way to share each mix among the regions so far. The
/// largest region then only has to beat the incumbent with the doses that remain.
fn try_every_region(
    parts: &Decomposition,
    threads: usize,
    incumbent: &Incumbent,
    monitor: &mut Monitor,
) {
    let (garden, all) = (parts.garden, parts.garden.mix());
    let mut best_by_mix: BTreeMap<Mix, Scored> = parts
        .mixes(&parts.barren)
        .map(|mix| {
            (mix, Scored { flowers: 0, doses: mix.first_placement(parts.barren.iter().copied()) })
        })
        .collect();
    let Some((largest, smaller)) = parts.regions.split_last() else { return };
    let builder = &mut GraphBuilder::new(garden);
    for sites in smaller {
        if !monitor.keep_going() {
            return;
        }
        let region = Region::new(parts, builder, sites, Shard::default(), monitor);
        let before = std::mem::take(&mut best_by_mix);
        for mix in parts.mixes(sites) {
            let own = Incumbent::new(mix.first_placement(sites.iter().copied()), monitor.shared());
            exact::search(&region, mix, &Scored::default(), &own, threads, monitor);
            let own = own.best();
            for (other, rest) in &before {
                let sum = Mix { green: mix.green + other.green, red: mix.red + other.red };
                if sum.green <= all.green && sum.red <= all.red {
                    let both = own.beside(rest);
                    best_by_mix.entry(sum).or_insert_with(|| both.clone()).keep_better(both);
                }
            }
        }
    }
    let region = Region::new(parts, builder, largest, parts.shard, monitor);
    for mix in parts.mixes(largest).rev() {
        let rest =
            &best_by_mix[&Mix { green: garden.green() - mix.green, red: garden.red() - mix.red }];
        exact::search(&region, mix, rest, incumbent, threads, monitor);
    }
}
