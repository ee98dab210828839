//! What each step of a route costs, as a whole number of tiny units.
//!
//! Sums of whole numbers don't depend on their order, so equal routes tie exactly, and a part of a
//! map gives the very numbers that the whole does. A unit is a power of two, so whole lengths and
//! costs lose nothing; any other step is rounded by under a ten-millionth of the cheapest step.

use super::costs::Costs;
use super::geometry::Surface;
use super::window::Window;
use crate::grid::ones;
use crate::{Error, memory};

/// No dearer route is followed, and no half of a step counts for more, so that no sum overflows.
pub(super) const DEAREST: u64 = 1 << 61;
/// The least price of the cheapest step, away from the poles.
const FINEST: f64 = (1 << 24) as f64;

/// The steps to the neighbours, as rows down and columns across. Step `7 - i` undoes step `i`.
pub(super) const STEPS: [(isize, isize); 8] =
    [(-1, 0), (0, -1), (-1, -1), (-1, 1), (1, -1), (1, 1), (0, 1), (1, 0)];

pub(super) struct Tariff {
    /// Units in a length of 1.
    scale: f64,
    /// Half the price of each of the [`STEPS`] in each class of cell, of which the first is that of
    /// a cell in no class. On the sphere there is such a list for each row.
    halves: Vec<[u64; 8]>,
    /// From one row's list to the next.
    stride: usize,
    /// The least and the greatest cost.
    span: [f64; 2],
    pub least_price: u64,
    /// Whether no route can cost more than [`DEAREST`].
    pub fits_any_route: bool,
}

impl Tariff {
    pub fn new(costs: &Costs, window: &Window) -> Self {
        let all = Vec::from_iter([1.0].into_iter().chain(costs.classes.iter().map(|it| it.1)));
        let (least, most) = all.iter().fold((1f64, 1f64), |(a, b), &it| (a.min(it), b.max(it)));
        let geometry = window.geometry;
        let (shortest, longest) = match geometry.0 {
            Surface::Plane { width, height, slant } => {
                (width.min(height), width * (1.0 + slant.abs()) + height)
            }
            Surface::Sphere { down, across, .. } => {
                let height = geometry.sides(0)[1];
                let width = height * across / down.abs();
                (width.min(height), width + height)
            }
        };
        // As fine as lets a route through every cell fit, unless that is too coarse.
        let cells = window.whole[0] as f64 * window.whole[1] as f64;
        let roomy = (DEAREST as f64 / (cells * longest * most)).log2().floor();
        let scale = 2f64.powi(roomy.max((FINEST / (shortest * least)).log2().ceil()) as i32);
        let fits_any_route = cells * longest * most * scale <= DEAREST as f64;

        let is_flat = !geometry.is_sphere();
        let rows = window.rows.clone().take(if is_flat { 1 } else { usize::MAX });
        let mut halves = memory::with_capacity(rows.len().saturating_mul(all.len()));
        for row in rows {
            let lengths = STEPS.map(|(down, across)| {
                // A step up is measured as the step down that undoes it.
                let (row, across) =
                    if down < 0 { (row.saturating_sub(1), -across) } else { (row, across) };
                geometry.step(row, down.unsigned_abs(), across as f64)
            });
            // Not even a step at a pole is free, or a route could go round in circles.
            let half = |length: f64, cost: f64| {
                ((length * cost * scale / 2.0).round() as u64).clamp(1, DEAREST)
            };
            halves.extend(all.iter().map(|&cost| lengths.map(|length| half(length, cost))));
        }
        let least_price =
            2 * halves.as_flattened().iter().fold(DEAREST, |least, &it| least.min(it));
        let stride = if is_flat { 0 } else { all.len() };
        Self { scale, halves, stride, span: [least, most], least_price, fits_any_route }
    }

    /// For each class, what its cell adds to the price of each step from this `row`.
    #[inline(always)]
    pub fn halves(&self, row: usize) -> &[[u64; 8]] {
        &self.halves[row * self.stride..]
    }

    pub fn length(&self, units: u64) -> f64 {
        units as f64 / self.scale
    }

    pub fn units(&self, length: f64) -> u64 {
        (length * self.scale) as u64
    }

    /// The error for a route that costs more than [`DEAREST`].
    pub fn overflow(&self) -> Error {
        Error::CostsTooFarApart { least: self.span[0], most: self.span[1] }
    }
}

/// Writes the class of each cell of a row, which must be 0 so far.
pub(super) fn read_classes(costs: &Costs, row: usize, classes: &mut [u16]) {
    for ((cells, _), class) in costs.classes.iter().zip(1..=u16::MAX) {
        ones(cells.row(row)).for_each(|col| classes[col] = class);
    }
}
