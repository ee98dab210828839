//! Pairs of cells that may become links, and the choice among them by Kruskal's method.
//!
//! Pairs are ordered by length, then by their first cell in reading order, then by their second. No
//! two tie in that order, so there is just one minimum spanning forest, however it is looked for.

use std::sync::Mutex;

use crate::grid::DisjointSets;
use crate::{memory, parallel};

/// Its fields compare in the order of pairs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate {
    /// A number that grows with the length.
    pub key: u64,
    /// The two cells' places in reading order, the lower first.
    pub ends: [u32; 2],
    /// Two neighbouring cells of a route between them, in the order of the ends.
    pub middle: [u32; 2],
    /// The groups that it would join, the lower first.
    pub groups: [u32; 2],
}

impl Candidate {
    /// What any pair with a key up to `limit` comes before.
    pub fn none(limit: u64, groups: [u32; 2]) -> Self {
        Self { key: limit, ends: [u32::MAX; 2], middle: [0; 2], groups }
    }

    pub fn is_some(&self) -> bool {
        self.ends[0] != u32::MAX
    }
}

/// Keeps the best candidate for each pair of groups. It is a small cache, which suits a search that
/// moves over the map: a pair that drops out and comes back is merely listed twice.
pub(super) struct Shortlist {
    limit: u64,
    recent: Box<[Candidate; 1 << Self::BITS]>,
    earlier: Vec<Candidate>,
}

impl Shortlist {
    const BITS: u32 = 10;

    /// Has `search` fill a list for each task, side by side. Gives all the lists as one.
    pub fn gather<T>(
        threads: usize,
        limit: u64,
        tasks: impl ExactSizeIterator<Item = T> + Send,
        search: impl Fn(T, &mut Self) + Sync,
    ) -> Vec<Candidate> {
        let all = Mutex::new(Vec::new());
        parallel::each(threads, tasks, |task| {
            let recent = Box::new([Candidate::none(limit, [0; 2]); 1 << Self::BITS]);
            let mut list = Self { limit, recent, earlier: Vec::new() };
            search(task, &mut list);
            let mut all = parallel::lock(&all);
            memory::reserve(&mut all, list.earlier.len() + list.recent.len());
            all.extend(list.recent.iter().filter(|it| it.is_some()).chain(&list.earlier));
        });
        std::mem::take(&mut parallel::lock(&all))
    }

    /// The best so far between two groups, for the caller to better.
    #[inline(always)]
    pub fn best(&mut self, one: u32, other: u32) -> &mut Candidate {
        let groups = [one.min(other), one.max(other)];
        let both = u64::from(groups[0]) << 32 | u64::from(groups[1]);
        let hash = both.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - Self::BITS);
        let slot = &mut self.recent[hash as usize];
        if slot.groups != groups {
            if slot.is_some() {
                memory::push(&mut self.earlier, *slot);
            }
            *slot = Candidate::none(self.limit, groups);
        }
        slot
    }
}

/// Leaves, in order, the candidates that join two `groups` that no earlier one has joined.
pub(super) fn choose(candidates: &mut Vec<Candidate>, groups: &mut DisjointSets) {
    // One wide number compares without a branch. Only routes can tie in it.
    let rank = |it: &Candidate| {
        u128::from(it.key) << 64 | u128::from(it.ends[0]) << 32 | u128::from(it.ends[1])
    };
    candidates.sort_unstable_by_key(rank);
    candidates.chunk_by_mut(|a, b| rank(a) == rank(b)).for_each(<[_]>::sort_unstable);
    candidates.retain(|candidate| {
        let [one, other] = candidate.groups.map(|group| groups.root(group));
        groups.join_roots([one.min(other), one.max(other)]);
        one != other
    });
}
