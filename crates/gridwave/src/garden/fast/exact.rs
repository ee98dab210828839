//! Rules on every placement in one region: by a bound where that is enough, or else by playing it.
//!
//! The numbered placements are cut into equal *units*. Shards take them in turn, so that each gets
//! its share of the easy and the hard ones, and a shard's threads take its units as they come free.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::PLACEMENTS_A_ROUND;
use super::plan::Plan;
use super::record::Record;
use super::soil::{Soil, Survey};
use super::ties::Ties;
use super::worker::Worker;
use crate::garden::Shard;
use crate::garden::choice::part;
use crate::garden::monitor::Monitor;
use crate::garden::placement::{Mix, Numbering, Scored};

const PLACEMENTS_A_UNIT: u128 = 1 << 13;
const UNITS: std::ops::RangeInclusive<u128> = 8..=1 << 16;
/// Bounds pay for their making from about this many placements for each pair of sites.
const PLACEMENTS_A_PAIR: f64 = 16.0;

pub(super) struct Region<'a> {
    pub(super) sites: &'a [usize],
    pub(super) soil: Soil,
    pub(super) ties: Option<Ties>,
    shard: Shard,
    /// What one placement here is of the whole search's progress.
    share: f64,
}

impl<'a> Region<'a> {
    pub(super) fn new(
        plan: &Plan,
        survey: &mut Survey,
        sites: &'a [usize],
        shard: Shard,
        monitor: &mut Monitor,
    ) -> Self {
        let soil = survey.soil(sites);
        let count = plan.placements_on(sites);
        let pairs = (sites.len() as f64).powi(2) / 2.0;
        let fewest = plan.mixes(sites).map(Mix::doses).min().unwrap_or(0);
        let ties = (count > PLACEMENTS_A_PAIR * pairs)
            .then(|| Ties::new(&soil, fewest, &mut || monitor.keep_going()))
            .flatten();
        Self { sites, soil, ties, shard, share: 1.0 / plan.placements() }
    }

    /// Offers `record` the best placement of `mix`, beside the `rest` of the garden's doses.
    pub(super) fn search(
        &self,
        mix: Mix,
        rest: &Scored,
        record: &Record,
        threads: usize,
        monitor: &mut Monitor,
    ) {
        // Stands for every placement without a flower here, since it wins the tie between them.
        record.offer(rest.beside(&Scored {
            flowers: 0,
            doses: mix.first_placement(self.sites.iter().copied()),
        }));
        if mix.green == 0 || mix.red == 0 || !monitor.keep_going() {
            return;
        }
        let numbering = Numbering::new(self.sites.len(), mix).without_mirrors();
        let (shard, tally) = (self.shard, monitor.tally());
        // A search too small for one round of climbing finds its good start by the bound alone.
        let is_small = (numbering.total as f64) < PLACEMENTS_A_ROUND;
        if self.ties.is_some() && is_small && shard == Shard::default() {
            Worker::new(self, numbering, mix, rest, record, &mut || monitor.keep_going()).scout();
        }
        let units = numbering.total / shard.count() / PLACEMENTS_A_UNIT;
        let units = units.clamp(*UNITS.start(), *UNITS.end()).next_power_of_two();
        let taken = AtomicUsize::new(0);
        let batches = (numbering.total / super::lanes::LANES as u128).clamp(1, threads as u128);
        monitor.in_parallel(batches as usize, |_, keep_going| {
            let mut worker = Worker::new(self, numbering, mix, rest, record, keep_going);
            while let turn = taken.fetch_add(1, Relaxed) as u128
                && turn < units
                && worker.keep_going()
            {
                // A scattered order makes the progress so far a fair sample of the rest.
                let unit = turn * 0x9e37 % units * shard.count() + shard.offset();
                let numbers = part(numbering.total, units * shard.count(), unit);
                let share = (numbers.end - numbers.start) as f64 * self.share;
                worker.rule_on(numbers);
                tally.note_done(share);
            }
            worker.play();
        });
    }
}
