//! A search from one patch, by Dijkstra's method.
//!
//! It holds only the tiles that it has reached, one after another in one list, so a short search
//! takes little memory on any map. Within a tile a cell's neighbours are at fixed offsets, and it
//! offers them its cost without a branch. Only an *odd* cell, at a tile's edge or by a barrier, has
//! to look its steps up.

use super::buckets::Buckets;
use super::terrain::{Cell, ODD, PATCH, Terrain, WAITING};
use crate::patches::steps::{Lengths, STEPS};
use crate::patches::surface::{AREA, SIDE, Tiling};
use crate::{Pos, memory};

/// How many cells make their offers before those that were taken are queued.
const BATCH: usize = 64;
const UNOPENED: u32 = u32::MAX;

/// Its memory serves one search after another. A cell is known by its place in `cells`.
#[derive(Default)]
pub(super) struct Front {
    pub cells: Vec<Cell>,
    /// The number and the corner of each tile that is held.
    pub tiles: Vec<(usize, Pos)>,
    /// Whether no more tiles are opened.
    pub is_sealed: bool,
    /// For each tile of the map, its place among those.
    slots: Vec<u32>,
    queue: Buckets,
    /// For each id, the cost and the cell of the best arrival. No cost betters that of a patch
    /// that is not sought.
    arrivals: Vec<(f64, u32)>,
}

const NOT_SOUGHT: (f64, u32) = (f64::NEG_INFINITY, 0);

impl Front {
    /// Finds the cost and the nearest cell of each of the `sought` patches that is within `limit`.
    /// All cells up to `width` past the dearest of them get their costs too.
    pub fn search(
        &mut self,
        terrain: &Terrain,
        from: u32,
        sought: &[u32],
        [limit, width]: [f64; 2],
    ) -> Vec<Option<(f64, usize)>> {
        self.clear(terrain);
        let needed = sought.iter().fold(0, |last, &id| last.max(id as usize + 1));
        self.arrivals.resize(needed.max(self.arrivals.len()), NOT_SOUGHT);
        sought.iter().for_each(|&id| self.arrivals[id as usize].0 = f64::INFINITY);
        for pos in terrain.cells_of(from) {
            let at = self.open(terrain, pos).expect("it is not sealed");
            self.start(terrain, at, 0.0);
        }
        // A cost is final once the search has passed it, and only then is the next patch looked at.
        let (mut passed, mut dearest) = (0, 0.0f64);
        self.spread(terrain, |arrivals, floor| {
            while let Some(&id) = sought.get(passed)
                && arrivals[id as usize].0.min(limit) < floor
            {
                let cost = arrivals[id as usize].0;
                (passed, dearest) =
                    (passed + 1, if cost <= limit { dearest.max(cost) } else { dearest });
            }
            passed == sought.len() && dearest + width < floor
        });
        let arrival = |&id: &u32| {
            let (cost, at) = std::mem::replace(&mut self.arrivals[id as usize], NOT_SOUGHT);
            (cost.is_finite() && cost <= limit).then_some((cost, at as usize))
        };
        sought.iter().map(arrival).collect()
    }

    fn clear(&mut self, terrain: &Terrain) {
        if self.slots.is_empty() {
            self.slots = memory::filled(UNOPENED, Tiling(terrain.size).count());
        }
        self.tiles.drain(..).for_each(|(tile, _)| self.slots[tile] = UNOPENED);
        self.cells.clear();
        self.queue.clear();
        self.is_sealed = false;
    }

    /// Gives a cell a `cost`, from which [`Self::spread`] goes on.
    pub fn start(&mut self, terrain: &Terrain, at: usize, cost: f64) {
        self.cells[at].cost = cost;
        self.queue_up(terrain, at as u32);
    }

    /// Goes on until nothing is left, or until it `is_done` once all costs below a floor are final.
    pub fn spread(
        &mut self,
        terrain: &Terrain,
        mut is_done: impl FnMut(&[(f64, u32)], f64) -> bool,
    ) {
        let (mut waiting, mut fresh, mut taken) = (Vec::new(), [0; BATCH], [0; 8 * BATCH]);
        while let Some(tick) = self.queue.take(&mut waiting)
            && !is_done(&self.arrivals, (tick as f64 - 1.0) / terrain.ticks)
        {
            for batch in waiting.chunks(BATCH) {
                let mut count = 0;
                for &at in batch {
                    let marks = &mut self.cells[at as usize].marks;
                    fresh[count % BATCH] = at;
                    count += usize::from(*marks & WAITING != 0);
                    *marks &= !WAITING;
                }
                let count = self.offer(terrain, &fresh[..count], &mut taken);
                taken[..count].iter().for_each(|&at| self.queue_up(terrain, at));
            }
        }
        self.queue.clear();
    }

