//! Which values a map holds, by systematic sampling: a look at every n-th cell costs next to
//! nothing, and is enough to tell a mask from a map of classes or of heights.

use super::sample::{Patterns, SampleType, pattern};
use crate::warning::ValuesSeen;

/// A map with more values than this is no mask, and the default choice of sources is a guess.
const FEW: usize = 8;
/// About how many cells of a large map are looked at.
const LOOKS: u64 = 1 << 15;

pub struct DistinctValues {
    seen: Vec<u64>,
    step: usize,
    /// How many cells to pass over before the next look.
    skip: usize,
}

impl DistinctValues {
    pub fn new(cells: u64) -> Self {
        // An odd step does not keep to the same columns of each tile.
        Self { seen: Vec::new(), step: (cells / LOOKS) as usize | 1, skip: 0 }
    }

    pub fn look_at<const N: usize>(&mut self, samples: &[[u8; N]], ignored: &Patterns) {
        while self.skip < samples.len() && !self.found_many() {
            let pattern = pattern(samples[self.skip]);
            if !self.seen.contains(&pattern) && !ignored.contains(pattern) {
                self.seen.push(pattern);
            }
            self.skip += self.step;
        }
        self.skip = self.skip.saturating_sub(samples.len());
    }

    fn found_many(&self) -> bool {
        self.seen.len() > FEW
    }

    pub fn finish(mut self, sample: SampleType) -> ValuesSeen {
        self.seen.sort_unstable();
        let values = self.seen.iter().map(|&pattern| sample.show(pattern)).collect();
        ValuesSeen { values, are_many: self.found_many() }
    }
}
