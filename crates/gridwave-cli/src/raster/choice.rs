//! Which values are sources, and which are barriers.

use super::sample::{Patterns, SampleType};
use super::values::Values;

#[derive(Clone, clap::Args)]
pub struct Choice {
    /// The values of the sources, as in 1,3..5,100.. [default: all but 0]
    #[arg(long, value_name = "VALUES", allow_hyphen_values = true)]
    pub source: Option<Values>,

    /// The values of the barriers, besides nodata and NaN; `none`, as in none,80, makes those gaps
    #[arg(long, value_name = "VALUES", allow_hyphen_values = true)]
    pub barrier: Option<Values>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Source,
    Gap,
    Barrier,
}

/// A [`Choice`] for one type of sample. No pattern is both a source and a barrier.
pub struct Rules {
    pub sources: Patterns,
    pub barriers: Patterns,
    /// What a cell without data is.
    pub nodata: Role,
}

impl Choice {
    pub(super) fn is_default(&self) -> bool {
        self.source.is_none() && self.barrier.is_none()
    }

    pub fn names_barriers(&self) -> bool {
        self.barrier.as_ref().is_some_and(|values| values.nodata || !values.ranges.is_empty())
    }

    /// With the word `nodata` in each list that has the file's nodata value.
    pub(super) fn spelling_out(&self, sample: SampleType, nodata: &Patterns) -> Self {
        let mut choice = self.clone();
        let is_nodata = |range| sample.between(range).first().is_some_and(|it| nodata.contains(it));
        for values in choice.source.iter_mut().chain(&mut choice.barrier) {
            // A range such as `100..` takes in a nodata of 255 only by accident; `255` means it.
            values.nodata |=
                values.ranges.iter().any(|&range| range[0] == range[1] && is_nodata(range));
        }
        choice
    }

    /// `nodata` is what the file says marks a cell without data; NaN always does.
    pub(super) fn rules(&self, sample: SampleType, nodata: &Patterns) -> Rules {
        let listed = |values: &Values| {
            let ranges = values.ranges.iter().map(|&range| sample.between(range));
            ranges.fold(Patterns::default(), |all, range| all.with(&range))
        };
        let Self { source, barrier } = self.spelling_out(sample, nodata);
        let role = match (source, barrier) {
            (_, Some(barrier)) if barrier.nodata => Role::Barrier,
            (Some(source), _) if source.nodata => Role::Source,
            (_, Some(barrier)) if barrier.none => Role::Gap,
            _ => Role::Barrier,
        };

        let missing = nodata.with(&sample.nans());
        let non_zero = || sample.numbers().without(&sample.between([0.0.into(); 2]));
        let mut barriers = self.barrier.as_ref().map(listed).unwrap_or_default().without(&missing);
        let mut sources = self.source.as_ref().map_or_else(non_zero, listed);
        sources = sources.without(&barriers).without(&missing);
        match role {
            Role::Source => sources = sources.with(&missing),
            Role::Barrier => barriers = barriers.with(&missing),
            Role::Gap => {}
        }
        Rules { sources, barriers, nodata: role }
    }
}

impl Rules {
    #[inline]
    pub fn role(&self, pattern: u64) -> Role {
        match (self.sources.contains(pattern), self.barriers.contains(pattern)) {
            (true, _) => Role::Source,
            (_, true) => Role::Barrier,
            _ => Role::Gap,
        }
    }
}
