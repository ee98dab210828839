//! Local search by *hill climbing*: try a batch of small changes to a placement, take the best, and
//! go on from there. When that stops gaining, start again near the best so far, or anywhere.
//!
//! It proves nothing, but a good placement early lets the bound prune more, and is the answer when
//! time runs out. It offers only placements that it has played, so it can never hide the best.

use super::incumbent::Incumbent;
use super::lanes::{LANES, Lanes};
use super::soil::SoilGraph;
use crate::garden::monitor::KeepGoing;
use crate::garden::placement::{Dose, Mix, Scored};
use crate::random::SplitMix64;

/// Before an exact search, this many placements pay for one round of climbing.
pub(super) const PLACEMENTS_A_ROUND: f64 = 250_000.0;

/// Climbs for `rounds` batches on the soil of the whole garden, or until stopped.
pub(super) fn climb(
    soil: &SoilGraph,
    mix: Mix,
    seed: u64,
    rounds: usize,
    incumbent: &Incumbent,
    keep_going: KeepGoing,
) {
    let (mut lanes, rng) = (Lanes::new(soil, mix.doses()), &mut SplitMix64(seed));
    // About as many rounds as it takes to try each single change twice.
    let patience = 1 + 2 * mix.doses().saturating_mul(soil.sites()) / LANES;
    let (mut here, mut summit, mut stale) = (fresh_start(soil, mix, rng), Scored::default(), 0);
    let mut flowers_here = 0;
    for _ in 0..rounds {
        if !keep_going() {
            return;
        }
        while !lanes.is_full() {
            lanes.add(changed(&here, soil, 1 + usize::from(rng.percent(25)), rng));
        }
        let before = flowers_here;
        // An equal is taken too, so that the climb crosses level ground.
        lanes.play(keep_going, |doses, flowers| {
            if flowers >= flowers_here {
                flowers_here = flowers;
                doses.clone_into(&mut here);
            }
        });
        if flowers_here > summit.flowers {
            summit = Scored { flowers: flowers_here, doses: here.clone() };
            summit.doses.sort();
            incumbent.offer(summit.clone());
        }
        stale = if flowers_here > before { 0 } else { stale + 1 };
        if stale >= patience {
            here = match summit.flowers > 0 && rng.percent(70) {
                true => changed(&summit.doses, soil, 2 + rng.below(mix.doses()), rng),
                false => fresh_start(soil, mix, rng),
            };
            (flowers_here, stale) = (0, 0);
        }
    }
}

/// A random placement, as far as can be on one colour of the chessboard, where all can flower.
fn fresh_start(soil: &SoilGraph, mix: Mix, rng: &mut SplitMix64) -> Vec<Dose> {
    let mut sites: Vec<usize> = (0..soil.sites()).collect();
    rng.partial_shuffle(&mut sites, soil.sites());
    let parity = soil.parities[sites[0]];
    sites.sort_by_key(|&site| soil.parities[site] != parity);
    mix.first_placement(sites)
}

/// Moves `changes` doses to any site, swapping places with a dose that is there already.
fn changed(
    placement: &[Dose],
    soil: &SoilGraph,
    changes: usize,
    rng: &mut SplitMix64,
) -> Vec<Dose> {
    let mut doses = placement.to_vec();
    for _ in 0..changes.min(32) {
        let (moved, site) = (rng.below(doses.len()), rng.below(soil.sites()));
        let left = doses[moved].site;
        if let Some(other) = doses.iter_mut().find(|dose| dose.site == site) {
            other.site = left;
        }
        doses[moved].site = site;
    }
    doses
}
