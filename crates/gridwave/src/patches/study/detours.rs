//! How much longer each shortest path from one patch gets if another patch is lost.
//!
//! A path changes only if the lost patch is on it: an *ancestor* of its end in the tree. So each
//! stop needs one *detour* for each depth above its own, and eight depths are worked out at once, in
//! the lanes of a vector. A stop's detour is the least, over its links, of the link's *slack* plus
//! the detour of the link's other end; but that is 0 in the lanes in which their ancestors differ.
//!
//! ```text
//! root - a - b - t      If a is lost, t takes the link from u, whose own path stays as it is.
//!     \_____ u _/       The slack of that link is how much longer the way through u is.
//! ```
//!
//! Sweeps down and up the tree repeat that until nothing changes.

use fearless_simd::{dispatch, f32x8, prelude::*};

use super::graph::Graph;
use super::paths::{NOWHERE, Paths, Stop};
use crate::memory;

const LANES: usize = 8;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes {
    /// The ancestor's place in the tree, or the stop's own; 0 below the stop.
    ancestors: [f32; LANES],
    detours: [f32; LANES],
}

const NO_LANES: Lanes = Lanes { ancestors: [0.0; LANES], detours: [0.0; LANES] };

/// Its memory serves one tree after another. Stops are known by their places.
#[derive(Default)]
pub(super) struct Detours {
    /// For each stop, and for one more, its first link.
    starts: Vec<u32>,
    /// The other end of each link, and the slack of coming from there.
    links: Vec<(u32, f32)>,
    lanes: Vec<Lanes>,
    is_stale: Vec<bool>,
    /// The stops that are deep enough for the lanes at hand.
    deep: Vec<u32>,
}

impl Detours {
    /// Tells `visit` each stop, each ancestor but the root, and the detour if it is above 0. Detours
    /// keep to the tree's stops, and are infinite if no way is left.
    pub fn find(&mut self, graph: &Graph, paths: &Paths, mut visit: impl FnMut(usize, usize, f32)) {
        let stops = &paths.stops;
        self.list_links(graph, paths);
        self.lanes.clear();
        memory::reserve(&mut self.lanes, stops.len());
        self.lanes.resize(stops.len(), NO_LANES);
        self.is_stale.resize(stops.len(), false);
        self.deep.clear();
        self.deep.extend(1..stops.len() as u32);
        for top in (1..).step_by(LANES) {
            self.deep.retain(|&stop| {
                self.lanes[stop as usize] = NO_LANES;
                stops[stop as usize].depth >= top
            });
            if self.deep.is_empty() {
                break;
            }
            for &stop in &self.deep {
                let Stop { parent, depth, .. } = stops[stop as usize];
                let mut lanes = self.lanes[parent as usize];
                if let Some(own) = lanes.ancestors.get_mut((depth - top) as usize) {
                    (*own, lanes.detours[(depth - top) as usize]) = (stop as f32, f32::INFINITY);
                }
                (self.lanes[stop as usize], self.is_stale[stop as usize]) = (lanes, true);
            }
            dispatch!(gridwave_base::simd::level(), simd => self.settle(simd));
            for &stop in &self.deep {
                let Lanes { ancestors, detours } = &self.lanes[stop as usize];
                let above = (stops[stop as usize].depth - top) as usize;
                for (&ancestor, &detour) in ancestors.iter().zip(detours).take(above) {
                    if detour > 0.0 {
                        visit(stop as usize, ancestor as usize, detour);
                    }
                }
            }
        }
    }

    /// About how many nanoseconds a tree and its detours take.
    pub fn nanoseconds(graph: &Graph, paths: &Paths) -> f64 {
        let of_stop = |stop: &Stop| {
            (40 + 4 * graph.links_of(stop.patch).len()) as f64
                * f64::from(2 + stop.depth / LANES as u32)
        };
        paths.stops.iter().map(of_stop).sum()
    }

    fn list_links(&mut self, graph: &Graph, paths: &Paths) {
        let most = paths.stops.iter().map(|stop| graph.links_of(stop.patch).len()).sum::<usize>();
        if self.links.len() < most {
            self.links = memory::filled((0, 0.0), most);
        }
        self.starts.clear();
        self.starts.push(0);
        let mut count = 0;
        for stop in &paths.stops {
            for &(other, length) in graph.links_of(stop.patch) {
                let place = paths.places[other as usize];
                let through =
                    paths.stops.get(place as usize).map_or(0.0, |it| it.distance) + length;
                self.links[count] = (place, (through - stop.distance) as f32);
                count += usize::from(place != NOWHERE);
            }
            self.starts.push(count as u32);
        }
    }

    #[inline(always)]
    fn settle<S: Simd>(&mut self, simd: S) {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for at in 0..self.deep.len() {
                has_changed |= self.update(simd, self.deep[at] as usize);
            }
            for at in (0..self.deep.len()).rev() {
                has_changed |= self.update(simd, self.deep[at] as usize);
            }
        }
    }

    /// Says whether any of the stop's detours got shorter.
    #[inline(always)]
    fn update<S: Simd>(&mut self, simd: S, stop: usize) -> bool {
        if !std::mem::take(&mut self.is_stale[stop]) {
            return false;
        }
        let (own, none) = (&self.lanes[stop], f32x8::splat(simd, 0.0));
        let ancestors = f32x8::simd_from(simd, own.ancestors);
        let before = f32x8::simd_from(simd, own.detours);
        let links = &self.links[self.starts[stop] as usize..self.starts[stop + 1] as usize];
        let mut least = before;
        for &(other, slack) in links {
            let other = &self.lanes[other as usize];
            let is_shared = ancestors.simd_eq(f32x8::simd_from(simd, other.ancestors));
            least =
                least.min(is_shared.select(f32x8::simd_from(simd, other.detours), none) + slack);
        }
        // No way leads through the lost patch itself.
        let least = ancestors.simd_eq(stop as f32).select(before, least);
        let has_changed = least.simd_lt(before).any_true();
        if has_changed {
            self.lanes[stop].detours = least.into();
            links.iter().for_each(|&(other, _)| self.is_stale[other as usize] = true);
        }
        has_changed
    }
}
