//! The least costs within one tile, given those of the *border* of cells round it.
//!
//! A *sweep* goes from line to line, and each cell takes the best offer of the three before it. That
//! is done for a whole line at once, in vectors. Sweeps go down and up, and then do the same on a
//! turned copy of the tile, until nothing changes. A line is swept from only if it has changed.
//!
//! ```text
//! a b c      x takes the least of its own cost, and those of a, b and c, each with its step's price.
//! . x .
//! ```
//!
//! A route that winds needs a sweep for each bend. Real ground takes about ten, and that is still far
//! less work than a queue of cells.

use fearless_simd::{dispatch, prelude::*};

use super::terrain::Terrain;
use super::view::{START, UNREACHED, View, turn};
use crate::Pos;
use crate::grid::ones;
use crate::patches::tiles::{self, AREA, SIDE, Tiles};

pub(super) struct Sweeps {
    views: Box<[View; 2]>,
    /// The row and the column of the border's first cell. Either may be one before 0.
    corner: [usize; 2],
    /// Each cell of the border that is on the map: its row and column here, the cell, and its cost.
    border: Vec<([usize; 2], Pos, f64)>,
}

impl Sweeps {
    pub fn new(terrain: &Terrain) -> Self {
        Self {
            views: Box::new([false, true].map(|is_turned| View::new(terrain, is_turned))),
            corner: [0; 2],
            border: Vec::new(),
        }
    }

    /// Brings a `tile` of the `costs` up to date with its border, and if it `has_starts`, with its own
    /// cells too. Tells `bettered` each cell of the border for which it has found a lower cost,
    /// after which of the nine tiles round it that lies in.
    pub fn visit(
        &mut self,
        terrain: &Terrain,
        costs: &mut Tiles<f64>,
        tile: usize,
        has_starts: bool,
        mut bettered: impl FnMut(usize, Pos, f64),
    ) {
        dispatch!(gridwave_base::simd::level(), simd => {
            self.load(terrain, costs, tile, has_starts);
            self.settle(simd, terrain);
            self.store(costs.tile_mut(tile));
        });
        for &([row, col], pos, before) in &self.border {
            let cost = self.views[0].costs[row].0[START + col];
            if cost < before {
                let side =
                    |at: usize, view: &View| usize::from(at > 0) + usize::from(at == view.last);
                bettered(3 * side(row, &self.views[0]) + side(col, &self.views[1]), pos, cost);
            }
        }
    }

    #[inline(always)]
    fn load(&mut self, terrain: &Terrain, costs: &Tiles<f64>, tile: usize, has_starts: bool) {
        let [rows, cols] = tiles::extent(terrain.size, tile);
        let [upright, turned] = &mut *self.views;
        let (top, left, own) =
            (rows.start.wrapping_sub(1), cols.start.wrapping_sub(1), costs.tile(tile));
        (self.corner, upright.last, turned.last) = ([top, left], rows.len() + 1, cols.len() + 1);
        self.border.clear();
        terrain.fetch(&rows, &cols);
        for (row, (line, rates)) in upright.costs.iter_mut().zip(&mut upright.rates).enumerate() {
            (*line, *rates) = (UNREACHED, UNREACHED);
            let on_map = top.wrapping_add(row);
            if row > upright.last || on_map >= terrain.size.rows {
                continue;
            }
            let start = Pos::new(on_map, cols.start);
            let (holder, place) = tiles::find(terrain.size, start);
            terrain.read_rates(start, &mut rates.0[START + 1..][..cols.len()]);
            if let Some(held) = if holder == tile { own } else { costs.tile(holder) } {
                line.0[START + 1..][..SIDE].copy_from_slice(&held[place..place + SIDE]);
            }
            if holder != tile {
                let cells = (1..turned.last).map(|col| {
                    ([row, col], Pos::new(on_map, left.wrapping_add(col)), line.0[START + col])
                });
                self.border.extend(cells);
            }
            for col in [0, turned.last] {
                if let Some(pos) = terrain.cell(on_map, left.wrapping_add(col)) {
                    (line.0[START + col], rates.0[START + col]) =
                        (costs.get(pos), terrain.rate(pos));
                    self.border.push(([row, col], pos, line.0[START + col]));
                }
            }
        }
        for line in 0..SIDE + 2 {
            turn(&upright.costs[line], line, &mut turned.costs);
            turn(&upright.rates[line], line, &mut turned.rates);
        }
        for view in [upright, turned] {
            view.priced = 0;
            view.unoffered = if has_starts { [u64::MAX; 2] } else { [1, 1 << view.last] };
        }
    }

    #[inline(always)]
    fn settle<S: Simd>(&mut self, simd: S, terrain: &Terrain) {
        let ([upright, turned], corner) = (&mut *self.views, self.corner);
        let (mut view, mut other, mut is_turned) = (upright, turned, false);
        while view.unoffered != [0; 2] || other.unoffered != [0; 2] {
            let (mut lines, mut places) = (0, 0);
            for is_back in [false, true] {
                let way = usize::from(is_back);
                // No line is past the border.
                let ends = !(1 << if is_back { 0 } else { view.last }) & ((2 << view.last) - 1);
                while let waiting @ 1.. = view.unoffered[way] & ends {
                    let from =
                        if is_back { waiting.ilog2() } else { waiting.trailing_zeros() } as usize;
                    let to = if is_back { from - 1 } else { from + 1 };
                    view.unoffered[way] ^= 1 << from;
                    if view.priced & 1 << from.min(to) == 0 {
                        view.price(simd, terrain, corner, is_turned, from.min(to));
                    }
                    let changed = view.offer(simd, from, to);
                    let line = u64::from(changed != 0) << to;
                    lines |= line;
                    // What the border gets is for the tiles beyond it to pass on.
                    if to != 0 && to != view.last {
                        (view.unoffered[0], view.unoffered[1]) =
                            (view.unoffered[0] | line, view.unoffered[1] | line);
                        places |= changed;
                    }
                }
                view.unoffered[way] = 0;
            }
            ones(&[lines]).for_each(|line| turn(&view.costs[line], line, &mut other.costs));
            other.unoffered = other.unoffered.map(|it| it | places);
            (view, other, is_turned) = (other, view, !is_turned);
        }
        // No line offers to the border's four corners.
        let [view, View { last: right, .. }] = &mut *self.views;
        for (row, col) in [(0, 0), (0, *right), (view.last, 0), (view.last, *right)] {
            let (within, beside) = (row.clamp(1, view.last - 1), col.clamp(1, *right - 1));
            let prices =
                &view.prices[row.min(within)][if (row == 0) == (col == 0) { 1 } else { 2 }];
            let offered = view.costs[within].0[START + beside] + prices.0[START + col.min(beside)];
            view.costs[row].0[START + col] = offered.min(view.costs[row].0[START + col]);
        }
    }

    #[inline(always)]
    fn store(&self, cells: &mut [f64; AREA]) {
        let [upright, turned] = &*self.views;
        for (cells, line) in cells.chunks_exact_mut(SIDE).zip(&upright.costs[1..upright.last]) {
            cells.copy_from_slice(&line.0[START + 1..][..SIDE]);
            cells[turned.last - 1..].fill(f64::INFINITY);
        }
    }
}
