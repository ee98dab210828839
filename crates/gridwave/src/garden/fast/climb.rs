//! Local search: try a batch of small changes to a placement, take the best, and go on from there.
//! It proves nothing, but a good placement early lets the bounds bite, and is the answer when time
//! runs out.

use super::lanes::{LANES, Lanes};
use super::record::Record;
use super::soil::Soil;
use crate::garden::monitor::KeepGoing;
use crate::garden::placement::{Dose, Mix, Scored};
use crate::terrain::Dice;

/// Climbs for `rounds` batches on the soil of the whole garden, or until stopped.
pub(super) fn climb(
    soil: &Soil,
    mix: Mix,
    seed: u64,
    rounds: usize,
    record: &Record,
    keep_going: KeepGoing,
) {
    let (mut lanes, dice) = (Lanes::new(soil, mix.doses()), &mut Dice(seed));
    // About as many rounds as it takes to try each single change twice.
    let patience = 1 + 2 * mix.doses().saturating_mul(soil.sites()) / LANES;
    let (mut here, mut summit, mut stale) = (fresh_start(soil, mix, dice), Scored::default(), 0);
    let mut flowers_here = 0;
    for _ in 0..rounds {
        if !keep_going() {
            return;
        }
        while !lanes.is_full() {
            lanes.add(changed(&here, soil, 1 + usize::from(dice.percent(25)), dice));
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
            record.offer(summit.clone());
        }
        stale = if flowers_here > before { 0 } else { stale + 1 };
        if stale >= patience {
            here = match summit.flowers > 0 && dice.percent(70) {
                true => changed(&summit.doses, soil, 2 + dice.below(mix.doses()), dice),
                false => fresh_start(soil, mix, dice),
            };
            (flowers_here, stale) = (0, 0);
        }
    }
}

/// A random placement, as far as can be on one colour of the chessboard, where all can flower.
fn fresh_start(soil: &Soil, mix: Mix, dice: &mut Dice) -> Vec<Dose> {
    let mut sites: Vec<usize> = (0..soil.sites()).collect();
    dice.choose(&mut sites, soil.sites());
    let parity = soil.parities[sites[0]];
    sites.sort_by_key(|&site| soil.parities[site] != parity);
    mix.first_placement(sites)
}

/// Moves `changes` doses to any site, swapping places with a dose that is there already.
fn changed(placement: &[Dose], soil: &Soil, changes: usize, dice: &mut Dice) -> Vec<Dose> {
    let mut doses = placement.to_vec();
    for _ in 0..changes.min(32) {
        let (moved, site) = (dice.below(doses.len()), dice.below(soil.sites()));
        let left = doses[moved].site;
        if let Some(other) = doses.iter_mut().find(|dose| dose.site == site) {
            other.site = left;
        }
        doses[moved].site = site;
    }
    doses
}
