//! From samples to bits: sorts each cell into source, gap or barrier as it streams past.

use std::time::Instant;

use anyhow::Result;
use gridwave::{BitGrid, Pos};

use super::census::Census;
use super::choice::{Choice, Role, Rules};
use super::sample::{Patterns, SampleType, by_width, pattern};
use super::{PATIENCE, Raster, check_size};
use crate::progress;

/// The most cells that are sorted in one go, so that the scratch space stays in the cache.
const SPAN: usize = 1 << 13;
/// How many cells pass between two looks at the clock.
const TICK: u64 = 1 << 20;

pub struct Sorter {
    sample: SampleType,
    rules: Rules,
    sources: BitGrid,
    /// Made when the first barrier is seen.
    barriers: Option<BitGrid>,
    /// Where barriers are looked for until then.
    probe: BitGrid,
    census: Census,
    sources_are_chosen: bool,
    barriers_are_chosen: bool,
    cells_done: u64,
    began: Instant,
    bar: Option<progress::Bar>,
}

impl Sorter {
    /// Refuses a size that is past the limits.
    pub fn new(
        [rows, cols]: [u64; 2],
        sample: SampleType,
        nodata: &Patterns,
        choice: &Choice,
    ) -> Result<Self> {
        check_size(rows, cols)?;
        Ok(Self {
            sample,
            rules: choice.rules(sample, nodata),
            sources: BitGrid::new(rows as usize, cols as usize)?,
            barriers: None,
            probe: BitGrid::new(1, SPAN.min(cols as usize))?,
            census: Census::new(rows * cols),
            sources_are_chosen: choice.source.is_some(),
            barriers_are_chosen: choice.names_barriers(),
            cells_done: 0,
            began: Instant::now(),
            bar: None,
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

    pub fn finish(self) -> Raster {
        let mut raster = Raster::new(self.sources, self.barriers);
        let values = self.census.describe(self.sample);
        if self.census.found_many() && !self.sources_are_chosen {
            raster.warnings.push(format!(
                "the map has many values ({values}), so taking all but 0 as sources is a guess; \
                 choose with --source, as in --source 128.."
            ));
        }
        if self.barriers_are_chosen && raster.barriers.is_none() {
            let doubt = format!("no cell has a value of --barrier (the map's include {values})");
            raster.warnings.push(doubt);
        }
        raster.values_seen = Some(values);
        raster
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
                self.set(at(index), self.rules.role(pattern(sample)));
            }
        }
        self.census.look_at(samples, &self.rules.barriers);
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
    fn set(&mut self, pos: Pos, role: Role) {
        self.sources.set(pos, role == Role::Source);
        if role == Role::Barrier || self.barriers.is_some() {
            let barriers = self.barriers.get_or_insert_with(|| empty_like(&self.sources));
            barriers.set(pos, role == Role::Barrier);
        }
    }

    fn advance(&mut self, cells: u64) {
        let ticks_before = self.cells_done / TICK;
        self.cells_done += cells;
        if self.cells_done / TICK > ticks_before && self.began.elapsed() > PATIENCE {
            let all = (self.sources.rows() * self.sources.cols()) as u64;
            let new = || progress::bar(all).with_message("reading the map");
            self.bar.get_or_insert_with(new).set_position(self.cells_done);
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
