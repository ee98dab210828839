//! The tree of the shortest paths from one patch of a graph, by Dijkstra's method.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::graph::Graph;
use crate::memory;

/// A patch in the tree.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    pub patch: u32,
    pub distance: f64,
    /// Its place among the stops.
    pub parent: u32,
    /// How many links lead to it.
    pub depth: u32,
}

/// Its memory serves one tree after another, on graphs of the same patches.
#[derive(Default)]
pub(super) struct Paths {
    /// Nearest first, so the root is the first, and each comes after its parent.
    pub stops: Vec<Stop>,
    /// For each patch, its place among the stops; [`NOWHERE`] if it has none.
    pub places: Vec<u32>,
    /// For each patch, its best distance so far, and the stop that gave it.
    best: Vec<(f64, u32)>,
    waiting: BinaryHeap<Reverse<u128>>,
}

pub(super) const NOWHERE: u32 = u32::MAX;

impl Paths {
    /// Follows the paths up to a length of `limit`, through the patches that are `allowed`.
    pub fn find(&mut self, graph: &Graph, root: u32, limit: f64, allowed: impl Fn(u32) -> bool) {
        if self.places.is_empty() {
            self.places = memory::filled(NOWHERE, graph.count());
            self.best = memory::filled((f64::INFINITY, 0), graph.count());
            self.stops = memory::with_capacity(graph.count());
        }
        for Stop { patch, .. } in self.stops.drain(..) {
            (self.places[patch as usize], self.best[patch as usize]) =
                (NOWHERE, (f64::INFINITY, 0));
        }
        self.best[root as usize].0 = 0.0;
        self.waiting.push(Reverse(root.into()));
        while let Some(Reverse(entry)) = self.waiting.pop() {
            let (patch, place) = (entry as u32, self.stops.len() as u32);
            if self.places[patch as usize] != NOWHERE {
                continue;
            }
            let (distance, parent) = self.best[patch as usize];
            let depth = self.stops.get(parent as usize).map_or(0, |it| it.depth + 1);
            self.places[patch as usize] = place;
            self.stops.push(Stop { patch, distance, parent, depth });
            for &(next, length) in graph.links_of(patch) {
                let (best, distance) = (&mut self.best[next as usize], distance + length);
                if distance < best.0 && distance <= limit && allowed(next) {
                    *best = (distance, place);
                    // Numbers that are not negative are in the order of their bits.
                    self.waiting
                        .push(Reverse(u128::from(distance.to_bits()) << 64 | u128::from(next)));
                }
            }
        }
    }
}
