//! Which values a map holds, judged from cells spread evenly over it, at next to no cost.

use super::sample::{Patterns, SampleType, pattern};

/// A map with more values than this is no mask, and the default choice of sources is a guess.
const FEW: usize = 8;
/// About how many cells of a large map are looked at.
const LOOKS: u64 = 1 << 15;

pub struct Census {
    seen: Vec<u64>,
    step: usize,
    /// How many cells to pass over before the next look.
    skip: usize,
}

impl Census {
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

    pub fn found_many(&self) -> bool {
        self.seen.len() > FEW
    }

    /// The values that were seen, as a list to print.
    pub fn describe(&self, sample: SampleType) -> String {
        let mut seen = self.seen.clone();
        seen.sort_unstable();
        let shown: Vec<_> = seen.into_iter().map(|pattern| sample.show(pattern)).collect();
        shown.join(", ") + if self.found_many() { ", …" } else { "" }
    }
}
