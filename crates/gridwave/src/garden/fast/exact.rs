//! Rules on every placement in one region: by a bound where that is enough, or else by playing it.
//!
//! The numbered placements are cut into equal *units*. Shards take them in turn, so that each gets
//! its share of the easy and the hard ones, and a shard's threads take its units as they come free.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use fearless_simd::dispatch;

use super::lanes::Lanes;
use super::plan::{Plan, placements};
use super::record::Record;
use super::soil::{Soil, Survey};
use super::ties::{Chances, Ties, colouring_bound};
use crate::garden::Shard;
use crate::garden::choice::{Choice, part};
use crate::garden::monitor::{KeepGoing, Monitor};
use crate::garden::placement::{Dose, Mix, Numbering, Scored, doses};

const PLACEMENTS_A_UNIT: u128 = 1 << 13;
const UNITS: std::ops::RangeInclusive<u128> = 8..=1 << 16;
/// Bounds pay for their making from about this many placements for each pair of sites.
const PLACEMENTS_A_PAIR: f64 = 16.0;
/// Bounds between two looks at the clock.
const BOUNDS_A_POLL: usize = 1 << 12;

pub(super) struct Region<'a> {
    sites: &'a [usize],
    soil: Soil,
    ties: Option<Ties>,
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
        let count: f64 = plan.mixes(sites).map(|mix| placements(sites.len(), mix)).sum();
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
        let units = numbering.total / shard.count() / PLACEMENTS_A_UNIT;
        let units = units.clamp(*UNITS.start(), *UNITS.end()).next_power_of_two();
        let taken = AtomicUsize::new(0);
        let batches = (numbering.total / super::lanes::LANES as u128).clamp(1, threads as u128);
        monitor.in_parallel(batches as usize, |_, keep_going| {
            let mut worker = Worker::new(self, numbering, mix, rest, record, keep_going);
            while let turn = taken.fetch_add(1, Relaxed) as u128
                && turn < units
                && (worker.keep_going)()
            {
                // A scattered order makes the progress so far a fair sample of the rest.
                let unit = turn * 0x9e37 % units * shard.count() + shard.offset();
                let numbers = part(numbering.total, units * shard.count(), unit);
                let share = (numbers.end - numbers.start) as f64 * self.share;
                if !numbers.is_empty() {
                    // Dispatched for the sake of the instruction that counts bits.
                    dispatch!(crate::wave::level(), _ => worker.rule_on(numbers));
                }
                tally.note_done(share);
            }
            worker.play();
        });
    }
}

struct Worker<'a> {
    region: &'a Region<'a>,
    numbering: Numbering,
    rest: &'a Scored,
    record: &'a Record<'a>,
    keep_going: KeepGoing<'a>,
    lanes: Lanes<'a>,
    /// By depth: the chances after that many doses, with the sites before the next passed over.
    chances: Vec<Chances>,
    rivals: Vec<(u64, usize)>,
    steps: usize,
}

impl<'a> Worker<'a> {
    fn new(
        region: &'a Region,
        numbering: Numbering,
        mix: Mix,
        rest: &'a Scored,
        record: &'a Record,
        keep_going: KeepGoing<'a>,
    ) -> Self {
        let lanes = Lanes::new(&region.soil, mix.doses());
        let chances =
            region.ties.as_ref().map(|ties| vec![ties.all(); mix.doses() + 1]).unwrap_or_default();
        Self {
            region,
            numbering,
            rest,
            record,
            keep_going,
            lanes,
            chances,
            rivals: Vec::new(),
            steps: 0,
        }
    }

    /// The fewest flowers in this region that are of any use.
    #[inline(always)]
    fn bar(&self) -> usize {
        self.record.bar().saturating_sub(self.rest.flowers).max(1)
    }

    #[inline(always)]
    fn rule_on(&mut self, numbers: Range<u128>) {
        let numbering = self.numbering;
        let (first, last) = (numbering.poured(numbers.start), numbering.poured(numbers.end - 1));
        let mut poured = first.clone();
        let mut risen = None;
        loop {
            let hopeless = self.hopeless_prefix(&poured, risen);
            if hopeless.is_none() {
                let from = if poured.picks == first.picks {
                    numbers.start % numbering.colourings
                } else {
                    0
                };
                let is_last = poured.picks == last.picks;
                let to = if is_last {
                    (numbers.end - 1) % numbering.colourings + 1
                } else {
                    numbering.colourings
                };
                self.colour(&poured, from..to);
            }
            risen = poured.skip(hopeless.unwrap_or(poured.picks.len()));
            if risen.is_none() || poured.picks > last.picks || !self.step() {
                return;
            }
        }
    }

    /// Brings the chances up to date after the pick at depth `risen` rose by one, or from scratch.
    /// If the bound fails, says how many picks are to blame: no choice that shares them is of use.
    #[inline(always)]
    fn hopeless_prefix(&mut self, poured: &Choice, risen: Option<usize>) -> Option<usize> {
        let (ties, bar, picks) = (self.region.ties.as_ref()?, self.bar(), &poured.picks[..]);
        if risen.is_none() {
            self.chances[0] = ties.all();
        }
        for depth in risen.unwrap_or(0)..picks.len() {
            let [before, after, ..] = &mut self.chances[depth..] else { break };
            let undecided = match depth {
                _ if risen == Some(depth) => picks[depth] - 1,
                0 => 0,
                _ => picks[depth - 1] + 1,
            };
            for site in undecided..picks[depth] {
                // Any later pick at this depth passes over these sites too.
                if ties.pass_over(site, before) < bar {
                    return Some(depth);
                }
            }
            if ties.pour(picks[depth], picks.len() - depth - 1, before, after) < bar {
                return Some(depth + 1);
            }
        }
        None
    }

    /// Queues those of the numbered colourings of `poured` that the bound leaves.
    #[inline(always)]
    fn colour(&mut self, poured: &Choice, colourings: Range<u128>) {
        let ties = self.region.ties.as_ref();
        if let Some(ties) = ties {
            ties.rivals(&self.chances[poured.picks.len()], &mut self.rivals);
        }
        let mut green = self.numbering.green(colourings.start);
        for _ in colourings {
            let sites = || green.picks.iter().map(|&place| 1 << poured.picks[place]).sum();
            if ties.is_none() || colouring_bound(&self.rivals, sites()) >= self.bar() {
                self.lanes.add(doses(poured, &green));
                if self.lanes.is_full() {
                    self.play();
                }
            }
            if !green.advance() || !self.step() {
                return;
            }
        }
    }

    /// False if the search is to stop. Once it is, it stays so.
    #[inline(always)]
    fn step(&mut self) -> bool {
        self.steps += 1;
        if self.steps >= BOUNDS_A_POLL {
            if !(self.keep_going)() {
                return false;
            }
            self.steps = 0;
        }
        true
    }

    fn play(&mut self) {
        let (mut bar, mut best) = (self.bar(), Scored::default());
        self.lanes.play(self.keep_going, |doses, flowers| {
            if flowers >= bar {
                bar = flowers;
                best.keep_better(Scored { flowers, doses: doses.to_vec() });
            }
        });
        if best.flowers > 0 {
            let sites = self.region.sites;
            best.doses.iter_mut().for_each(|dose| *dose = Dose { site: sites[dose.site], ..*dose });
            self.record.offer(best.beside(self.rest));
        }
    }
}
