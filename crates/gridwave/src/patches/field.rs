//! For every cell, its cheapest route to any patch: one Dijkstra search from them all.
//!
//! Bands of rows are first searched alone, side by side, each within the cache. That is right for
//! all cells but those whose route leaves their band, and one more search, from the bands' edges,
//! mends just those.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::labels::Labels;
use super::model::Costs;
use super::queue::{Entry, Queue};
use super::tariff::{DEAREST, STEPS, Tariff, read_classes};
use crate::grid::{Size, ones};
use crate::{Error, Pos, memory, parallel};

/// A band has about so many cells, but enough rows that few routes leave it.
const BAND_CELLS: usize = if cfg!(test) { 1 } else { 1 << 18 };
const LEAST_BAND_ROWS: usize = if cfg!(test) { 5 } else { 96 };

/// From the highest bits down: the price of a cell's route, the cell of a patch at which it ends,
/// and that patch's id. So the least of two is the cheaper, or else that of the earlier cell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Claim(u128);

const BARRIER: u128 = 0;
const UNREACHED: u128 = u128::MAX << 32;

impl Claim {
    #[inline(always)]
    pub fn price(self) -> u64 {
        (self.0 >> 64) as u64
    }

    #[inline(always)]
    pub fn source(self) -> u32 {
        (self.0 >> 32) as u32
    }

    /// 0 for a barrier, and for a cell that no route reaches.
    #[inline(always)]
    pub fn patch(self) -> u32 {
        self.0 as u32
    }
}

/// Some rows of the field, or all.
pub(super) struct Field<'a, Claims> {
    pub size: Size,
    wraps: bool,
    tariff: &'a Tariff,
    /// The row of the map that is the first here.
    top: usize,
    claims: Claims,
    classes: &'a [u16],
}

/// The memory of a whole field.
pub(super) struct Cells {
    claims: Vec<u128>,
    classes: Vec<u16>,
}

impl Cells {
    /// Routes that cost more than `limit` are not followed.
    pub fn spread(
        labels: &Labels,
        costs: &Costs,
        tariff: &Tariff,
        wraps: bool,
        limit: u64,
    ) -> Result<Self, Error> {
        let size @ Size { rows, cols } = labels.size;
        let mut cells =
            Self { claims: memory::zeros(size.cells()), classes: memory::zeros(size.cells()) };
        let (height, has_overflowed) =
            ((BAND_CELLS / cols).max(LEAST_BAND_ROWS).min(rows), AtomicBool::new(false));
        let bands =
            cells.claims.chunks_mut(height * cols).zip(cells.classes.chunks_mut(height * cols));
        parallel::each(
            parallel::threads_for(16 * size.cells()),
            bands.enumerate(),
            |(band, (claims, classes))| {
                let (top, size) = (band * height, Size { rows: claims.len() / cols, cols });
                let mut ids = memory::zeros(cols);
                for (row, (claims, classes)) in
                    (top..).zip(claims.chunks_mut(cols).zip(classes.chunks_mut(cols)))
                {
                    read_classes(costs, row, classes);
                    labels.read_row(row, &mut ids);
                    for ((claim, &id), cell) in claims.iter_mut().zip(&ids).zip(row * cols..) {
                        *claim =
                            if id == 0 { UNREACHED } else { (cell as u128) << 32 | u128::from(id) };
                    }
                    costs
                        .barriers
                        .iter()
                        .flat_map(|it| ones(it.row(row)))
                        .for_each(|col| claims[col] = BARRIER);
                }
                let mut field = Field { size, wraps, tariff, top, claims, classes };
                has_overflowed.fetch_or(field.search_from_patches(limit), Relaxed);
            },
        );

        let Self { claims, classes } = &mut cells;
        let mut field = Field { size, wraps, tariff, top: 0, claims: &mut claims[..], classes };
        let edges = (height..rows).step_by(height).flat_map(|row| [row - 1, row]);
        match field.search_from_rows(edges, limit) | has_overflowed.into_inner() {
            true => Err(tariff.overflow()),
            false => Ok(cells),
        }
    }