    #[inline(always)]
    fn queue_up(&mut self, terrain: &Terrain, at: u32) {
        let cell = &mut self.cells[at as usize];
        cell.marks |= WAITING;
        self.queue.push((cell.cost * terrain.ticks) as i64 as u64, at);
    }

    /// Offers the cells' routes to their neighbours. Lists those that take one, and counts them.
    #[inline(never)]
    fn offer(&mut self, terrain: &Terrain, cells: &[u32], taken: &mut [u32; 8 * BATCH]) -> usize {
        let mut count = 0;
        let everywhere = match &terrain.lengths {
            Lengths::ByRow(rows) if rows.len() == 1 => Some(&rows[0]),
            _ => None,
        };
        for &at in cells {
            let own = self.cells[at as usize];
            if let Some(arrival) = self.arrivals.get_mut((own.marks & PATCH) as usize)
                && own.cost < arrival.0
            {
                *arrival = (own.cost, at);
            }
            let mut offer = |cell: &mut Cell, place: usize, half: f64| {
                let cost = own.through(cell, half);
                taken[count % (8 * BATCH)] = place as u32;
                count += usize::from(cost < cell.cost);
                cell.cost = if cost < cell.cost { cost } else { cell.cost };
            };
            if own.marks & ODD != 0 {
                for (to, half) in terrain.steps(self.pos(at as usize)).into_iter().flatten() {
                    if let Some(place) = self.open(terrain, to) {
                        offer(&mut self.cells[place], place, half);
                    }
                }
                continue;
            }
            let here;
            let halves = match everywhere {
                Some(halves) => halves,
                None => {
                    here = self.halves(terrain, at as usize);
                    &here
                }
            };
            let first = at as usize - SIDE - 1;
            let around = &mut self.cells[first..first + 2 * SIDE + 3];
            for (&(down, across), &half) in STEPS.iter().zip(halves) {
                let offset = (down + 1) as usize * SIDE + (across + 1) as usize;
                offer(&mut around[offset], first + offset, half);
            }
        }
        count
    }

    /// Of the steps from a cell that is not odd.
    #[inline(always)]
    fn halves(&self, terrain: &Terrain, at: usize) -> [f64; 8] {
        let (from, cols) = (self.pos(at), terrain.size.cols as isize);
        let own = terrain.size.index(from);
        let places = STEPS.map(|(down, across)| own.wrapping_add_signed(down * cols + across));
        terrain.lengths.from(from.row, own, places)
    }

    #[inline(always)]
    pub fn pos(&self, at: usize) -> Pos {
        let corner = self.tiles[at / AREA].1;
        Pos::new(corner.row + at % AREA / SIDE, corner.col + at % SIDE)
    }

    /// `None` if the cell's tile is not held.
    #[inline(always)]
    pub fn find(&self, terrain: &Terrain, pos: Pos) -> Option<usize> {
        let (tile, place) = Tiling(terrain.size).find(pos);
        (self.slots[tile] != UNOPENED).then(|| self.slots[tile] as usize * AREA + place)
    }

    #[inline(always)]
    fn open(&mut self, terrain: &Terrain, pos: Pos) -> Option<usize> {
        self.find(terrain, pos).or_else(|| (!self.is_sealed).then(|| self.add_tile(terrain, pos)))
    }

    #[cold]
    fn add_tile(&mut self, terrain: &Terrain, pos: Pos) -> usize {
        let ((tile, place), first) = (Tiling(terrain.size).find(pos), self.cells.len());
        if u32::try_from(first + AREA).is_err() {
            memory::give_up(memory::refusal(size_of_val(&self.cells[..])));
        }
        self.slots[tile] = self.tiles.len() as u32;
        self.tiles.push((tile, Pos::new(pos.row / SIDE * SIDE, pos.col / SIDE * SIDE)));
        terrain.add_tile(tile, &mut self.cells);
        first + place
    }
}
