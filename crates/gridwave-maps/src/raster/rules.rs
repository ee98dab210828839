//! The options' lists of values as sets of bit patterns: the sources', the barriers' and each cost's.

use super::options::ReadOptions;
use super::sample::{Patterns, SampleType};
use super::scale::Scale;
use super::values::Values;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Source,
    Gap,
    Barrier,
}

/// A cell without data has its own class, whatever its sample. Then barriers come before sources.
pub struct Rules {
    pub sources: Patterns,
    pub barriers: Patterns,
    pub costs: Vec<Patterns>,
    pub nodata: Class,
}

impl Rules {
    pub fn new(options: &ReadOptions, sample: SampleType, scale: Scale) -> Self {
        let nodata = match (&options.source, &options.barrier) {
            (_, Some(barrier)) if barrier.nodata => Class::Barrier,
            (Some(source), _) if source.nodata => Class::Source,
            (_, Some(barrier)) if barrier.none => Class::Gap,
            _ => Class::Barrier,
        };
        let between = |range| sample.between(scale.stored(range, sample));
        let listed = |values: &Values| {
            let ranges = values.ranges.iter().flat_map(|&range| between(range).ranges().to_vec());
            Patterns::new(ranges)
        };
        let non_zero = || sample.numbers().without(&between([0.0.into(); 2]));
        Self {
            sources: options.source.as_ref().map_or_else(non_zero, listed),
            barriers: options.barrier.as_ref().map(listed).unwrap_or_default(),
            costs: options.costs.iter().map(|cost| listed(&cost.values)).collect(),
            nodata,
        }
    }
}
