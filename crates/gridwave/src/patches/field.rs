//! For every cell, its cheapest route to any patch: one Dijkstra search from them all.
//!
//! Bands of rows are first searched alone, side by side, each within the cache. That is right for
//! all cells but those whose route leaves their band, and one more search, from the bands' edges,
//! mends just those.
//!
//! ```text
//! P 1 2 3      P 1 2 3      Two bands, with the prices drawn as if steps were all 1.
//! 1 1 2 3      1 1 2 2
//! -------  ->  -------
//! 3 2 1 1      2 2 1 1
//! 3 2 1 Q      3 2 1 Q
//! ```

use super::labels::Labels;
use super::model::Costs;
use super::queue::{Entry, Queue};
use super::tariff::{Tariff, read_classes};
use crate::grid::{Size, ones};
use crate::{Pos, memory, parallel};

/// A band has about so many cells, but enough rows that few routes leave it.
const BAND_CELLS: usize = if cfg!(test) { 1 } else { 1 << 17 };
const LEAST_BAND_ROWS: usize = if cfg!(test) { 5 } else { 64 };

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

    pub fn is_barrier(self) -> bool {
        self.0 == BARRIER
    }

    /// 0 for a barrier, and for a cell that no route reaches.
    #[inline(always)]
    pub fn patch(self) -> u32 {
        self.0 as u32
    }
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    /// A cell's place in reading order.
    pub to: usize,
    pub price: u64,
}

/// Some rows of the field, or all.
pub(super) struct Field<'a, Claims> {
    pub size: Size,
    wraps: bool,
    has_barriers: bool,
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
    has_barriers: bool,
}

impl Cells {
    /// Routes that cost more than `limit` are not followed.
    pub fn spread(
        labels: &Labels,
        costs: &Costs,
        tariff: &Tariff,
        wraps: bool,
        limit: u64,
    ) -> Self {
        let (size @ Size { rows, cols }, has_barriers) = (labels.size, costs.barriers.is_some());
        let mut cells = Self {
            claims: memory::zeros(size.cells()),
            classes: memory::zeros(size.cells()),
            has_barriers,
        };
        let height = (BAND_CELLS / cols).max(LEAST_BAND_ROWS).min(rows);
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
                let mut field = Field { size, wraps, has_barriers, tariff, top, claims, classes };
                field.search_band(limit);
            },
        );

        let Self { claims, classes, .. } = &mut cells;
        let mut field =
            Field { size, wraps, has_barriers, tariff, top: 0, claims: &mut claims[..], classes };
        let edges = (height..rows).step_by(height).flat_map(|row| [row - 1, row]);
        field.search_from(edges, limit);
        cells
    }

    pub fn field<'a>(
        &'a self,
        size: Size,
        tariff: &'a Tariff,
        wraps: bool,
    ) -> Field<'a, &'a [u128]> {
        Field {
            size,
            wraps,
            has_barriers: self.has_barriers,
            tariff,
            top: 0,
            claims: &self.claims,
            classes: &self.classes,
        }
    }
}

impl<Claims: AsRef<[u128]>> Field<'_, Claims> {
    #[inline(always)]
    pub fn claim(&self, cell: usize) -> Claim {
        Claim(self.claims.as_ref()[cell])
    }

    /// Each of the `STEPS` from a cell.
    #[inline(always)]
    pub fn steps(&self, from: Pos) -> [Step; 8] {
        let (own, halves) = (self.size.index(from), self.tariff.halves(self.top + from.row));
        let (mut steps, own_halves) =
            ([Step { to: own, price: 0 }; 8], &halves[usize::from(self.classes[own])]);
        for (step, to) in self.neighbours(from).into_iter().enumerate() {
            steps[step] =
                Step { to, price: own_halves[step] + halves[usize::from(self.classes[to])][step] };
        }
        steps
    }

    /// Where they lead. One that leaves the map, or slips between two barriers that touch at a
    /// corner, leads to the cell itself.
    #[inline(always)]
    fn neighbours(&self, from: Pos) -> [usize; 8] {
        let (Size { rows, cols }, own) = (self.size, self.size.index(from));
        let round = if self.wraps { cols - 1 } else { 0 };
        let up = if from.row > 0 { own - cols } else { own };
        let down = if from.row + 1 < rows { own + cols } else { own };
        let left = if from.col > 0 { own - 1 } else { own + round };
        let right = if from.col + 1 < cols { own + 1 } else { own - round };
        let is_edge = (up == own) | (down == own) | (left == own) | (right == own);
        let is_barrier = |cell: usize| self.claims.as_ref()[cell] == BARRIER;
        let may_be_shut = is_edge || self.has_barriers && is_barrier(up) | is_barrier(down);
        if !may_be_shut {
            let shifted = |cell: usize, side: usize| cell + side - own;
            return [
                up,
                left,
                shifted(up, left),
                shifted(up, right),
                shifted(down, left),
                shifted(down, right),
                right,
                down,
            ];
        }
        let corner = |cell: usize, side: usize| {
            let is_shut = cell == own || side == own || is_barrier(cell) && is_barrier(side);
            if is_shut { own } else { cell + side - own }
        };
        [
            up,
            left,
            corner(up, left),
            corner(up, right),
            corner(down, left),
            corner(down, right),
            right,
            down,
        ]
    }
}

/// How many cells make their offers before those that were taken are queued.
const BATCH: usize = 64;

/// Whether a cell takes an offer can't be foreseen, so these loops have no branch on it.
impl Field<'_, &mut [u128]> {
    /// Spreads the claims of a band's own patches.
    fn search_band(&mut self, limit: u64) {
        let (mut queue, Size { rows, cols }) = (Queue::new(self.tariff.least_price), self.size);
        let mut is_full = memory::zeros::<bool>(cols);
        for row in 0..rows {
            let line = |row: usize| &self.claims[row * cols..][..cols];
            let (above, below) = (line(row.saturating_sub(1)), line((row + 1).min(rows - 1)));
            for (((is_full, a), b), c) in is_full.iter_mut().zip(above).zip(line(row)).zip(below) {
                *is_full = Claim(a | b | c).price() == 0;
            }
            // A cell that has no gap round it has nothing to offer.
            let is_inside = |col: usize| {
                col > 0 && col + 1 < cols && is_full[col - 1] & is_full[col] & is_full[col + 1]
            };
            let rim =
                (0..cols).filter(|&col| (Claim(line(row)[col]).patch() != 0) & !is_inside(col));
            rim.for_each(|col| queue.push(Entry { key: 0, cell: row * cols + col }));
        }
        self.search::<false>(queue, limit);
    }

    /// The same for the claims on all cells of some `rows`.
    fn search_from(&mut self, rows: impl Iterator<Item = usize>, limit: u64) {
        let mut queue = Queue::new(self.tariff.least_price);
        let cells = rows.flat_map(|row| (row * self.size.cols..).take(self.size.cols));
        for cell in cells.filter(|&cell| self.claim(cell).patch() != 0) {
            queue.push(Entry { key: self.claim(cell).price(), cell });
        }
        self.search::<true>(queue, limit);
    }

    /// Unless it `MENDS` an earlier search, a claimed cell is in the queue already, and need not be
    /// queued again for a claim of the same price.
    fn search<const MENDS: bool>(&mut self, mut queue: Queue, limit: u64) {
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
            let (claim, cols) = (self.claims[cell], self.size.cols as u32);
            let from = Pos::new((cell as u32 / cols) as usize, (cell as u32 % cols) as usize);
            for Step { to, price } in self.steps(from) {
                let (offered, held) = (claim + (u128::from(price) << 64), self.claims[to]);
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