    pub fn field<'a>(
        &'a self,
        size: Size,
        tariff: &'a Tariff,
        wraps: bool,
    ) -> Field<'a, &'a [u128]> {
        Field { size, wraps, tariff, top: 0, claims: &self.claims, classes: &self.classes }
    }
}

impl<Claims: AsRef<[u128]>> Field<'_, Claims> {
    #[inline(always)]
    pub fn claim(&self, pos: Pos) -> Claim {
        Claim(self.claims.as_ref()[self.size.index(pos)])
    }

    /// The cell that one of the [`STEPS`] leads to.
    #[inline(always)]
    pub fn neighbour(&self, from: Pos, step: usize) -> Option<Pos> {
        let ((down, across), Size { rows, cols }) = (STEPS[step], self.size);
        let (row, col) = (from.row.wrapping_add_signed(down), from.col.wrapping_add_signed(across));
        if row < rows && col < cols {
            return Some(Pos::new(row, col));
        }
        (row < rows && self.wraps).then(|| Pos::new(row, if across < 0 { cols - 1 } else { 0 }))
    }

    /// The price of a step; `None` between two barriers that touch at a corner.
    #[inline(always)]
    pub fn price(&self, from: Pos, step: usize, to: Pos) -> Option<u64> {
        let is_barrier = |row, col| self.claim(Pos::new(row, col)).0 == BARRIER;
        let is_diagonal = STEPS[step].0 != 0 && STEPS[step].1 != 0;
        if is_diagonal && is_barrier(from.row, to.col) && is_barrier(to.row, from.col) {
            return None;
        }
        let classes = [from, to].map(|pos| self.classes[self.size.index(pos)]);
        Some(self.tariff.price(self.top + from.row, step, classes))
    }
}

impl Field<'_, &mut [u128]> {
    /// Spreads the claims of the patches' own cells. True if a route grew too dear to be counted.
    fn search_from_patches(&mut self, limit: u64) -> bool {
        let mut queue = Queue::new(self.tariff.least_price);
        for row in 0..self.size.rows {
            for pos in (0..self.size.cols).map(|col| Pos::new(row, col)) {
                let claim = self.claim(pos);
                if claim.patch() != 0 && claim.price() == 0 {
                    self.offer(pos, claim, limit, &mut queue);
                }
            }
        }
        self.search(queue, limit)
    }

    /// The same for the claims of all cells of some rows.
    fn search_from_rows(&mut self, rows: impl Iterator<Item = usize>, limit: u64) -> bool {
        let mut queue = Queue::new(self.tariff.least_price);
        for row in rows {
            for col in 0..self.size.cols {
                let claim = self.claim(Pos::new(row, col));
                if claim.patch() != 0 {
                    queue.push(Entry { key: claim.price(), row: row as u32, col: col as u32 });
                }
            }
        }
        self.search(queue, limit)
    }

    fn search(&mut self, mut queue: Queue, limit: u64) -> bool {
        let mut batch = Vec::new();
        while queue.take(&mut batch) {
            for &Entry { key, row, col } in &batch {
                let pos = Pos::new(row as usize, col as usize);
                let claim = self.claim(pos);
                if key > DEAREST {
                    return true;
                }
                if claim.price() == key {
                    self.offer(pos, claim, limit, &mut queue);
                }
            }
        }
        false
    }

    /// Offers a cell's route to its neighbours.
    #[inline(always)]
    fn offer(&mut self, from: Pos, claim: Claim, limit: u64, queue: &mut Queue) {
        let least = claim.price() + self.tariff.least_price;
        for step in 0..STEPS.len() {
            let Some(to) = self.neighbour(from, step) else { continue };
            let held = self.claim(to);
            if held.price() < least {
                continue;
            }
            let Some(price) = self.price(from, step, to) else { continue };
            let offered = Claim(claim.0 + (u128::from(price) << 64));
            if offered.0 < held.0 && offered.price() <= limit {
                self.claims[self.size.index(to)] = offered.0;
                queue.push(Entry { key: offered.price(), row: to.row as u32, col: to.col as u32 });
            }
        }
    }
}
