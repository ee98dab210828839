//! The options' lists of values as two sets of bit patterns: the sources' and the barriers'.

use super::options::ReadOptions;
use super::sample::{Patterns, SampleType};
use super::values::Values;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Source,
    Gap,
    Barrier,
}

/// The class of each sample of one type. No pattern is both a source and a barrier.
pub struct Rules {
    pub sources: Patterns,
    pub barriers: Patterns,
    /// What a cell without data is.
    pub nodata: Class,
}

impl Rules {
    /// `nodata` is what the file says marks a cell without data; NaN always does.
    pub fn new(options: &ReadOptions, sample: SampleType, nodata: &Patterns) -> Self {
        let ReadOptions { source, barrier } = options.spelling_out(sample, nodata);
        let class = match (&source, &barrier) {
            (_, Some(barrier)) if barrier.nodata => Class::Barrier,
            (Some(source), _) if source.nodata => Class::Source,
            (_, Some(barrier)) if barrier.none => Class::Gap,
            _ => Class::Barrier,
        };

        let listed = |values: Values| {
            let ranges = values.ranges.into_iter().map(|range| sample.between(range));
            ranges.fold(Patterns::default(), |all, range| all.with(&range))
        };
        let missing = nodata.with(&sample.nans());
        let non_zero = || sample.numbers().without(&sample.between([0.0.into(); 2]));
        let mut barriers = barrier.map(listed).unwrap_or_default().without(&missing);
        let mut sources = source.map_or_else(non_zero, listed).without(&barriers).without(&missing);
        match class {
            Class::Source => sources = sources.with(&missing),
            Class::Barrier => barriers = barriers.with(&missing),
            Class::Gap => {}
        }
        Self { sources, barriers, nodata: class }
    }

    #[inline]
    pub fn class(&self, pattern: u64) -> Class {
        match (self.sources.contains(pattern), self.barriers.contains(pattern)) {
            (true, _) => Class::Source,
            (_, true) => Class::Barrier,
            _ => Class::Gap,
        }
    }
}
