//! The search that fills the field.
//!
//! Tiles are first searched alone, side by side, each within the cache. That is right for all cells
//! but those whose route leaves their tile, and searches from the seams mend just those: first within
//! each band of tiles, then within each thread's share of the bands, and last over the whole map.
//!
//! ```text
//! P 1 2 3      P 1 2 3      Two tiles, with the prices drawn as if steps were all 1.
//! 1 1 2 3      1 1 2 2
//! -------  ->  -------
//! 3 2 1 1      2 2 1 1
//! 3 2 1 Q      3 2 1 Q
//! ```

use super::{BARRIER, Claim, Field, Step, Terrain, UNREACHED};
use crate::grid::{Size, ones};
use crate::patches::labels::Labels;
use crate::patches::queue::{Entry, Queue};
use crate::patches::tariff::Prices;
use crate::{BitGrid, Pos, memory, parallel};

/// A tile's claims and classes fit in the cache. Tests take small ones, so that small maps have seams.
const TILE_SIDE: usize = if cfg!(test) { 5 } else { 256 };

impl<'a, P: Prices> Terrain<'a, P> {
    /// Routes that cost more than `limit` are not followed.
    pub fn spread(&self, labels: &Labels, limit: u64) -> Field<'a, P, Vec<u128>> {
        let size @ Size { rows, cols } = labels.size;
        let mut claims = memory::zeros(size.cells());
        let threads = parallel::threads_for(16 * size.cells());
        parallel::each(
            threads,
            claims.chunks_mut(TILE_SIDE.min(rows) * cols).enumerate(),
            |(band, claims)| {
                read_rows(labels, self.barriers, band * TILE_SIDE, claims);
                self.field(band * TILE_SIDE, cols, claims).search_band(limit);
            },
        );

        // How many rows lie between the seams that no claim has crossed yet.
        let mut spacing = TILE_SIDE;
        for height in [rows.div_ceil(TILE_SIDE).div_ceil(threads) * TILE_SIDE, rows] {
            parallel::each(
                threads,
                claims.chunks_mut(height * cols).enumerate(),
                |(part, claims)| {
                    let mut field = self.field(part * height, cols, claims);
                    let seams =
                        (spacing..field.size.rows).step_by(spacing).flat_map(|row| [row - 1, row]);
                    field.mend(
                        seams.flat_map(|row| (0..cols).map(move |col| Pos::new(row, col))),
                        limit,
                    );
                },
            );
            spacing = height;
        }
        self.field(0, cols, claims)
    }
}

/// Writes what is known before the search, for the rows from `top` on.
fn read_rows(labels: &Labels, barriers: Option<&BitGrid>, top: usize, claims: &mut [u128]) {
    let cols = labels.size.cols;
    let mut ids = memory::zeros(cols);
    for (row, claims) in (top..).zip(claims.chunks_mut(cols)) {
        labels.read_row(row, &mut ids);
        for ((claim, &id), cell) in claims.iter_mut().zip(&ids).zip(row * cols..) {
            *claim = if id == 0 { UNREACHED } else { (cell as u128) << 32 | u128::from(id) };
        }
        barriers.iter().flat_map(|it| ones(it.row(row))).for_each(|col| claims[col] = BARRIER);
    }
}

/// How many cells make their offers before those that were taken are queued.
const BATCH: usize = 64;

/// Whether a cell takes an offer can't be foreseen, so these loops have no branch on it.
impl<P: Prices> Field<'_, P, &mut [u128]> {
    /// Spreads the claims of a band's own patches.
    fn search_band(&mut self, limit: u64) {
        let (mut queue, Size { rows, cols }) = (Queue::new(self.least_price), self.size);
        for left in (0..cols).step_by(TILE_SIDE) {
            self.span = left..cols.min(left + TILE_SIDE);
            self.queue_rims(&mut queue);
            self.search::<false>(&mut queue, limit);
        }
        self.span = 0..cols;
        // The map's two edges are one more seam if they meet.
        let seams = (0..cols).step_by(TILE_SIDE).flat_map(|col| [(col + cols - 1) % cols, col]);
        self.mend(seams.flat_map(|col| (0..rows).map(move |row| Pos::new(row, col))), limit);
    }

    /// Queues the cells of patches in the span, but for those with no gap round them to offer to.
    fn queue_rims(&self, queue: &mut Queue) {
        let (Size { rows, cols }, width) = (self.size, self.span.len());
        let mut is_full = memory::zeros::<bool>(width);
        for row in 0..rows {
            let line = |row: usize| &self.claims[row * cols..][self.span.clone()];
            let (above, below) = (line(row.saturating_sub(1)), line((row + 1).min(rows - 1)));
            for (((is_full, a), b), c) in is_full.iter_mut().zip(above).zip(line(row)).zip(below) {
                *is_full = Claim(a | b | c).price() == 0;
            }
            let is_inside = |at: usize| {
                at > 0 && at + 1 < width && is_full[at - 1] & is_full[at] & is_full[at + 1]
            };
            let rim = (0..width).filter(|&at| (Claim(line(row)[at]).patch() != 0) & !is_inside(at));
            rim.for_each(|at| {
                queue.push(Entry { key: 0, cell: row * cols + self.span.start + at })
            });
        }
    }

    /// Spreads on the claims of those `cells` that can better a neighbour's.
    fn mend(&mut self, cells: impl Iterator<Item = Pos>, limit: u64) {
        let mut queue = Queue::new(self.least_price);
        for pos in cells {
            let cell = self.size.index(pos);
            let claim = self.claim(cell);
            let betters = |step: &Step| claim.after(step.price) < self.claims[step.to];
            if claim.patch() != 0 && self.steps(pos).iter().any(betters) {
                queue.push(Entry { key: claim.price(), cell });
            }
        }
        self.search::<true>(&mut queue, limit);
    }

    /// Unless it `MENDS` an earlier search, a claimed cell is in the queue already, and need not be
    /// queued again for a claim of the same price.
    fn search<const MENDS: bool>(&mut self, queue: &mut Queue, limit: u64) {
        let mut entries = Vec::new();
        let (mut fresh, mut taken) = ([0; BATCH], [Entry { key: 0, cell: 0 }; 8 * BATCH]);
        while queue.take(&mut entries) {
            for batch in entries.chunks(BATCH) {
                let mut count = 0;
                for entry in batch {
                    fresh[count % BATCH] = entry.cell;
                    count += usize::from(self.claim(entry.cell).price() == entry.key);
                }
                let count = self.offer::<MENDS>(&fresh[..count], limit, &mut taken);
                taken[..count].iter().for_each(|&entry| queue.push(entry));
            }
        }
    }

    /// Offers the cells' routes to their neighbours. Lists those that take one, and counts them.
    #[inline]
    fn offer<const MENDS: bool>(
        &mut self,
        cells: &[usize],
        limit: u64,
        taken: &mut [Entry; 8 * BATCH],
    ) -> usize {
        let mut count = 0;
        for &cell in cells {
            let (claim, cols) = (self.claim(cell), self.size.cols as u32);
            let from = Pos::new((cell as u32 / cols) as usize, (cell as u32 % cols) as usize);
            for Step { to, price } in self.steps(from) {
                let (offered, held) = (claim.after(price), self.claims[to]);
                let key = Claim(offered).price();
                let is_taken = (offered < held) & (key <= limit);
                self.claims[to] = std::hint::select_unpredictable(is_taken, offered, held);
                taken[count % (8 * BATCH)] = Entry { key, cell: to };
                count += usize::from(is_taken & (MENDS | (key < Claim(held).price())));
            }
        }
        count
    }
}
