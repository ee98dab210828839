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

use fearless_simd::{dispatch, f64x4, prelude::*};

use super::terrain::Terrain;
use crate::Pos;
use crate::grid::ones;
use crate::patches::steps::Lengths;
use crate::patches::tiles::{self, AREA, SIDE, Tiles};

const LANES: usize = 4;
/// The place in a line of its first cell, which is of the border. The next starts a vector.
const START: usize = 3;
const WIDTH: usize = SIDE + 8;

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Line([f64; WIDTH]);

const UNREACHED: Line = Line([f64::INFINITY; WIDTH]);

/// The tile and its border, by rows or else by columns.
#[derive(Clone)]
struct View {
    costs: [Line; SIDE + 2],
    rates: [Line; SIDE + 2],
    /// Of the steps from each line to the next: straight on, on to the next place, and from that back.
    prices: [[Line; 3]; SIDE + 1],
    /// Halves of those steps' lengths, for one line.
    halves: [Line; 3],
    /// Each of these has a bit for each line. Those whose prices are known.
    priced: u64,
    /// Those that have changed since they made their offers forwards, and backwards.
    unoffered: [u64; 2],
    /// The number of the last line, which is of the border.
    last: usize,
}

pub(super) struct Sweeps {
    views: Box<[View; 2]>,
    /// The row and the column of the border's first cell. Either may be one before 0.
    corner: [usize; 2],
    /// Each cell of the border that is on the map: its row and column here, the cell, and its cost.
    border: Vec<([usize; 2], Pos, f64)>,
}

impl Sweeps {
    pub fn new(terrain: &Terrain) -> Self {
        let lines = [UNREACHED; SIDE + 2];
        let view = |is_turned| {
            let halves =
                onward_steps(is_turned).map(|it| Line([terrain.lengths.onward(0, 0, it); WIDTH]));
            View {
                costs: lines,
                rates: lines,
                prices: [[UNREACHED; 3]; _],
                halves,
                priced: 0,
                unoffered: [0; 2],
                last: 0,
            }
        };
        Self { views: Box::new([view(false), view(true)]), corner: [0; 2], border: Vec::new() }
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

impl View {
    /// Works out the prices of the steps from a `line` to the next.
    #[inline(always)]
    fn price<S: Simd>(
        &mut self,
        simd: S,
        terrain: &Terrain,
        [top, left]: [usize; 2],
        is_turned: bool,
        line: usize,
    ) {
        let (steps, lengths) = (onward_steps(is_turned), &terrain.lengths);
        match lengths {
            Lengths::ByRow(rows) if rows.len() == 1 => {}
            Lengths::ByRow(_) if !is_turned => {
                self.halves =
                    steps.map(|it| Line([lengths.onward(top.wrapping_add(line), 0, it); WIDTH]));
            }
            Lengths::ByRow(_) if self.priced != 0 => {}
            _ => {
                for (kind, place) in
                    (0..3).flat_map(|kind| (0..=SIDE).map(move |place| (kind, place)))
                {
                    let [down, across] = if is_turned { [place, line] } else { [line, place] };
                    let (row, col) = (
                        top.wrapping_add(down),
                        left.wrapping_add(across + usize::from(kind == 2)),
                    );
                    let cell = terrain.cell(row, col).map_or(0, |it| terrain.size.index(it));
                    self.halves[kind].0[START + place] = lengths.onward(row, cell, steps[kind]);
                }
            }
        }
        let (own, next, prices) =
            (&self.rates[line], &self.rates[line + 1], &mut self.prices[line]);
        let (shut, get) =
            (f64x4::splat(simd, f64::INFINITY), |line: &Line, at| lanes(simd, line, at));
        for at in (0..=SIDE / LANES).map(|it| START + it * LANES) {
            // As `price` has it. The cells of a square are `a b` over `c d`.
            let [a, b, c, d] = [get(own, at), get(own, at + 1), get(next, at), get(next, at + 1)];
            for (kind, sum, beside) in [(0, a + c, a), (1, a + d, b.min(c)), (2, b + c, a.min(d))] {
                let price =
                    sum.max(beside).simd_eq(shut).select(shut, sum * get(&self.halves[kind], at));
                price.store_slice(&mut prices[kind].0[at..at + LANES]);
            }
        }
        self.priced |= 1 << line;
    }

    /// Offers the costs of one line to a line beside it. Gives a bit for each place that takes one.
    #[inline(always)]
    fn offer<S: Simd>(&mut self, simd: S, from: usize, to: usize) -> u64 {
        let [straight, on, back] = &self.prices[from.min(to)];
        let (before, after) = if from < to { (on, back) } else { (back, on) };
        let [from, to] = self.costs.get_disjoint_mut([from, to]).expect("they are two lines");
        let mut changed = 0;
        for place in (0..SIDE / LANES).map(|it| 1 + it * LANES) {
            let at = START + place;
            let diagonal = (lanes(simd, from, at - 1) + lanes(simd, before, at - 1))
                .min(lanes(simd, from, at + 1) + lanes(simd, after, at));
            let (offered, held) = (
                diagonal.min(lanes(simd, from, at) + lanes(simd, straight, at)),
                lanes(simd, to, at),
            );
            changed |= offered.simd_lt(held).to_bitmask() << place;
            offered.min(held).store_slice(&mut to.0[at..at + LANES]);
        }
        changed
    }
}

#[inline(always)]
fn lanes<S: Simd>(simd: S, line: &Line, at: usize) -> f64x4<S> {
    f64x4::from_slice(simd, &line.0[at..at + LANES])
}

/// Of the `STEPS`, those of a view's prices.
fn onward_steps(is_turned: bool) -> [usize; 3] {
    [if is_turned { 6 } else { 7 }, 5, 4]
}

/// Copies the line with this `number` across the `lines` of the other view.
#[inline(always)]
fn turn(line: &Line, number: usize, lines: &mut [Line; SIDE + 2]) {
    lines.iter_mut().zip(&line.0[START..]).for_each(|(it, &value)| it.0[START + number] = value);
}
