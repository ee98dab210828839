//! Reclassification: each cell becomes a source, a gap or a barrier as its sample streams past,
//! and only that is kept.
//!
//! ```text
//! samples    10 40 80 20 40     with the sources 10..20 and the barrier 80
//! sources     1  0  0  1  0
//! barriers    0  0  1  0  0
//! ```

use gridwave::{BitGrid, Pos};

use super::distinct::DistinctValues;
use super::limits::check_size;
use super::model::Raster;
use super::options::ReadOptions;
use super::rules::{Class, Rules};
use super::sample::{Patterns, SampleType, by_width, pattern};
use crate::error::ReadError;
use crate::warning::Warning;

/// The most cells that are classified in one go, so that the scratch space stays in the cache.
const SPAN: usize = 1 << 13;
/// How many cells pass between two reports of progress.
const TICK: u64 = 1 << 20;

/// How far the reading of a map has got, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub done: u64,
    pub total: u64,
}

pub struct Classifier<'a> {
    options: &'a ReadOptions,
    sample: SampleType,
    rules: Rules,
    sources: BitGrid,
    /// Made when the first barrier is seen.
    barriers: Option<BitGrid>,
    /// Where barriers are looked for until then.
    probe: BitGrid,
    distinct: DistinctValues,
    cells_done: u64,
    progress: &'a mut dyn FnMut(Progress),
}

impl<'a> Classifier<'a> {
    /// Refuses a size that is past the limits.
    pub fn new(
        [rows, cols]: [u64; 2],
        sample: SampleType,
        nodata: &Patterns,
        options: &'a ReadOptions,
        progress: &'a mut dyn FnMut(Progress),
    ) -> Result<Self, ReadError> {
        check_size(rows, cols)?;
        Ok(Self {
            options,
            sample,
            rules: Rules::new(options, sample, nodata),
            sources: BitGrid::new(rows as usize, cols as usize)?,
            barriers: None,
            probe: BitGrid::new(1, SPAN.min(cols as usize))?,
            distinct: DistinctValues::new(rows * cols),
            cells_done: 0,
            progress,
        })
    }

    /// Takes the little-endian samples of the cells from `start` rightwards.
    pub fn put(&mut self, start: Pos, samples: &[u8]) {
        self.put_spaced(start, 1, samples);
    }

    /// Takes the samples of every `step`th cell from `start` rightwards.
    pub fn put_spaced(&mut self, start: Pos, step: usize, samples: &[u8]) {
        by_width!(self.sample.bytes(), Self::put_samples(self, start, step, samples));
    }

    /// Says that a cell has no data, whatever its sample was.
    pub fn mask(&mut self, pos: Pos) {
        self.set(pos, self.rules.nodata);
    }

    pub fn finish(self, warnings: &mut Vec<Warning>) -> Raster {
        let seen = self.distinct.finish(self.sample);
        if seen.are_many && self.options.source.is_none() {
            warnings.push(Warning::ManyValues(seen.clone()));
        }
        let barriers_are_chosen = self.options.chooses_barriers();
        if barriers_are_chosen && self.barriers.is_none() {
            warnings.push(Warning::NoBarrier(seen.clone()));
        }
        let raster = Raster::new(self.sources, self.barriers);
        Raster { values_seen: Some(seen), barriers_are_chosen, ..raster }
    }

    fn put_samples<const N: usize>(&mut self, start: Pos, step: usize, bytes: &[u8]) {
        let samples = bytes.as_chunks::<N>().0;
        let at = |index: usize| Pos::new(start.row, start.col + index * step);
        if step == 1 {
            for (index, span) in samples.chunks(SPAN).enumerate() {
                self.put_span(at(index * SPAN), span);
            }
        } else {
            for (index, &sample) in samples.iter().enumerate() {
                self.set(at(index), self.rules.class(pattern(sample)));
            }
        }
        self.distinct.look_at(samples, &self.rules.barriers);
        self.advance(samples.len() as u64);
    }

    fn put_span<const N: usize>(&mut self, start: Pos, span: &[[u8; N]]) {
        mark(&mut self.sources, start, span, &self.rules.sources);
        if self.barriers.is_none() {
            if self.rules.barriers.first().is_none() {
                return;
            }
            mark(&mut self.probe, Pos::new(0, 0), span, &self.rules.barriers);
            if self.probe.count() == 0 {
                return;
            }
        }
        let barriers = self.barriers.get_or_insert_with(|| empty_like(&self.sources));
        mark(barriers, start, span, &self.rules.barriers);
    }

    #[inline]
    fn set(&mut self, pos: Pos, class: Class) {
        self.sources.set(pos, class == Class::Source);
        if class == Class::Barrier || self.barriers.is_some() {
            let barriers = self.barriers.get_or_insert_with(|| empty_like(&self.sources));
            barriers.set(pos, class == Class::Barrier);
        }
    }

    fn advance(&mut self, cells: u64) {
        let ticks_before = self.cells_done / TICK;
        self.cells_done += cells;
        if self.cells_done / TICK > ticks_before {
            let total = (self.sources.rows() * self.sources.cols()) as u64;
            (self.progress)(Progress { done: self.cells_done, total });
        }
    }
}

fn empty_like(grid: &BitGrid) -> BitGrid {
    BitGrid::new(grid.rows(), grid.cols()).expect("a grid of this size exists")
}

/// Sets the cells, all clear so far, whose samples are among `chosen`.
fn mark<const N: usize>(grid: &mut BitGrid, start: Pos, span: &[[u8; N]], chosen: &Patterns) {
    match *chosen.ranges() {
        [] => {}
        [only] => grid.set_span(start, span, move |sample| within(sample, only)),
        [a, b] => grid.set_span(start, span, move |sample| within(sample, a) | within(sample, b)),
        ref ranges => {
            let found = &mut [0; SPAN][..span.len()];
            for &range in ranges {
                for (found, &sample) in found.iter_mut().zip(span) {
                    *found |= u8::from(within(sample, range));
                }
            }
            grid.set_span(start, found, |found| found != 0);
        }
    }
}

/// One compare, in the sample's own width so that a vector holds as many as it can.
#[inline(always)]
fn within<const N: usize>(sample: [u8; N], (first, last): (u64, u64)) -> bool {
    let (sample, reach) = (pattern(sample), last.wrapping_sub(first));
    match N {
        1 => (sample as u8).wrapping_sub(first as u8) <= reach as u8,
        2 => (sample as u16).wrapping_sub(first as u16) <= reach as u16,
        4 => (sample as u32).wrapping_sub(first as u32) <= reach as u32,
        _ => sample.wrapping_sub(first) <= reach,
    }
}
