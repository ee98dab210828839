//! What the caller chooses about the reading of a map.

use std::num::NonZeroUsize;

use super::cost::Cost;
use super::kept::Keep;
use super::sample::{Patterns, SampleType};
use super::values::Values;
use crate::need::Need;

/// By default every value but 0 is a source, and nodata and NaN are barriers.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The values of the sources.
    pub source: Option<Values>,
    /// The values of the barriers, besides nodata and NaN. A value in both lists is a barrier.
    pub barrier: Option<Values>,
    /// What some values cost to cross. A value in several has the last cost.
    pub costs: Vec<Cost>,
    /// The band to read, from 1. Without it that is the first, or else a colour's brightness.
    pub band: Option<NonZeroUsize>,
    /// Whether the values are those that the band's scale and offset give.
    pub unscale: bool,
    pub keep: Keep,
    /// That of the work that follows. A map too large for it is refused before its cells are read.
    pub need: Need,
}

impl ReadOptions {
    pub(crate) fn chooses_values(&self) -> bool {
        self.source.is_some()
            || self.barrier.is_some()
            || !self.costs.is_empty()
            || self.band.is_some()
            || self.unscale
            || matches!(self.keep, Keep::Numbers | Keep::Ids)
    }

    pub(super) fn chooses_barriers(&self) -> bool {
        self.barrier.as_ref().is_some_and(|values| values.nodata || !values.ranges.is_empty())
    }

    /// With the word `nodata` in each list that has the file's nodata value.
    pub(super) fn spelling_out(&self, sample: SampleType, nodata: &Patterns) -> Self {
        let mut options = self.clone();
        let is_nodata = |range| sample.between(range).first().is_some_and(|it| nodata.contains(it));
        let of_costs = options.costs.iter_mut().map(|cost| &mut cost.values);
        for values in options.source.iter_mut().chain(&mut options.barrier).chain(of_costs) {
            // A range such as `100..` takes in a nodata of 255 only by accident; `255` means it.
            values.nodata |=
                values.ranges.iter().any(|&range| range[0] == range[1] && is_nodata(range));
        }
        options
    }
}
