//! Corridors and importance, against every pair of cells and every loss of a patch.

use fastrand::Rng;

use super::cases::{below, case, globe, projected, skewed, some_length, square, whole};
use super::reference::{Case, Cell, Ground};
use crate::parallel::with_forced_threads;
use crate::patches::outlines::outlines;
use crate::patches::study::{Searches, Site, Species, Surface};
use crate::patches::{CostGrid, Labels, Landscape};

type Grounds = [fn(&mut Rng, usize, usize) -> Ground; 4];
const GROUNDS: Grounds = [square, skewed, globe, projected];

struct Study {
    case: Case,
    landscape: Landscape,
    patches: Vec<Vec<Cell>>,
    /// For each patch, each cell's distance in reading order.
    fields: Vec<Vec<f64>>,
    precision: f64,
    slack: f64,
}

/// A third have free cells, and a third reserves that touch or have several parts.
fn study(rng: &mut Rng, seed: u64, has_costs: bool) -> Study {
    let mut case = case(rng, 14, GROUNDS[seed as usize % 4], has_costs);
    (case.min_area, case.max_link, case.points) = (0.0, f64::INFINITY, Vec::new());
    let has_free_cells = has_costs && below(rng, 3) == 0;
    let costs = case.costs.iter_mut().flatten().flatten().filter(|_| has_free_cells);
    costs.for_each(|cost| *cost = if *cost < 2.0 { 0.0 } else { *cost });
    let (mut landscape, mut patches) = (whole(&case), case.patches());
    if let Some((costs, cells)) =
        landscape.costs.as_mut().zip(case.costs.as_ref()).filter(|_| has_free_cells)
    {
        let cells =
            cells.concat().into_iter().map(|it| if it.is_finite() { it as f32 } else { 1.0 });
        (costs.cells, costs.classes) =
            (CostGrid::of_cells(case.rows, case.cols, cells.collect()).ok(), Vec::new());
    }
    if patches.len() > 30 || below(rng, 3) == 0 {
        let (mut ids, mut reserves) = (vec![0; case.rows * case.cols], vec![Vec::new(); 25]);
        for (row, col) in patches.concat() {
            let reserve = (row / 4 * 7 + col / 5 * 11) % reserves.len();
            ids[row * case.cols + col] = reserve as u32 + 1;
            reserves[reserve].push((row, col));
        }
        landscape.patches = Labels::of_ids(case.rows, case.cols, &ids).ok();
        patches = reserves.into_iter().filter(|it| !it.is_empty()).collect();
    }
    let fields = patches.iter().map(|it| case.distances(it).into_values().collect()).collect();
    let precision = if matches!(case.ground, Ground::Projected { .. }) { 0.005 } else { 1e-6 };
    let slack = 1e-6 * case.area((case.rows / 2, 0)).sqrt();
    Study { case, landscape, patches, fields, precision, slack }
}

impl Study {
    fn between(&self, a: usize, b: usize) -> f64 {
        let costs = self.patches[b].iter().map(|it| self.fields[a][it.0 * self.case.cols + it.1]);
        costs.fold(f64::INFINITY, f64::min)
    }

    fn pairs(&self) -> Vec<[usize; 2]> {
        let count = self.patches.len();
        (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b])).collect()
    }

    #[track_caller]
    fn same(&self, found: f64, wanted: f64, scale: f64, seed: u64) {
        let is_near = (found - wanted).abs() <= self.precision * scale + self.slack;
        assert!(
            found == wanted || wanted.is_finite() && is_near,
            "seed {seed}: {found} for {wanted}"
        );
    }

    fn cells(&self, surface: &Surface) -> Vec<f64> {
        let mut costs = vec![0.0; self.case.rows * self.case.cols];
        costs
            .chunks_mut(self.case.cols)
            .enumerate()
            .for_each(|(row, it)| surface.read_row(row, it));
        costs.into_iter().map(f64::from).collect()
    }
}

