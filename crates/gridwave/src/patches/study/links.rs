//! Every two patches have a link, but few of those can ever be on a shortest path.
//!
//! A link is *needless* if other links give a way that is no longer, whichever one patch is lost.
//! Links are chosen in rounds of growing reach, and each round tries its candidates against the paths
//! and detours of the links so far. Most are turned down on the distance of two boxes alone.

use super::detours::Detours;
use super::graph::{Graph, Link};
use super::pace::{self, Jobs, Watch};
use super::paths::Paths;
use crate::memory;
use crate::patches::rims::Distances;

/// The first round reaches about so many patches from each.
const FIRST_ROUND: f64 = if cfg!(test) { 2.0 } else { 10.0 };

#[derive(Default)]
struct Scratch {
    near: Vec<u32>,
    /// For each patch, one more than the last patch that it was near to.
    near_to: Vec<u32>,
    /// For each stop, its longest detour.
    worst: Vec<f32>,
    paths: Paths,
    detours: Detours,
}

/// About how many patches are within `reach` of one.
pub(super) fn mean_near(distances: &dyn Distances, count: usize, reach: f64) -> f64 {
    pace::mean(count, |patch| {
        let mut near = Vec::new();
        distances.near(patch as u32, reach, &mut near);
        near.len() as f64
    })
}

/// All links within `reach`.
pub(super) fn all(distances: &dyn Distances, count: usize, reach: f64, watch: Watch) -> Vec<Link> {
    let lists =
        Jobs::of_patches("linking near patches", count, watch).map(|near: &mut Vec<u32>, from| {
            near.clear();
            distances.near(from as u32, reach, near);
            let pairs = near.iter().map(|&to| [from as u32, to]).filter(|it| it[0] < it[1]);
            Vec::from_iter(pairs.filter_map(|it| Some((it, distances.between(it, reach)?))))
        });
    let mut links = Vec::new();
    lists.into_iter().flatten().for_each(|link| memory::push(&mut links, link));
    links
}

/// All links within `reach` that are needed, and some more.
pub(super) fn needed(distances: &dyn Distances, count: usize, reach: f64, watch: Watch) -> Graph {
    // Each round reaches at least three times as many patches as the last.
    let (mut reaches, mut near) = (vec![reach], mean_near(distances, count, reach));
    for shorter in (1..64).map(|halvings| reach / 2f64.powi(halvings)) {
        let fewer = if near > FIRST_ROUND { mean_near(distances, count, shorter) } else { break };
        if 3.0 * fewer <= near {
            reaches.push(shorter);
            near = fewer;
        }
    }
    let mut links = Vec::new();
    for &reach in reaches.iter().rev() {
        let graph = Graph::new(count, links.iter().copied());
        let jobs = Jobs::of_patches("choosing the links", count, watch);
        let lists = jobs.map(|scratch: &mut Scratch, from| {
            scratch.new_links(distances, &graph, from as u32, reach)
        });
        lists.into_iter().flatten().for_each(|link| memory::push(&mut links, link));
    }
    Graph::new(count, links.iter().copied())
}

impl Scratch {
    /// Those from a patch to later ones that the `graph` doesn't make needless.
    fn new_links(
        &mut self,
        distances: &dyn Distances,
        graph: &Graph,
        from: u32,
        reach: f64,
    ) -> Vec<Link> {
        let Self { near, near_to, worst, paths, detours } = self;
        near.clear();
        distances.near(from, reach, near);
        near_to.resize(graph.count(), 0);
        near.iter().for_each(|&patch| near_to[patch as usize] = from + 1);
        paths.find(graph, from, reach, |patch| near_to[patch as usize] == from + 1);
        worst.clear();
        worst.resize(paths.stops.len(), 0.0);
        detours.find(graph, paths, |stop, _, detour| worst[stop] = worst[stop].max(detour));

        let link = |&to: &u32| {
            let place = paths.places[to as usize] as usize;
            let known = paths
                .stops
                .get(place)
                .map_or(f64::INFINITY, |it| it.distance + f64::from(worst[place]));
            let length = distances.between([from, to], known.min(reach))?;
            (length < known).then_some(([from, to], length))
        };
        near.iter()
            .filter(|&&to| to > from && graph.length([from, to]).is_none())
            .filter_map(link)
            .collect()
    }
}
