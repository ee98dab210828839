//! The least costs between pairs of patches: one search from each patch, to its partners of higher
//! ids. No search needs another's result, so they can be shared among threads, and among machines.

use std::sync::Mutex;

use gridwave_base::foresight;

use super::extra;
use super::front::Front;
use super::pace::{self, Jobs, Watch};
use super::site::Site;
use super::terrain::Terrain;
use super::trace::Way;
use crate::patches::geometry::NOISE;
use crate::patches::rims;
use crate::patches::tiles::{AREA, Surface};
use crate::{Error, memory, parallel};

/// Between these many bytes, all the patches' costs are held. Below, two searches each are soon done.
const HELD_BYTES: [u64; 2] = [if cfg!(test) { 4000 } else { 1 << 25 }, 1 << 30];
/// About what a search takes for each cell that it holds.
const NANOSECONDS: f64 = 25.0;

/// What is to be found.
#[derive(Clone, Debug, PartialEq)]
pub struct Searches {
    /// Ids in order, the lower of each two first; `None` for all pairs.
    pub pairs: Option<Vec<[u32; 2]>>,
    /// A pair that costs more has no way.
    pub limit: f64,
    /// Whether the ways get their cells and lengths.
    pub wants_routes: bool,
    /// Extra costs are found up to this, which may be infinite.
    pub width: Option<f64>,
}

/// What some of the searches have found.
#[derive(Clone, Debug)]
pub struct Found {
    /// In order of their patches.
    pub ways: Vec<Way>,
    /// For each cell, the least extra cost of those ways.
    pub extra: Surface,
}

impl Found {
    /// Adds what other searches of the same site have found.
    pub fn add(&mut self, ways: Vec<Way>, tiles: impl Iterator<Item = (usize, Vec<f32>)>) {
        memory::reserve(&mut self.ways, ways.len());
        self.ways.extend(ways);
        self.ways.sort_by_key(|way| way.patches);
        tiles.for_each(|(tile, costs)| self.extra.lower(tile, &costs));
    }
}