#[test]
fn routes_and_corridors_are_those_of_a_plain_search_from_each_patch() {
    let mut way_count = 0;
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let study @ Study { case, fields, .. } = &study(rng, seed, true);
        let site = Site::of(&study.landscape).unwrap();
        let (takes_all, mut pairs) = (rng.bool(), study.pairs());
        pairs.retain(|_| takes_all || rng.bool());
        let width = [f64::INFINITY, 0.0, some_length(case, rng)][below(rng, 3)];
        let ids = pairs.iter().map(|pair| pair.map(|it| it as u32 + 1));
        let searches = Searches {
            pairs: (!takes_all).then(|| ids.collect()),
            limit: f64::INFINITY,
            wants_routes: true,
            width: Some(width),
        };
        let (shards, mut found) = (1 + below(rng, 2), site.nothing_found());
        for shard in 0..shards {
            let search = || site.search(&searches, [shard, shards], &drop).unwrap();
            let part = with_forced_threads(1 + below(rng, 3), search);
            found.add(part.ways, part.extra.iter().map(|(tile, costs)| (tile, costs.to_vec())));
        }

        pairs.retain(|&[a, b]| study.between(a, b).is_finite());
        let costs = Vec::from_iter(pairs.iter().map(|&[a, b]| study.between(a, b)));
        assert_eq!(found.ways.len(), pairs.len(), "seed {seed}");
        for ((way, &[a, b]), &cost) in found.ways.iter().zip(&pairs).zip(&costs) {
            let cells = Vec::from_iter(
                way.cells.iter().map(|&it| (it as usize / case.cols, it as usize % case.cols)),
            );
            let sum = |of: fn(&Case, Cell, Cell) -> f64| {
                cells.windows(2).map(|it| of(case, it[0], it[1])).sum()
            };
            assert!(
                study.patches[a].contains(&cells[0])
                    && study.patches[b].contains(cells.last().unwrap())
            );
            assert!(cells.windows(2).all(|it| case.neighbours(it[0], true).contains(&it[1])));
            study.same(way.cost, cost, cost, seed);
            study.same(sum(Case::step_cost), cost, cost, seed);
            study.same(way.length, sum(Case::straight), way.length, seed);
        }
        way_count += pairs.len();
        let dearest = costs.iter().copied().fold(0.0, f64::max);
        for (cell, extra) in study.cells(&found.extra).into_iter().enumerate() {
            let through = pairs
                .iter()
                .zip(&costs)
                .map(|(&[a, b], cost)| fields[a][cell] + fields[b][cell] - cost);
            let wanted = through.fold(f64::INFINITY, f64::min);
            // Only rounding may put a cell on the wrong side of the width.
            let is_left_out = extra.is_infinite()
                && wanted > width - study.precision * dearest
                && (width > 0.0 || wanted > 0.0 || study.precision > 1e-6);
            assert!(extra.is_infinite() || extra <= f64::from(width as f32), "seed {seed}");
            if !is_left_out {
                study.same(extra, wanted, wanted + 2.0 * dearest, seed);
            }
        }
    }
    assert!(way_count > 3000, "{way_count}");
}

#[test]
fn regions_touch_where_the_nearest_patch_changes() {
    for seed in 0..100 {
        let study @ Study { case, fields, .. } = &study(&mut Rng::with_seed(seed), seed, true);
        let regions = Site::of(&study.landscape).unwrap().regions(true).unwrap();
        let least = |cell: usize| fields.iter().map(|it| it[cell]).fold(f64::INFINITY, f64::min);
        for (cell, cost) in study.cells(&regions.costs.unwrap()).into_iter().enumerate() {
            study.same(cost, least(cell), least(cell), seed);
        }
        // A cell may belong to any patch that ties for it.
        let owners = |(row, col): Cell| {
            let (cell, least) = (row * case.cols + col, least(row * case.cols + col));
            let ties = |&it: &u32| {
                fields[it as usize - 1][cell] <= least * (1.0 + 4.0 * study.precision) + study.slack
            };
            Vec::from_iter((1..=fields.len() as u32).filter(|it| least.is_finite() && ties(it)))
        };
        let (mut sure, mut possible) = (Vec::new(), Vec::new());
        for (a, b) in case
            .cells()
            .into_iter()
            .flat_map(|a| case.neighbours(a, true).into_iter().map(move |b| (a, b)))
        {
            let (these, those) = (owners(a), owners(b));
            let pairs = these.iter().flat_map(|&a| those.iter().map(move |&b| [a, b]));
            let pairs = Vec::from_iter(pairs.filter(|it| it[0] < it[1] && case.touch(a, b)));
            sure.extend(pairs.iter().filter(|_| these.len() * those.len() == 1).copied());
            possible.extend(pairs);
        }
        let found = Vec::from_iter(regions.touching.iter().map(|it| it.0));
        assert!(sure.iter().all(|it| found.contains(it)), "seed {seed}");
        assert!(found.iter().all(|it| possible.contains(it)), "seed {seed}");
    }
}

