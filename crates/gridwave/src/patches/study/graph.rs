//! Patches and the links between them. Patches count from 0 here.

use crate::memory;
use crate::patches::geometry::is_within;
use crate::patches::rims::Distances;

/// Its two patches, and its length.
pub(super) type Link = ([u32; 2], f64);

pub(super) struct Graph {
    /// For each patch, and for one more, its first entry.
    starts: Vec<usize>,
    /// The other end and the length of each link, once from each end, in order of the other end.
    entries: Vec<(u32, f64)>,
}

impl Graph {
    pub fn new(count: usize, links: impl Iterator<Item = Link> + Clone) -> Self {
        let both_ways = links.flat_map(|([a, b], length)| [(a, b, length), (b, a, length)]);
        let mut starts: Vec<usize> = memory::zeros(count + 1);
        both_ways.clone().for_each(|(from, ..)| starts[from as usize] += 1);
        (1..=count).for_each(|patch| starts[patch] += starts[patch - 1]);
        let mut entries = memory::filled((0, 0.0), starts[count]);
        for (from, to, length) in both_ways {
            starts[from as usize] -= 1;
            entries[starts[from as usize]] = (to, length);
        }
        starts.windows(2).for_each(|it| entries[it[0]..it[1]].sort_unstable_by_key(|it| it.0));
        Self { starts, entries }
    }

    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline(always)]
    pub fn links_of(&self, patch: u32) -> &[(u32, f64)] {
        &self.entries[self.starts[patch as usize]..self.starts[patch as usize + 1]]
    }

    pub fn length(&self, [one, other]: [u32; 2]) -> Option<f64> {
        let links = self.links_of(one);
        links.binary_search_by_key(&other, |it| it.0).ok().map(|at| links[at].1)
    }
}

impl Distances for Graph {
    fn near(&self, patch: u32, reach: f64, found: &mut Vec<u32>) {
        found
            .extend(self.links_of(patch).iter().filter(|it| is_within(it.1, reach)).map(|it| it.0));
    }

    fn between(&self, patches: [u32; 2], limit: f64) -> Option<f64> {
        self.length(patches).filter(|&it| is_within(it, limit))
    }
}