impl Site<'_> {
    /// What no search has found.
    pub fn nothing_found(&self) -> Found {
        Found { ways: Vec::new(), extra: Surface::empty(self.labels.size) }
    }

    /// Does one of so many `shards` of the `searches`, which count from 0. Without costs the ways
    /// are straight lines, and there are no extra costs.
    ///
    /// # Errors
    /// If it would take days.
    pub fn search(
        &self,
        searches: &Searches,
        [shard, shards]: [usize; 2],
        watch: Watch,
    ) -> Result<Found, Error> {
        let (count, size) = (self.patches.len() as u32, self.labels.size);
        let partners = |id: u32| match &searches.pairs {
            None => Vec::from_iter(id + 1..=count),
            Some(pairs) => {
                let own = pairs[pairs.partition_point(|it| it[0] < id)..].iter();
                own.take_while(|it| it[0] == id).map(|it| it[1]).collect()
            }
        };
        let ids_at = |ends: usize| {
            let mut ids = match &searches.pairs {
                None => Vec::from_iter(1..count + ends as u32 - 1),
                Some(pairs) => pairs.iter().flat_map(|it| &it[..ends]).copied().collect(),
            };
            ids.sort_unstable();
            ids.dedup();
            ids
        };
        let held_bytes = 4 * size.cells() as u64 * ids_at(2).len() as u64;
        let front_bytes = 2 * size_of::<f64>() as u64 * size.cells() as u64;
        let is_whole = searches.width == Some(f64::INFINITY);
        let are_held = is_whole
            && shards == 1
            && (HELD_BYTES[0]..=HELD_BYTES[1]).contains(&held_bytes)
            && foresight::foresee(held_bytes + 2 * front_bytes).is_ok();
        let ids = ids_at(1 + usize::from(are_held)).into_iter().skip(shard).step_by(shards);
        let ids = Vec::from_iter(ids);

        let mut threads = parallel::threads_for(size.cells().saturating_mul(16 * ids.len()));
        let kept = if are_held { held_bytes } else { 0 };
        // A search to a few neighbours covers some times their share of the map.
        let pairs = searches.pairs.as_ref().filter(|_| !is_whole);
        let share =
            pairs.map_or(1.0, |it| 8.0 * it.len() as f64 / (ids_at(2).len() as f64).powi(2));
        let each = (share.min(1.0) * front_bytes as f64) as u64;
        while threads > 1 && foresight::foresee(kept + threads as u64 * each).is_err() {
            threads -= 1;
        }
        let jobs = Jobs { doing: "searching from each patch", count: ids.len(), threads, watch };
        if self.landscape.costs.is_none() {
            return Ok(self.lines(jobs, searches.limit, |job| (ids[job], partners(ids[job]))));
        }

        let terrain = &Terrain::of(self);
        let mut trial = Front::new(terrain);
        let limits =
            [searches.limit * (1.0 + NOISE), searches.width.unwrap_or(0.0) * (1.0 + NOISE)];
        let work =
            || format!("searching from {count} patches on {}×{} cells", size.rows, size.cols);
        let cure = "leave out small patches with --min-area, or coarsen the map";
        pace::admit(ids.len(), work, cure, |job| {
            trial.search(ids[job], &partners(ids[job]), limits);
            NANOSECONDS * ((AREA * trial.costs.iter().len()) << u8::from(is_whole)) as f64
        })?;
        drop(trial);

        let found = Mutex::new(self.nothing_found());
        let results = jobs.map(|fronts: &mut Option<[Front; 2]>, job| {
            let [front, back] = fronts.get_or_insert_with(|| [(); 2].map(|()| Front::new(terrain)));
            let (from, sought) = (ids[job], partners(ids[job]));
            let arrivals = front.search(from, &sought, limits);
            let mut ways = Vec::new();
            for (to, (cost, at)) in
                sought.into_iter().zip(arrivals).filter_map(|it| Some((it.0, it.1?)))
            {
                let mut way = Way { patches: [from, to], cost, length: 0.0, cells: Vec::new() };
                if searches.wants_routes {
                    front.trace(at, &mut way);
                }
                memory::push(&mut ways, way);
            }
            if let Some(width) = searches.width.filter(|_| !are_held && !ways.is_empty()) {
                let take = |tile, costs: &_| parallel::lock(&found).extra.lower(tile, costs);
                back.search_back(front, &ways, width, take);
            }
            (ways, are_held.then(|| front.costs.map(|it| it as f32)))
        });
        let (ways, held): (Vec<_>, Vec<_>) = results.into_iter().unzip();
        let mut found = std::mem::replace(&mut *parallel::lock(&found), self.nothing_found());
        found.ways = joined(ways);
        if are_held {
            let costs_of =
                |id| held[ids.partition_point(|&it| it < id)].as_ref().expect("all are held");
            found.extra = extra::of_held(size, &found.ways, costs_of);
        }
        Ok(found)
    }

    /// `task` gives a job's patch and its partners.
    fn lines(
        &self,
        jobs: Jobs,
        limit: f64,
        task: impl Fn(usize) -> (u32, Vec<u32>) + Sync,
    ) -> Found {
        let rims = rims::of(&self.labels, &self.window);
        let ways = jobs.map(|(): &mut (), job| {
            let (from, sought) = task(job);
            let way = |to: u32| {
                let (cost, mut ends) = rims.line([from - 1, to - 1], limit)?;
                if self.labels.get(self.labels.size.pos(ends[0] as usize)) != from {
                    ends.reverse();
                }
                Some(Way { patches: [from, to], cost, length: cost, cells: ends.into() })
            };
            Vec::from_iter(sought.into_iter().filter_map(way))
        });
        Found { ways: joined(ways), ..self.nothing_found() }
    }
}

fn joined(lists: Vec<Vec<Way>>) -> Vec<Way> {
    let mut all = memory::with_capacity(lists.iter().map(Vec::len).sum());
    all.extend(lists.into_iter().flatten());
    all
}