/// The sum over all pairs, without the `lost` patch, by Floyd and Warshall's method.
fn flow(lengths: &[Vec<f64>], weights: &[f64], lost: usize, chance: impl Fn(f64) -> f64) -> f64 {
    let (mut paths, kept) =
        (lengths.to_vec(), Vec::from_iter((0..weights.len()).filter(|&it| it != lost)));
    let pairs = || kept.iter().flat_map(|&a| kept.iter().map(move |&b| (a, b)));
    for &via in &kept {
        pairs().for_each(|(a, b)| paths[a][b] = paths[a][b].min(paths[a][via] + paths[via][b]));
    }
    pairs().map(|(a, b)| weights[a] * weights[b] * chance(paths[a][b])).sum()
}

/// Holds the importance of a site against the complete graph of these `lengths`.
fn check_importance(site: &Site, lengths: &[Vec<f64>], species: &Species, rng: &mut Rng) {
    let (Species { dispersal, probability, weights }, seed) = (species, rng.get_seed());
    let found = site.searches_for(species).map(|it| site.search(&it, [0, 1], &drop).unwrap());
    let solve = |gains, threads| {
        with_forced_threads(threads, || {
            site.importance(species, found.as_ref(), gains, &drop).unwrap()
        })
    };
    let (all, best) = (solve(usize::MAX, 1), solve(3, 3));
    assert_eq!((all.eca, &all.shares), (best.eca, &best.shares));

    let chance = |length: f64| probability.powf(length / dispersal);
    let step = |&it: &f64| if it <= *dispersal { 1.0 } else { f64::INFINITY };
    let mut steps = Vec::from_iter(lengths.iter().map(|row| Vec::from_iter(row.iter().map(step))));
    (0..weights.len()).for_each(|it| steps[it][it] = 0.0);
    let pc = |lost| flow(lengths, weights, lost, chance);
    let iic = |lost| flow(&steps, weights, lost, |links| 1.0 / (1.0 + links));
    let same = |found: f64, wanted: f64| {
        assert!((found - wanted).abs() < 5e-4, "seed {seed}: {found} for {wanted}")
    };
    let [whole, whole_iic] = [pc(usize::MAX), iic(usize::MAX)];
    same(100.0 * all.eca / whole.sqrt(), 100.0);
    same(100.0 * all.iic_area / whole_iic.sqrt(), 100.0);
    for (patch, share) in all.shares.iter().enumerate() {
        let mut without = weights.clone();
        without[patch] = 0.0;
        same(share.dpc(), 100.0 * (1.0 - pc(patch) / whole));
        same(share.intra, 100.0 * weights[patch].powi(2) / whole);
        same(
            share.intra + share.flux,
            100.0 * (1.0 - flow(lengths, &without, usize::MAX, chance) / whole),
        );
        same(share.diic, 100.0 * (1.0 - iic(patch) / whole_iic));
    }
    for gap in all.gaps.iter().take(12) {
        let ([a, b], mut closed) = (gap.patches.map(|id| id as usize - 1), lengths.to_vec());
        assert!(
            (gap.length - lengths[a][b]).abs() <= 1e-3 * gap.length + 1e-6 * dispersal,
            "seed {seed}"
        );
        (closed[a][b], closed[b][a]) = (0.0, 0.0);
        same(
            gap.gain.unwrap(),
            100.0 * ((flow(&closed, weights, usize::MAX, chance) / whole).sqrt() - 1.0),
        );
    }
    assert!(all.gaps.is_sorted_by(|a, b| a.gain >= b.gain), "seed {seed}");
    let mut paths = lengths.to_vec();
    let pairs = || (0..weights.len()).flat_map(|a| (0..weights.len()).map(move |b| (a, b)));
    for via in 0..weights.len() {
        pairs().for_each(|(a, b)| paths[a][b] = paths[a][b].min(paths[a][via] + paths[via][b]));
    }
    let is_heavy = |it: usize| weights.iter().filter(|&&other| other >= weights[it]).count() <= 32;
    for (a, b) in pairs().filter(|&(a, b)| a < b && 1.001 * lengths[a][b] < species.reach()) {
        let mut others = (0..weights.len()).filter(|&via| via != a && via != b);
        let is_gap = others.all(|via| 1.001 * lengths[a][b] < paths[a][via] + paths[via][b])
            || is_heavy(a) && is_heavy(b) && 1.001 * lengths[a][b] < 2.0 * paths[a][b];
        let is_listed = all.gaps.iter().any(|it| it.patches == [a as u32 + 1, b as u32 + 1]);
        assert!(is_listed || !is_gap, "seed {seed}: {a} and {b}");
    }
    all.gaps
        .iter()
        .zip(&best.gaps)
        .take(3)
        .for_each(|(a, b)| same(b.gain.unwrap(), a.gain.unwrap()));
}

