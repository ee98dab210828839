//! *Combinations*: the ways to choose some things out of many, in dictionary order.
//!
//! A combination's *rank* is its place in that order. A thread or a shard can start at any rank
//! without listing those before it.
//!
//! ```text
//! rank      0    1    2    3    4    5
//! 2 of 4   0 1  0 2  0 3  1 2  1 3  2 3
//! ```

use std::ops::Range;

/// Counts stay below this, so that a count times a number of sites can't overflow.
const COUNTABLE: u128 = 1 << 100;

/// The number of ways to choose `count` of `among`; `None` if no search could get through them.
pub(super) fn binomial(among: usize, count: usize) -> Option<u128> {
    (0..count.min(among - count)).try_fold(1, |ways: u128, taken| {
        Some(ways * (among - taken) as u128 / (taken + 1) as u128).filter(|&ways| ways < COUNTABLE)
    })
}

/// Part `index` (from 0) of `0..total` cut into `parts` whose lengths differ by at most 1.
pub(super) fn part(total: u128, parts: u128, index: u128) -> Range<u128> {
    let start = |index: u128| total / parts * index + index.min(total % parts);
    start(index)..start(index + 1)
}

/// Some of the numbers below `among`, in increasing order.
#[derive(Clone)]
pub(super) struct Combination {
    among: usize,
    pub(super) picks: Vec<usize>,
}

impl Combination {
    pub(super) fn first(among: usize, count: usize) -> Self {
        Self { among, picks: (0..count).collect() }
    }

    /// The combination with `rank` others before it; the first if there are too many to count.
    pub(super) fn nth(among: usize, count: usize, mut rank: u128) -> Self {
        let Some(mut left) = binomial(among, count).filter(|_| rank > 0) else {
            return Self::first(among, count);
        };
        let mut picks = Vec::with_capacity(count);
        for item in 0..among {
            // Of the combinations that are left, those with this item come first.
            let with_item = left * (count - picks.len()) as u128 / (among - item) as u128;
            if rank < with_item {
                picks.push(item);
                left = with_item;
            } else {
                rank -= with_item;
                left -= with_item;
            }
        }
        Self { among, picks }
    }

    /// Moves to the next combination; false after the last.
    pub(super) fn advance(&mut self) -> bool {
        self.skip(self.picks.len()).is_some()
    }

    /// Moves past every combination that shares the first `shared` picks, and says which pick rose.
    #[inline]
    pub(super) fn skip(&mut self, shared: usize) -> Option<usize> {
        let spare = self.among - self.picks.len();
        let depth = (0..shared).rev().find(|&depth| self.picks[depth] < depth + spare)?;
        let risen = self.picks[depth] + 1;
        for (pick, item) in self.picks[depth..].iter_mut().zip(risen..) {
            *pick = item;
        }
        Some(depth)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_combinations_rank_is_its_place_in_the_order() {
        for (among, count) in [(1, 1), (5, 1), (6, 6), (9, 4)] {
            let (mut choice, mut seen) = (Combination::first(among, count), Vec::new());
            loop {
                assert_eq!(Combination::nth(among, count, seen.len() as u128).picks, choice.picks);
                seen.push(choice.picks.clone());
                if !choice.advance() {
                    break;
                }
            }
            assert!(seen.is_sorted_by(|a, b| a < b));
            assert_eq!(binomial(among, count), Some(seen.len() as u128));
        }
        assert_eq!(binomial(2500, 1000), None);
    }
}
