//! A cell's *extra cost*: how much more than their cheapest route one between two patches costs if
//! it goes through the cell. For the patches A and B that is D(A) + D(B) − L(A, B).
//!
//! The least of that over all of A's partners takes just one more search, back from them all, in
//! which each starts at −L(A, B). It need not enter a cell at which the sum passes the corridors'
//! width, since the sum only grows from there. So no more than one patch's costs are ever held.
//!
//! With no width, that doubles the work. Then it is quicker to hold every patch's costs, if they fit.

use fearless_simd::dispatch;

use super::front::Front;
use super::trace::Way;
use crate::grid::Size;
use crate::patches::tiles::{AREA, Surface};

/// The share of a pair's cost that rounding may leave on its route, in 64 bits and in 32.
const NOISE: f64 = 1e-12;
const HELD_NOISE: f32 = 2.5e-7;

impl Front<'_> {
    /// Searches back along the `ways` that the search `outwards` has found, which are in order. Gives
    /// `take` each tile's extra costs.
    pub(super) fn search_back(
        &mut self,
        outwards: &Self,
        ways: &[Way],
        width: f64,
        mut take: impl FnMut(usize, &[f32]),
    ) {
        // It is added to all costs, so that none is negative.
        let dearest = ways.iter().fold(0.0, |most, way| way.cost.max(most));
        let is_within = |both: f64| both.is_finite() && both <= dearest * (1.0 + NOISE) + width;
        let start = |id| {
            Some(dearest - ways[ways.binary_search_by_key(&id, |it| it.patches[1]).ok()?].cost)
        };
        self.clear();
        outwards.costs.iter().for_each(|(tile, _)| self.start(tile, start));
        while self.floor().is_some() {
            self.visit(|pos, back| is_within(outwards.costs.get(pos) + back));
        }

        for (tile, back) in self.costs.iter() {
            let Some(out) = outwards.costs.tile(tile) else { continue };
            let extra: [f32; AREA] = std::array::from_fn(|at| match out[at] + back[at] {
                both if !is_within(both) => f32::INFINITY,
                both if both <= dearest * (1.0 + NOISE) => 0.0,
                both => (both - dearest).min(width) as f32,
            });
            if extra.iter().any(|it| it.is_finite()) {
                take(tile, &extra);
            }
        }
    }
}

/// The extra costs of all the `ways`, from the costs of each patch, by its id.
pub(super) fn of_held<'a>(
    size: Size,
    ways: &[Way],
    costs_of: impl Fn(u32) -> &'a Surface,
) -> Surface {
    let pairs =
        Vec::from_iter(ways.iter().map(|way| (way.patches.map(&costs_of), way.cost as f32)));
    Surface::full(size, |tile, least| {
        for &([one, other], cost) in &pairs {
            if let Some((one, other)) = one.tile(tile).zip(other.tile(tile)) {
                dispatch!(gridwave_base::simd::level(), _simd => lower(least, one, other, cost));
            }
        }
    })
}

#[inline(always)]
fn lower(least: &mut [f32], one: &[f32], other: &[f32], cost: f32) {
    for ((least, one), other) in least.iter_mut().zip(one).zip(other) {
        let extra = one + other - cost;
        let extra = if extra < HELD_NOISE * cost { 0.0 } else { extra };
        *least = if extra < *least { extra } else { *least };
    }
}
