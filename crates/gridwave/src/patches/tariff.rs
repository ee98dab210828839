//! What each step of a route costs, as a whole number of tiny units.
//!
//! Sums of whole numbers don't depend on their order, so equal routes tie exactly, and a part of a
//! map gives the very numbers that the whole does. A unit is a power of two, so whole lengths and
//! costs lose nothing; any other step is rounded by under a ten-millionth of the cheapest step.

use super::costs::{CostGrid, Stored};
use super::steps::Lengths;
use super::window::Window;
use crate::{Error, memory};

/// No dearer route is followed, and no half of a step counts for more, so that no sum overflows.
pub(super) const DEAREST: u64 = 1 << 61;
/// The least price of the cheapest step, away from the poles.
const FINEST: f64 = (1 << 24) as f64;

/// A step's price is the sum of a half for each of its two cells.
pub(super) trait Prices: Sync {
    /// Of the steps from a `cell` of this `row` to its `neighbours`.
    fn from(&self, row: usize, cell: usize, neighbours: [usize; 8]) -> [u64; 8];
}

pub(super) struct Tariff<'a> {
    /// Units in a length of 1.
    scale: f64,
    /// Halves of the steps, in units.
    lengths: Lengths,
    costs: &'a CostGrid,
    pub least_price: u64,
    /// Whether no route can cost more than [`DEAREST`].
    pub fits_any_route: bool,
}

impl<'a> Tariff<'a> {
    pub fn new(costs: &'a CostGrid, window: &Window) -> Self {
        let ([least, most], [shortest, longest]) = (costs.span, window.span_of_steps());
        // A measured surface may have a few cells that cost next to nothing.
        let is_measured = matches!(costs.stored, Stored::Cells(_));
        let cheapest = if is_measured { least.max(costs.cheap() / 100.0) } else { least };
        // As fine as lets a route through every cell fit, unless that is too coarse.
        let cells = window.whole[0] as f64 * window.whole[1] as f64;
        let roomy = (DEAREST as f64 / (cells * longest * most)).log2().floor();
        let scale = 2f64.powi(roomy.max((FINEST / (shortest * cheapest)).log2().ceil()) as i32);
        let fits_any_route = cells * longest * most * scale <= DEAREST as f64;
        let lengths = Lengths::of(window, scale / 2.0);
        Self {
            scale,
            least_price: 2 * half(lengths.least(), if costs.has_free_cells { 0.0 } else { least }),
            lengths,
            costs,
            fits_any_route,
        }
    }

    /// The same prices, worked out beforehand; `None` if they would take much memory.
    pub fn table(&self) -> Option<Table<'a>> {
        let (Lengths::ByRow(rows), Stored::Classes { cells, costs }) =
            (&self.lengths, &self.costs.stored)
        else {
            return None;
        };
        let count = rows.len() * costs.len();
        (rows.len() == 1 || count * size_of::<[u64; 8]>() <= cells.len() / 4).then(|| {
            let mut halves = memory::with_capacity(count);
            halves.extend(
                rows.iter().flat_map(|row| costs.iter().map(|&cost| row.map(|it| half(it, cost)))),
            );
            Table { halves, stride: if rows.len() == 1 { 0 } else { costs.len() }, classes: cells }
        })
    }

    pub fn length(&self, units: u64) -> f64 {
        // A free step counts two units, and a paid one millions.
        let is_free = self.costs.has_free_cells && (units as f64) < FINEST / 256.0;
        if is_free { 0.0 } else { units as f64 / self.scale }
    }

    pub fn units(&self, length: f64) -> u64 {
        (length * self.scale) as u64
    }

    /// The error for a route that costs more than [`DEAREST`].
    pub fn overflow(&self) -> Error {
        Error::CostsTooFarApart { least: self.costs.span[0], most: self.costs.span[1] }
    }
}

impl Prices for Tariff<'_> {
    #[inline(always)]
    fn from(&self, row: usize, cell: usize, neighbours: [usize; 8]) -> [u64; 8] {
        let (lengths, costs) = (self.lengths.from(row, cell, neighbours), &self.costs.stored);
        let (own, mut prices) = (costs.cost(cell), [0; 8]);
        for step in 0..8 {
            prices[step] =
                half(lengths[step], own) + half(lengths[step], costs.cost(neighbours[step]));
        }
        prices
    }
}

pub(super) struct Table<'a> {
    /// For each row, those of each class.
    halves: Vec<[u64; 8]>,
    /// From one row's to the next.
    stride: usize,
    classes: &'a [u16],
}

impl Prices for Table<'_> {
    #[inline(always)]
    fn from(&self, row: usize, cell: usize, neighbours: [usize; 8]) -> [u64; 8] {
        let halves = &self.halves[row * self.stride..];
        let (own, mut prices) = (&halves[usize::from(self.classes[cell])], [0; 8]);
        for step in 0..8 {
            prices[step] = own[step] + halves[usize::from(self.classes[neighbours[step]])][step];
        }
        prices
    }
}

/// Not even a step at a pole is free, or a route could go round in circles.
#[inline(always)]
fn half(length: f64, cost: f64) -> u64 {
    // This rounds as `round` does, which is a call on the plainest CPUs.
    ((length * cost + 0.5f64.next_down()) as i64).clamp(1, DEAREST as i64) as u64
}
