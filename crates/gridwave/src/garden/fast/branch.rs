//! *Branch and bound* over numbered placements, on one thread.
//!
//! The search decides the sites in order: each is poured on or passed over. After each decision,
//! [`ties`](super::ties) bounds the flowers. If the bound is below the *cutoff*, which is what the
//! incumbent has and at least 1, the whole branch is pruned. An equal bound is kept, since its
//! placement may come before the incumbent in the order that decides between equals.
//!
//! Here two doses go on the garden `A . . . B . C D`, which has three chances:
//!
//! ```text
//! pour A: 2 ─┬─ pour B: 1                   play A and B
//!            └─ pass B: 1 ─┬─ pour C: 1     play A and C
//!                          └─ pass C: 0     prune
//! pass A: 1 ─┬─ pour B: 1 ─┬─ pour C: 1     play B and C
//!            │             └─ pass C: 0     prune
//!            └─ pass B: 0                   prune
//! ```
//!
//! Colours are chosen last, under a tighter bound, and what is left waits for the
//! [`lanes`](super::lanes). The tree is walked without recursion, as combinations in dictionary
//! order, so that it can start and stop at any number.

use std::ops::Range;

use fearless_simd::dispatch;

use super::incumbent::Incumbent;
use super::lanes::Lanes;
use super::region::Region;
use super::ties::{Chances, colouring_bound};
use crate::garden::combination::Combination;
use crate::garden::monitor::KeepGoing;
use crate::garden::placement::{Dose, Mix, Numbering, Scored, doses};

/// Bounds between two looks at the clock.
const BOUNDS_A_POLL: usize = 1 << 12;

pub(super) struct BranchAndBound<'a> {
    region: &'a Region<'a>,
    numbering: Numbering,
    /// The doses and flowers of the other regions.
    rest: &'a Scored,
    incumbent: &'a Incumbent<'a>,
    keep_going: KeepGoing<'a>,
    lanes: Lanes<'a>,
    /// By depth: the chances after that many doses, with the sites before the next passed over.
    chances: Vec<Chances>,
    /// For the sites now poured on: each set of them that ties, with its number of cells.
    rivals: Vec<(u64, usize)>,
    /// Bounds since the last look at the clock.
    steps: usize,
    /// During a warm start: the placement with the highest bound so far, and that bound.
    most_promising: Option<Scored>,
}

impl<'a> BranchAndBound<'a> {
    pub(super) fn new(
        region: &'a Region,
        numbering: Numbering,
        mix: Mix,
        rest: &'a Scored,
        incumbent: &'a Incumbent,
        keep_going: KeepGoing<'a>,
    ) -> Self {
        let lanes = Lanes::new(&region.soil, mix.doses());
        let chances =
            region.ties.as_ref().map(|ties| vec![ties.all(); mix.doses() + 1]).unwrap_or_default();
        Self {
            region,
            numbering,
            rest,
            incumbent,
            keep_going,
            lanes,
            chances,
            rivals: Vec::new(),
            steps: 0,
            most_promising: None,
        }
    }

    pub(super) fn keep_going(&mut self) -> bool {
        (self.keep_going)()
    }

    /// The fewest flowers in this region that are of any use.
    #[inline(always)]
    fn cutoff(&self) -> usize {
        let beyond_promising = self.most_promising.as_ref().map_or(1, |it| it.flowers + 1);
        self.incumbent.cutoff().saturating_sub(self.rest.flowers).max(beyond_promising)
    }

    /// Plays only the placement with the highest bound. The bound is tight, so that is a good
    /// incumbent, and few placements are left to play after it.
    pub(super) fn warm_start(&mut self) {
        self.most_promising = Some(Scored::default());
        self.explore(0..self.numbering.total);
        self.lanes.add(self.most_promising.take().unwrap_or_default().doses);
        self.play();
    }

    /// Prunes or queues each of these placements. Some may still wait for [`Self::play`] after it.
    pub(super) fn explore(&mut self, numbers: Range<u128>) {
        if !numbers.is_empty() {
            // Dispatched for the sake of the instruction that counts bits.
            dispatch!(crate::wave::level(), _ => self.walk_tree(numbers));
        }
    }

    #[inline(always)]
    fn walk_tree(&mut self, numbers: Range<u128>) {
        let numbering = self.numbering;
        let (first, last) = (numbering.poured(numbers.start), numbering.poured(numbers.end - 1));
        let mut poured = first.clone();
        let mut risen = None;
        loop {
            let pruned = self.prefix_to_prune(&poured, risen);
            if pruned.is_none() {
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
            risen = poured.skip(pruned.unwrap_or(poured.picks.len()));
            if risen.is_none() || poured.picks > last.picks || !self.step() {
                return;
            }
        }
    }

    /// Brings the chances up to date after the pick at depth `risen` rose by one, or from scratch.
    /// If the bound fails, says how many picks are to blame: no choice that shares them is of use.
    #[inline(always)]
    fn prefix_to_prune(&mut self, poured: &Combination, risen: Option<usize>) -> Option<usize> {
        let (ties, cutoff, picks) = (self.region.ties.as_ref()?, self.cutoff(), &poured.picks[..]);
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
                if ties.pass_over(site, before) < cutoff {
                    return Some(depth);
                }
            }
            if ties.pour(picks[depth], picks.len() - depth - 1, before, after) < cutoff {
                return Some(depth + 1);
            }
        }
        None
    }

    /// Queues those of the numbered colourings of `poured` that the bound leaves.
    #[inline(always)]
    fn colour(&mut self, poured: &Combination, colourings: Range<u128>) {
        let ties = self.region.ties.as_ref();
        if let Some(ties) = ties {
            ties.rivals(&self.chances[poured.picks.len()], &mut self.rivals);
        }
        let mut green = self.numbering.green(colourings.start);
        for _ in colourings {
            let sites = || green.picks.iter().map(|&place| 1 << poured.picks[place]).sum();
            let bound = ties.map_or(usize::MAX, |_| colouring_bound(&self.rivals, sites()));
            if bound >= self.cutoff() {
                match &mut self.most_promising {
                    Some(best) => {
                        *best = Scored { flowers: bound, doses: doses(poured, &green).collect() }
                    }
                    None => self.lanes.add(doses(poured, &green)),
                }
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

    /// Plays the queued placements, and offers the incumbent the best of them.
    pub(super) fn play(&mut self) {
        let (mut cutoff, mut best) = (self.cutoff(), Scored::default());
        self.lanes.play(self.keep_going, |doses, flowers| {
            if flowers >= cutoff {
                cutoff = flowers;
                best.keep_better(Scored { flowers, doses: doses.to_vec() });
            }
        });
        if best.flowers > 0 {
            let sites = self.region.sites;
            best.doses.iter_mut().for_each(|dose| *dose = Dose { site: sites[dose.site], ..*dose });
            self.incumbent.offer(best.beside(self.rest));
        }
    }
}
