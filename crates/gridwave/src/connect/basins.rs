//! The *watershed* of the opening days: a landscape boiled down to basins and passes.
//!
//! Read a cell's opening day as its height, so that time is a rising flood; the cells of one day
//! open in reading order. A *basin* is a set of cells whose open ones are always linked. Nothing
//! inside it can matter, so only the places where two basins touch are kept, as *passes*.
//!
//! ```text
//!  opening days       valleys          basins
//! 1 0 1 2 3 2 3    a a a a a b b    P P P P P Q Q
//! 2 1 2 3 2 1 2    c c c c d d d    P P P P Q Q Q     the passes between P and Q open on day 3
//! 3 2 3 2 1 0 1    e e e f f f f    P P P Q Q Q Q
//! ```
//!
//! Two facts build the basins in one reading of the rows:
//!
//! 1. A row splits into *valleys*, in which the days fall and then rise. At any time, the open cells
//!    of a valley are one run, so a valley is a basin.
//! 2. Two basins are one if they touch as soon as both have an open cell, as `a` and `c` do on
//!    day 1. Before that day at most one of them has open cells, and from that day on they are
//!    linked.
//!
//! What is left is about one basin for each patch of sources in a band of rows: on a real map, a small graph.

use std::hint::select_unpredictable;

use super::day::RawDay;
use super::distance::DistanceTransform;
use super::valleys::{Pass, Survey, UNKNOWN, Valleys};
use crate::grid::{DisjointSets, Moves};
use crate::memory;

/// A ridge gives a pass in every row; this many recent pairs of basins keep only their lowest.
const RECENT_PAIRS: usize = if cfg!(test) { 4 } else { 1 << 13 };

/// The graph of basins and passes. Basins are numbered in the order of their first valleys.
pub(super) struct Basins<D> {
    pub(super) valleys: Valleys,
    pub(super) basin_of_valley: Vec<u32>,
    pub(super) count: usize,
    /// In order of day. Their sides are basins.
    pub(super) passes: Vec<Pass<D>>,
}

impl<D: RawDay> Basins<D> {
    /// Bands find their basins side by side, and those are then numbered in reading order.
    pub(super) fn of(transform: &dyn DistanceTransform<D>, moves: Moves) -> Self {
        let valleys = Valleys::new(transform.bands().size);
        let start = Self { valleys, basin_of_valley: Vec::new(), count: 0, passes: Vec::new() };
        let read = |band: &mut Band<D>, row, is_own, days: &[D]| {
            band.survey.add_row(row, is_own, days, moves);
            band.join();
        };
        let start = (start, memory::zeros(RECENT_PAIRS));
        let (mut basins, _) =
            transform.fold(start, read, |it, band| it.0.add_band(&mut it.1, band));
        basins.passes.sort_unstable_by_key(|pass| pass.day);
        basins
    }

    fn add_band(&mut self, recent: &mut [u32], band: &mut Band<D>) {
        let first = self.valleys.append(&band.survey);
        let (mut basins, count) = std::mem::take(&mut band.sets).into_numbers();
        let (above, next) = (&self.basin_of_valley[first as usize..], self.count as u32);
        let known = above.len();
        for basin in &mut basins {
            let inherited = above.get(*basin as usize).copied();
            *basin = inherited.unwrap_or_else(|| next + *basin - known as u32);
        }
        memory::reserve(&mut self.basin_of_valley, basins.len());
        self.basin_of_valley.extend(&basins[known..]);
        self.count += count - known;
        let (passes, mut apart) = (&mut band.passes[..], 0);
        for at in 0..passes.len() {
            let [a, b] = passes[at].sides.map(|valley| basins[valley as usize]);
            passes[apart] = Pass { sides: [a.min(b), a.max(b)], ..passes[at] };
            apart += usize::from(a != b);
        }
        band.passes.drain(..).take(apart).for_each(|pass| self.keep_lowest(recent, pass));
        band.survey.clear();
    }

    /// By the hash of a pair of basins, `recent` has the place where its lowest pass may be.
    fn keep_lowest(&mut self, recent: &mut [u32], pass: Pass<D>) {
        let hash = pass.sides[0].wrapping_mul(0x9e37_79b1) ^ pass.sides[1];
        let place = &mut recent[(hash.wrapping_mul(0x85eb_ca6b) >> 16) as usize % RECENT_PAIRS];
        let known = self.passes.get_mut(*place as usize);
        if let Some(known) = known.filter(|it| it.sides == pass.sides) {
            let is_lower =
                (pass.day < known.day) | (pass.day == known.day) & (pass.cell < known.cell);
            known.cell = select_unpredictable(is_lower, pass.cell, known.cell);
            known.day = known.day.min(pass.day);
        } else {
            *place = self.passes.len() as u32;
            memory::push(&mut self.passes, pass);
        }
    }
}

/// The basins of the rows of one band that have been read so far.
#[derive(Default)]
struct Band<D> {
    survey: Survey<D>,
    /// The valleys that are one basin. Its root's bottom is the basin's.
    sets: DisjointSets,
    passes: Vec<Pass<D>>,
}

impl<D: RawDay> Band<D> {
    /// Makes one basin of the two at each of a row's touches, or else makes it a pass. On noise a
    /// branch between those would be a guess, so there is none.
    fn join(&mut self) {
        let (sets, (touches, bottoms)) = (&mut self.sets, self.survey.take_touches());
        sets.extend(bottoms.len() - sets.members());
        let mut count = 0;
        for at in 0..touches.len() {
            let Pass { day, cell, sides } = touches[at];
            let (a, b) = (sets.root(sides[0]), sets.root(sides[1]));
            let (low, high) = (a.min(b), a.max(b));
            let (own, other) = (bottoms[low as usize], bottoms[high as usize]);
            // Two basins of the band above can't be made one from here.
            let is_first = (cell == own) | (cell == other) | (day == D::default());
            let is_one = is_first & (day != D::NEVER) & (other != UNKNOWN);
            sets.join_roots([select_unpredictable(is_one, low, high), high]);
            bottoms[low as usize] = select_unpredictable(is_one & (cell == own), other, own);
            touches[count] = Pass { day, cell, sides: [low, high] };
            count += usize::from(!is_one & (a != b) & (day != D::NEVER));
        }
        memory::reserve(&mut self.passes, count);
        self.passes.extend(&touches[..count]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::BitGrid;
    use crate::connect::distance::Chamfer;

    #[test]
    fn the_landscape_drawn_above_has_its_valleys_basins_and_passes() {
        let sources = BitGrid::from_fn(9, 7, |at| [(0, 1), (2, 5)].contains(&(at.row, at.col)));
        let (sources, moves) = (sources.unwrap(), Moves::Four);
        let Basins { valleys, basin_of_valley, passes, .. } =
            Basins::<u32>::of(&Chamfer::new(&sources, Some(moves)), moves);
        let draw = |name: &mut dyn FnMut(u32) -> u32| -> String {
            let names = sources.size().positions().take(21).map(|at| name(valleys.at(at)));
            names.filter_map(char::from_u32).collect()
        };
        assert_eq!(draw(&mut |it| u32::from('a') + it), concat!("aaaaabb", "ccccddd", "eeeffff"));
        let basins = draw(&mut |it| u32::from('P') + basin_of_valley[it as usize]);
        assert_eq!(basins, concat!("PPPPPQQ", "PPPPQQQ", "PPPQQQQ"));
        assert_eq!((passes[0].day, passes[0].cell), (3, 4));
    }
}
