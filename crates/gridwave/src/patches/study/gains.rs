//! What closing a gap would gain.
//!
//! With the gap between u and v closed, s reaches t with the chance p(s, u) · p(v, t), if that is
//! more than p(s, t). To sum that takes every pair of patches, so gaps are tried in the order of a
//! bound, until no other can be among the best. The bound uses only the chances of u and of v: s
//! already reaches t through u, and through v.

use std::borrow::Cow;
use std::sync::OnceLock;

use fearless_simd::{dispatch, f32x8, prelude::*};

use super::graph::Graph;
use super::pace::{Jobs, Watch};
use super::paths::Paths;
use crate::memory;

/// Of so many patches, all chances are held. Those of more are found again whenever they are needed.
const MOST_HELD: usize = if cfg!(test) { 12 } else { 6000 };
/// The fewest gaps that are tried at a time, if the chances are held, and if not.
const BATCHES: [usize; 2] = if cfg!(test) { [2, 5] } else { [16, 128] };

/// A link that no way through other patches betters; or between two of the heaviest, halves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gap {
    /// Their ids, the lower first.
    pub patches: [u32; 2],
    /// Or its cost.
    pub length: f64,
    /// The rise in ECA if it were closed, in per cent; `None` if it is not among those asked for.
    pub gain: Option<f64>,
}

/// The best chance of getting from each patch to each other.
pub(super) struct Chances<'a> {
    graph: &'a Graph,
    decay: f64,
    reach: f64,
    held: Vec<OnceLock<Vec<f32>>>,
}

impl<'a> Chances<'a> {
    pub fn new(graph: &'a Graph, decay: f64, reach: f64) -> Self {
        let count = if graph.count() <= MOST_HELD { graph.count() } else { 0 };
        Self { graph, decay, reach, held: vec![OnceLock::new(); count] }
    }

    /// Keeps those of a tree that has been found anyway, with each stop's chance.
    pub fn keep(&self, paths: &Paths, chances: &[f64]) {
        if let Some(held) = self.held.get(paths.stops[0].patch as usize) {
            held.get_or_init(|| self.row(paths, chances.iter().copied()));
        }
    }

    fn from(&self, patch: usize, paths: &mut Paths) -> Cow<'_, [f32]> {
        self.held.get(patch).and_then(OnceLock::get).map(Cow::from).unwrap_or_else(|| {
            paths.find(self.graph, patch as u32, self.reach, |_| true);
            self.row(paths, paths.stops.iter().map(|it| (-self.decay * it.distance).exp())).into()
        })
    }

    fn row(&self, paths: &Paths, chances: impl Iterator<Item = f64>) -> Vec<f32> {
        let mut row = memory::zeros(self.graph.count().next_multiple_of(8));
        paths.stops.iter().zip(chances).for_each(|(stop, it)| row[stop.patch as usize] = it as f32);
        row
    }

    /// Gives at least the `wanted` best `gaps` their gains, and puts those first, in order. `whole`
    /// is the square of ECA.
    pub fn rank(
        &self,
        gaps: &mut Vec<Gap>,
        wanted: usize,
        weights: &[f64],
        whole: f64,
        watch: Watch,
    ) {
        // √(1 + x) − 1, in a form that keeps the digits of a small x.
        let gain = |rise: f64| 100.0 * (rise / whole) / (1.0 + (1.0 + rise / whole).sqrt());
        let mut bounded =
            Vec::from_iter(self.bounds(gaps, weights, watch).map(gain).zip(gaps.drain(..)));
        bounded.sort_by(|a, b| b.0.total_cmp(&a.0));
        let most =
            if self.held.is_empty() { MOST_HELD * MOST_HELD / weights.len() } else { BATCHES[1] };
        let batch = BATCHES[usize::from(self.held.is_empty())].max(wanted.min(most));
        for next in bounded.chunks(batch) {
            let last = wanted.checked_sub(1).and_then(|it| gaps.get(it)?.gain);
            if last.is_some_and(|it| it >= next[0].0) {
                break;
            }
            let rises = self.rises(&Vec::from_iter(next.iter().map(|it| it.1)), weights, watch);
            gaps.extend(
                next.iter().zip(rises).map(|(it, rise)| Gap { gain: Some(gain(rise)), ..it.1 }),
            );
            gaps.sort_by(|a, b| {
                b.gain
                    .partial_cmp(&a.gain)
                    .expect("a gain is a number")
                    .then(a.patches.cmp(&b.patches))
            });
        }
        gaps.extend(bounded[gaps.len()..].iter().map(|it| it.1));
        gaps.iter_mut().skip(wanted).for_each(|gap| gap.gain = None);
    }

    /// For each gap, a bound on the rise in the square of ECA.
    fn bounds(
        &self,
        gaps: &[Gap],
        weights: &[f64],
        watch: Watch,
    ) -> impl Iterator<Item = f64> + use<> {
        let jobs = Jobs::of_patches("weighing the gaps", weights.len(), watch);
        // For each end: the weight on its side that reaches it, and how much more than the other end.
        let sums = jobs.sum(4 * gaps.len(), |paths: &mut Paths, from, sums| {
            let row = self.from(from, paths);
            for (gap, sums) in gaps.iter().zip(sums.chunks_exact_mut(4)) {
                let [one, other] =
                    gap.patches.map(|id| weights[from] * f64::from(row[id as usize - 1]));
                let side = 2 * usize::from(other > one);
                sums[side] += one.max(other);
                sums[side + 1] += (one - other).abs();
            }
        });
        (0..gaps.len()).map(move |gap| {
            let sums = &sums[4 * gap..];
            2.0 * (sums[0] * sums[3]).min(sums[1] * sums[2])
        })
    }

    /// For each gap, that rise.
    fn rises(&self, gaps: &[Gap], weights: &[f64], watch: Watch) -> Vec<f64> {
        let mut paths = Paths::default();
        let beyond =
            Vec::from_iter(gaps.iter().map(|it| self.from(it.patches[1] as usize - 1, &mut paths)));
        let mut narrow = Vec::from_iter(weights.iter().map(|&it| it as f32));
        narrow.resize(weights.len().next_multiple_of(8), 0.0);
        let jobs = Jobs::of_patches("trying the best gaps", weights.len(), watch);
        jobs.sum(gaps.len(), |paths: &mut Paths, from, sums| {
            let row = self.from(from, paths);
            for ((gap, beyond), sum) in gaps.iter().zip(&beyond).zip(sums) {
                let [near, far] = gap.patches.map(|id| row[id as usize - 1]);
                if near > far {
                    let rise = dispatch!(gridwave_base::simd::level(), simd => rise(simd, near, beyond, &row, &narrow));
                    *sum += 2.0 * weights[from] * rise;
                }
            }
        })
    }
}

/// The sum of the weights, each times how much more `near` × `beyond` is than its chance `now`.
#[inline(always)]
fn rise<S: Simd>(simd: S, near: f32, beyond: &[f32], now: &[f32], weights: &[f32]) -> f64 {
    let mut sums = f32x8::splat(simd, 0.0);
    for ((beyond, now), weights) in
        beyond.chunks_exact(8).zip(now.chunks_exact(8)).zip(weights.chunks_exact(8))
    {
        let more = f32x8::from_slice(simd, beyond) * near - f32x8::from_slice(simd, now);
        sums += more.max(0.0) * f32x8::from_slice(simd, weights);
    }
    sums.iter().map(|&it| f64::from(it)).sum()
}
