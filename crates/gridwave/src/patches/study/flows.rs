//! The sums of which PC and IIC are made, from one tree of paths for each patch.

use super::detours::Detours;
use super::graph::Graph;
use super::pace::Jobs;
use super::paths::Paths;

/// Sums over pairs of patches: of their two weights, times the chance of their best path.
pub(super) struct Flows {
    pub whole: f64,
    /// For each patch: the sum over its own pairs with others, and what others' pairs lose with it.
    sums: Vec<f64>,
}

impl Flows {
    /// `chance` is that of a path's length, and `lost` is how much of a chance goes with a detour.
    /// `look` is shown each tree, with its stops' chances.
    pub fn of(
        graph: &Graph,
        weights: &[f64],
        reach: f64,
        jobs: Jobs,
        chance: impl Fn(f64) -> f64 + Sync,
        lost: impl Fn(f64, f32) -> f64 + Sync,
        look: impl Fn(&Paths, &[f64]) + Sync,
    ) -> Self {
        let sums = jobs.sum(
            2 * weights.len(),
            |(paths, detours, chances): &mut (Paths, Detours, Vec<f64>), from, sums| {
                paths.find(graph, from as u32, reach, |_| true);
                chances.clear();
                chances.extend(paths.stops.iter().map(|stop| chance(stop.distance)));
                look(paths, chances);
                let pair = |stop: usize| weights[from] * weights[paths.stops[stop].patch as usize];
                sums[2 * from] = (1..chances.len()).map(|stop| pair(stop) * chances[stop]).sum();
                detours.find(graph, paths, |stop, ancestor, detour| {
                    sums[2 * paths.stops[ancestor].patch as usize + 1] +=
                        pair(stop) * lost(chances[stop], detour);
                });
            },
        );
        Self {
            whole: weights.iter().zip(sums.chunks(2)).map(|(own, sums)| own * own + sums[0]).sum(),
            sums,
        }
    }

    /// A patch's intra, flux and connector parts, in per cent.
    pub fn parts(&self, patch: usize, weights: &[f64]) -> [f64; 3] {
        let parts = [weights[patch].powi(2), 2.0 * self.sums[2 * patch], self.sums[2 * patch + 1]];
        // Adding 0 turns the -0 of an empty sum into 0.
        parts.map(|part| 100.0 * part / self.whole + 0.0)
    }
}