#[test]
fn importance_is_that_of_the_complete_graph_less_each_patch_in_turn() {
    let mut patch_count = 0;
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let study = &study(rng, seed, seed % 8 < 4);
        let (site, count) = (Site::of(&study.landscape).unwrap(), study.patches.len());
        if count == 0 {
            continue;
        }
        let everything =
            Searches { pairs: None, limit: f64::INFINITY, wants_routes: false, width: None };
        let mut lengths = vec![vec![f64::INFINITY; count]; count];
        (0..count).for_each(|it| lengths[it][it] = 0.0);
        for way in site.search(&everything, [0, 1], &drop).unwrap().ways {
            let [a, b] = way.patches.map(|id| id as usize - 1);
            (lengths[a][b], lengths[b][a]) = (way.cost, way.cost);
        }
        for [a, b] in study.pairs() {
            study.same(lengths[a][b], study.between(a, b), lengths[a][b], seed);
        }
        let weights = site.patches.iter().map(|it| it.area * f64::from(it.id % 7)).collect();
        let dispersal = some_length(&study.case, rng) * [0.03, 0.4, 3.0][below(rng, 3)];
        check_importance(
            &site,
            &lengths,
            &Species { dispersal, probability: 0.05 + 0.9 * rng.f64(), weights },
            rng,
        );
        patch_count += count;
    }
    assert!(patch_count > 800, "{patch_count}");
}

#[test]
fn paths_of_many_links_have_the_right_detours() {
    for seed in 0..6 {
        let rng = &mut Rng::with_seed(seed);
        // Bars in a few lanes, which are crossed for free, so that paths keep to them.
        let bars = Vec::from_iter((0..44).map(|at| (below(rng, 5), 5 * at, 1 + below(rng, 4))));
        let is_bar = |pos: crate::Pos| {
            bars.iter().any(|it| it.0 == pos.row && (it.1..it.1 + it.2).contains(&pos.col))
        };
        let mut ids = vec![0; 5 * 220];
        (1..).zip(&bars).for_each(|(id, it)| ids[it.0 * 220 + it.1..][..it.2].fill(id));
        let mut landscape = Landscape::new(crate::BitGrid::from_fn(5, 220, is_bar).unwrap());
        landscape.patches = Labels::of_ids(5, 220, &ids).ok();
        let between = |a: &(usize, usize, usize), b: &(usize, usize, usize)| {
            let across = b.1.saturating_sub(a.1 + a.2 - 1).max(a.1.saturating_sub(b.1 + b.2 - 1));
            (across as f64).hypot(a.0.abs_diff(b.0) as f64)
        };
        let lengths =
            Vec::from_iter(bars.iter().map(|a| bars.iter().map(|b| between(a, b)).collect()));
        let species = Species {
            dispersal: 7.3 + 3.0 * seed as f64,
            probability: 0.9,
            weights: bars.iter().map(|it| it.2 as f64).collect(),
        };
        check_importance(&Site::of(&landscape).unwrap(), &lengths, &species, rng);
    }
}

#[test]
fn reserves_keep_their_own_cells_links_and_outlines() {
    for seed in 0..120 {
        let study = &study(&mut Rng::with_seed(seed), seed, seed % 8 < 4);
        let (network, labels) =
            (study.landscape.network().unwrap(), study.landscape.labels().unwrap());
        assert_eq!(network.patches.len(), study.patches.len());
        for ((patch, cells), polygons) in
            network.patches.iter().zip(&study.patches).zip(outlines(&labels))
        {
            let own = patch.id as usize - 1;
            let others = (0..study.patches.len()).filter(|&it| it != own);
            let nearest = others.map(|it| study.between(own, it)).fold(f64::INFINITY, f64::min);
            study.same(patch.nearest_distance.unwrap_or(f64::INFINITY), nearest, nearest, seed);
            let twice_area = |ring: &Vec<[u32; 2]>| {
                let sides = ring.iter().zip(ring.iter().cycle().skip(1));
                sides.map(|(a, b)| i64::from(a[1] * b[0]) - i64::from(a[0] * b[1])).sum::<i64>()
            };
            assert_eq!(
                polygons.iter().flatten().map(twice_area).sum::<i64>(),
                2 * cells.len() as i64
            );
        }
        let open = study.case.cells().into_iter().filter(|&it| study.case.is_on_globe(it));
        let area: f64 =
            open.filter(|it| !study.case.sources[it.0][it.1]).map(|it| study.case.area(it)).sum();
        if !matches!(study.case.ground, Ground::Projected { .. }) {
            let found =
                Site::of(&study.landscape).unwrap().area_without(Some(&study.landscape.sources));
            study.same(found, area, area, seed);
        }
    }
}
