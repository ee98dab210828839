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
use super::terrain::{PATCH, Terrain};
use super::trace::Way;
use crate::grid::Size;
use crate::patches::surface::{AREA, Surface};
use crate::{memory, parallel};

/// The share of a pair's cost that rounding may leave on its route, in 64 bits and in 32.
const NOISE: f64 = 1e-12;
const HELD_NOISE: f32 = 2.5e-7;

impl Front {
    /// After the search that found some `ways`, in order: gives each tile's extra costs to `take`.
    pub(super) fn search_back(
        &mut self,
        terrain: &Terrain,
        ways: &[Way],
        width: f64,
        mut take: impl FnMut(usize, Vec<f32>),
    ) {
        // It is added to all costs, so that none is negative.
        let dearest = ways.iter().fold(0.0, |most, way| way.cost.max(most));
        let noise = NOISE * dearest;
        let bound = |out: f64| match out.is_finite() {
            true => (dearest + width + noise - out).next_up(),
            false => f64::NEG_INFINITY,
        };
        let mut outwards = memory::with_capacity(self.cells.len());
        outwards.extend(self.cells.iter().map(|cell| cell.cost));
        self.is_sealed = true;
        for (at, &out) in outwards.iter().enumerate() {
            self.cells[at].cost = bound(out);
            let id = self.cells[at].marks & PATCH;
            if id != 0
                && let Ok(way) = ways.binary_search_by_key(&id, |way| way.patches[1])
                && dearest - ways[way].cost < bound(out)
            {
                self.start(terrain, at, dearest - ways[way].cost);
            }
        }
        self.spread(terrain, |_, _| false);

        for ((&(tile, _), cells), outwards) in
            self.tiles.iter().zip(self.cells.chunks(AREA)).zip(outwards.chunks(AREA))
        {
            let both = || cells.iter().zip(outwards).map(|(cell, &out)| (cell.cost, out));
            if both().any(|(back, out)| back < bound(out)) {
                let mut costs = memory::with_capacity(AREA);
                costs.extend(both().map(|(back, out)| match out + back - dearest {
                    _ if back >= bound(out) => f32::INFINITY,
                    extra if extra <= noise => 0.0,
                    extra => extra.min(width) as f32,
                }));
                take(tile, costs);
            }
        }
    }

    /// The costs of the last search.
    pub(super) fn surface(&self, size: Size) -> Surface {
        let mut surface = Surface::empty(size);
        for (&(tile, _), cells) in self.tiles.iter().zip(self.cells.chunks(AREA)) {
            surface.tiles[tile] = memory::with_capacity(AREA);
            surface.tiles[tile].extend(cells.iter().map(|cell| cell.cost as f32));
        }
        surface
    }
}

/// The extra costs of all the `ways`, from the costs of each patch, by its id.
pub(super) fn of_held<'a>(
    size: Size,
    ways: &[Way],
    costs_of: impl Fn(u32) -> &'a Surface + Sync,
) -> Surface {
    let (mut extra, threads) = (Surface::empty(size), parallel::threads_for(4 * size.cells()));
    parallel::each(threads, extra.tiles.iter_mut().enumerate(), |(tile, least)| {
        *least = memory::filled(f32::INFINITY, AREA);
        for way in ways {
            let ([one, other], cost) =
                (way.patches.map(|id| &costs_of(id).tiles[tile]), way.cost as f32);
            dispatch!(gridwave_base::simd::level(), _simd => lower(least, one, other, cost));
        }
    });
    extra
}

#[inline(always)]
fn lower(least: &mut [f32], one: &[f32], other: &[f32], cost: f32) {
    for ((least, one), other) in least.iter_mut().zip(one).zip(other) {
        let extra = one + other - cost;
        let extra = if extra < HELD_NOISE * cost { 0.0 } else { extra };
        *least = if extra < *least { extra } else { *least };
    }
}
