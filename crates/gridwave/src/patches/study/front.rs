//! A search from some cells, by Dijkstra's method on tiles.
//!
//! It visits the tile that has the cheapest offer, and sweeps it until its costs are the least that
//! its border allows. That may better cells of the tiles round it, which then get a visit too, even if
//! they have had one. All costs below the cheapest offer that still waits, the *floor*, are final.
//!
//! Only the tiles that it has reached are held, so a short search takes little memory on any map.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::sweeps::Sweeps;
use super::terrain::Terrain;
use crate::patches::tiles::{self, Tiles};
use crate::{Pos, memory};

/// Its memory serves one search after another.
pub(super) struct Front<'a> {
    pub terrain: &'a Terrain<'a>,
    pub costs: Tiles<f64>,
    /// For each tile: its cheapest offer, and whether cells start in it.
    waiting: Vec<(f64, bool)>,
    /// Costs that are not negative are in the order of their bits.
    queue: BinaryHeap<Reverse<(u64, usize)>>,
    sweeps: Sweeps,
}

const NOT_WAITING: (f64, bool) = (f64::INFINITY, false);

impl<'a> Front<'a> {
    pub fn new(terrain: &'a Terrain) -> Self {
        let costs = Tiles::empty(terrain.size);
        let waiting = memory::filled(NOT_WAITING, costs.count());
        Self { terrain, costs, waiting, queue: BinaryHeap::new(), sweeps: Sweeps::new(terrain) }
    }

    /// Finds the cost and the nearest cell of each of the `sought` patches that is within `limit`.
    /// They are in order. All cells up to `width` past the dearest of them get their costs too.
    pub fn search(
        &mut self,
        from: u32,
        sought: &[u32],
        [limit, width]: [f64; 2],
    ) -> Vec<Option<(f64, Pos)>> {
        let terrain = self.terrain;
        self.clear();
        terrain.tiles_of(from).for_each(|tile| self.start(tile, |id| (id == from).then_some(0.0)));
        let mut arrivals = memory::filled((f64::INFINITY, Pos::default()), sought.len());
        // So many patches have their final costs, or are past the limit.
        let (mut passed, mut dearest) = (0, 0.0f64);
        while let Some(floor) = self.floor() {
            while let Some(&(cost, _)) = arrivals.get(passed).filter(|it| it.0.min(limit) < floor) {
                (passed, dearest) =
                    (passed + 1, if cost <= limit { dearest.max(cost) } else { dearest });
            }
            if passed == sought.len() && dearest + width < floor {
                break;
            }
            let tile = self.visit(|_, _| true);
            for (id, cells) in terrain.pieces_in(tile) {
                if let Some(best) = sought
                    .binary_search(&id)
                    .ok()
                    .map(|it| &mut arrivals[it])
                    .filter(|it| it.0 >= floor)
                {
                    *best = cells
                        .map(|it| (self.costs.get(it), it))
                        .fold(*best, |best, it| if it < best { it } else { best });
                }
            }
        }
        arrivals
            .into_iter()
            .map(|it| Some(it).filter(|it| it.0.is_finite() && it.0 <= limit))
            .collect()
    }

    pub fn clear(&mut self) {
        self.costs.clear();
        self.queue.drain().for_each(|Reverse((_, tile))| self.waiting[tile] = NOT_WAITING);
    }

    /// Gives the cells of a tile's patches the costs that their ids have, if any.
    pub fn start(&mut self, tile: usize, cost_of: impl Fn(u32) -> Option<f64>) {
        let terrain = self.terrain;
        for (cost, cells) in
            terrain.pieces_in(tile).filter_map(|(id, cells)| Some((cost_of(id)?, cells)))
        {
            let costs = self.costs.tile_mut(tile);
            cells.for_each(|pos| costs[tiles::find(terrain.size, pos).1] = cost);
            self.waiting[tile].1 = true;
            offer(&mut self.waiting, &mut self.queue, tile, cost);
        }
    }

    /// `None` if no tile waits.
    pub fn floor(&mut self) -> Option<f64> {
        while let Some(&Reverse((bits, tile))) = self.queue.peek() {
            if bits == self.waiting[tile].0.to_bits() {
                return Some(self.waiting[tile].0);
            }
            self.queue.pop();
        }
        None
    }

    /// Visits the tile that has the [`Self::floor`], and gives it. Routes go on only to those cells
    /// beyond it that are `wanted` at their cost.
    pub fn visit(&mut self, wanted: impl Fn(Pos, f64) -> bool) -> usize {
        let Self { terrain, costs, waiting, queue, sweeps } = self;
        let Reverse((_, tile)) = queue.pop().expect("there is a floor");
        let (_, has_starts) = std::mem::replace(&mut waiting[tile], NOT_WAITING);
        // Each tile round it is queued once, however many of its cells are bettered.
        let mut bettered = [(0, f64::INFINITY); 9];
        sweeps.visit(terrain, costs, tile, has_starts, |side, pos, cost| {
            if cost < bettered[side].1 && wanted(pos, cost) {
                bettered[side] = (tiles::find(terrain.size, pos).0, cost);
            }
        });
        bettered.into_iter().for_each(|(tile, cost)| offer(waiting, queue, tile, cost));
        tile
    }
}

fn offer(
    waiting: &mut [(f64, bool)],
    queue: &mut BinaryHeap<Reverse<(u64, usize)>>,
    tile: usize,
    cost: f64,
) {
    if cost < waiting[tile].0 {
        waiting[tile].0 = cost;
        queue.push(Reverse((cost.to_bits(), tile)));
    }
}
