//! A tile as lines of cells, and the steps from one line to the next, in vectors.

use fearless_simd::{f64x4, prelude::*};

use super::terrain::Terrain;
use crate::patches::steps::Lengths;
use crate::patches::tiles::SIDE;

const LANES: usize = 4;
/// The place in a line of its first cell, which is of the border. The next starts a vector.
pub const START: usize = 3;
const WIDTH: usize = SIDE + 8;

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Line(pub [f64; WIDTH]);

pub const UNREACHED: Line = Line([f64::INFINITY; WIDTH]);

/// The tile and its border, by rows or else by columns.
#[derive(Clone)]
pub struct View {
    pub costs: [Line; SIDE + 2],
    pub rates: [Line; SIDE + 2],
    /// Of the steps from each line to the next: straight on, on to the next place, and from that back.
    pub prices: [[Line; 3]; SIDE + 1],
    /// Halves of those steps' lengths, for one line.
    halves: [Line; 3],
    /// Each of these has a bit for each line. Those whose prices are known.
    pub priced: u64,
    /// Those that have changed since they made their offers forwards, and backwards.
    pub unoffered: [u64; 2],
    /// The number of the last line, which is of the border.
    pub last: usize,
}

impl View {
    pub fn new(terrain: &Terrain, is_turned: bool) -> Self {
        let lines = [UNREACHED; SIDE + 2];
        let halves =
            onward_steps(is_turned).map(|it| Line([terrain.lengths.onward(0, 0, it); WIDTH]));
        Self {
            costs: lines,
            rates: lines,
            prices: [[UNREACHED; 3]; _],
            halves,
            priced: 0,
            unoffered: [0; 2],
            last: 0,
        }
    }

    /// Works out the prices of the steps from a `line` to the next.
    #[inline(always)]
    pub fn price<S: Simd>(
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
    pub fn offer<S: Simd>(&mut self, simd: S, from: usize, to: usize) -> u64 {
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
pub fn turn(line: &Line, number: usize, lines: &mut [Line; SIDE + 2]) {
    lines.iter_mut().zip(&line.0[START..]).for_each(|(it, &value)| it.0[START + number] = value);
}
