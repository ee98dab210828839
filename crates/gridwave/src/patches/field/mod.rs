//! For every cell, its cheapest route to any patch: one Dijkstra search from them all.

mod search;

use std::ops::Range;

use super::tariff::Prices;
use crate::grid::Size;
use crate::{BitGrid, Pos};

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

    /// What it offers to a cell that is a step of this `price` further.
    #[inline(always)]
    fn after(self, price: u64) -> u128 {
        self.0 + (u128::from(price) << 64)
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

/// What routes cross.
pub(super) struct Terrain<'a, P> {
    pub prices: &'a P,
    pub least_price: u64,
    pub barriers: Option<&'a BitGrid>,
    pub wraps: bool,
}

/// Some rows of the field, or all.
pub(super) struct Field<'a, P, Claims> {
    pub size: Size,
    wraps: bool,
    has_barriers: bool,
    prices: &'a P,
    least_price: u64,
    /// The row of the map that is the first here.
    top: usize,
    /// The columns that a step may enter.
    span: Range<usize>,
    claims: Claims,
}

impl<'a, P> Terrain<'a, P> {
    /// The `claims` are those of whole rows, from `top` on.
    fn field<Claims: AsRef<[u128]>>(
        &self,
        top: usize,
        cols: usize,
        claims: Claims,
    ) -> Field<'a, P, Claims> {
        let &Self { prices, least_price, barriers, wraps } = self;
        let (size, has_barriers) =
            (Size { rows: claims.as_ref().len() / cols, cols }, barriers.is_some());
        Field { size, wraps, has_barriers, prices, least_price, top, span: 0..cols, claims }
    }
}

impl<P: Prices, Claims: AsRef<[u128]>> Field<'_, P, Claims> {
    #[inline(always)]
    pub fn claim(&self, cell: usize) -> Claim {
        Claim(self.claims.as_ref()[cell])
    }

    /// Each of the `STEPS` from a cell.
    #[inline(always)]
    pub fn steps(&self, from: Pos) -> [Step; 8] {
        let (first, neighbours) = (self.top * self.size.cols, self.neighbours(from));
        let mut on_map = neighbours;
        on_map.iter_mut().for_each(|cell| *cell += first);
        let prices = self.prices.from(self.top + from.row, first + self.size.index(from), on_map);
        std::array::from_fn(|step| Step { to: neighbours[step], price: prices[step] })
    }

    /// Where they lead. One that leaves the map, or slips between two barriers that touch at a
    /// corner, leads to the cell itself.
    #[inline(always)]
    fn neighbours(&self, from: Pos) -> [usize; 8] {
        let (Size { rows, cols }, own) = (self.size, self.size.index(from));
        let round = if self.wraps && self.span.len() == cols { cols - 1 } else { 0 };
        let up = if from.row > 0 { own - cols } else { own };
        let down = if from.row + 1 < rows { own + cols } else { own };
        let left = if from.col > self.span.start { own - 1 } else { own + round };
        let right = if from.col + 1 < self.span.end { own + 1 } else { own - round };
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
