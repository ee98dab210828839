mod cases;
mod chunked;
mod reference;
mod study;

use fastrand::Rng;

use self::cases::{below, case, globe, projected, skewed, some_length, square, whole};
use self::reference::{Case, Cell, Ground, forest};
use super::outlines::outlines;
use super::{CostGrid, Costs, Geometry, Landscape, Network};
use crate::parallel::with_forced_threads;
use crate::{BitGrid, Error, Pos};

fn cell(pos: Pos) -> Cell {
    (pos.row, pos.col)
}

fn solve(case: &Case, rng: &mut Rng) -> Network {
    with_forced_threads(1 + below(rng, 3), || whole(case).network().unwrap())
}

fn agrees_with_brute_force(ground: fn(&mut Rng, usize, usize) -> Ground, has_costs: bool) {
    let mut link_count = 0;
    for seed in 0..120 {
        let rng = &mut Rng::with_seed(seed);
        let mut case = case(rng, if has_costs { 16 } else { 36 }, ground, has_costs);
        let mut precision = 1e-7;
        if matches!(case.ground, Ground::Projected { .. }) {
            // Its measures are not exact, so a patch or a link might fall on either side of a limit.
            (precision, case.min_area, case.max_link) = (0.005, 0.0, f64::INFINITY);
        }
        let (network, patches) = (solve(&case, rng), case.patches());
        let slack = 1e-6 * case.area((case.rows / 2, 0)).sqrt();
        let same = |found: f64, wanted: f64| {
            assert!(
                (found - wanted).abs() <= precision * wanted + slack,
                "seed {seed}: {found} for {wanted}"
            );
        };
        let labels = whole(&case).labels().unwrap();
        assert_eq!(network.patches.len(), patches.len(), "seed {seed}");
        for (patch, cells) in network.patches.iter().zip(&patches) {
            assert_eq!((cell(patch.first), patch.cells), (cells[0], cells.len() as u64));
            same(patch.area, cells.iter().map(|&it| case.area(it)).sum());
            assert!(cells.iter().all(|&(row, col)| labels.get(Pos::new(row, col)) == patch.id));
        }

        let fields = Vec::from_iter(patches.iter().map(|cells| case.distances(cells)));
        let between = |a: usize, b: usize| {
            patches[b].iter().map(|it| fields[a][it]).fold(f64::INFINITY, f64::min)
        };
        let is_in_reach = |length: f64| length.is_finite() && length <= case.max_link;
        let pairs = (0..patches.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let mut edges = Vec::from_iter(
            pairs.map(|(a, b)| (between(a, b), a, b)).filter(|it| is_in_reach(it.0)),
        );
        edges.sort_by(|a, b| a.0.total_cmp(&b.0));
        let wanted = forest(patches.len(), &edges);
        assert_eq!(network.links.len(), wanted.len(), "seed {seed}");
        for (link, (length, ..)) in network.links.iter().zip(wanted) {
            same(link.length, length);
            assert_eq!(link.ends.map(|end| labels.get(end)), [link.from, link.to]);
            let route = link.route();
            let steps = route.windows(2).map(|step| (cell(step[0]), cell(step[1])));
            assert!(steps.clone().all(|(a, b)| case.neighbours(a, true).contains(&b)));
            if has_costs {
                assert_eq!(link.ends, [route[0], route[route.len() - 1]]);
                same(steps.map(|(a, b)| case.step_cost(a, b)).sum(), length);
            } else {
                same(case.straight(cell(link.ends[0]), cell(link.ends[1])), length);
            }
            link_count += 1;
        }
        for (place, patch) in network.patches.iter().enumerate() {
            let nearest = edges.iter().find(|edge| edge.1 == place || edge.2 == place);
            assert_eq!(patch.nearest.is_some(), nearest.is_some());
            if let Some(((id, distance), edge)) =
                patch.nearest.zip(patch.nearest_distance).zip(nearest)
            {
                same(distance, edge.0);
                same(between(place, id as usize - 1), edge.0);
            }
        }
        for (point, home) in case.points.iter().zip(&network.homes) {
            let nearest = fields.iter().map(|field| field[point]).fold(f64::INFINITY, f64::min);
            assert_eq!(home.is_some(), is_in_reach(nearest), "seed {seed}");
            if let Some(home) = home {
                same(home.distance, nearest);
                same(fields[home.patch as usize - 1][point], nearest);
            }
        }
        let distance = some_length(&case, rng);
        let [fewest, most] = [1.0 + precision, 1.0 - precision].map(|share| {
            let near = edges.partition_point(|edge| edge.0 <= share * distance);
            patches.len() - forest(patches.len(), &edges[..near]).len()
        });
        assert!((fewest..=most).contains(&network.groups(distance).count), "seed {seed}");
    }
    assert!(link_count > 300);
}

#[test]
fn straight_lines_on_square_cells() {
    agrees_with_brute_force(square, false);
}

#[test]
fn straight_lines_on_oblong_turned_and_slanted_cells() {
    agrees_with_brute_force(skewed, false);
}

#[test]
fn great_circles() {
    agrees_with_brute_force(globe, false);
}

#[test]
fn least_costs_on_a_plane() {
    agrees_with_brute_force(square, true);
    agrees_with_brute_force(skewed, true);
}

#[test]
fn least_costs_on_the_sphere() {
    agrees_with_brute_force(globe, true);
}

#[test]
fn great_circles_and_least_costs_on_projections() {
    agrees_with_brute_force(projected, false);
    agrees_with_brute_force(projected, true);
}

#[test]
fn on_a_projection_the_search_misses_no_pair_of_cells() {
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let case =
            Case { max_link: f64::INFINITY, min_area: 0.0, ..case(rng, 40, projected, false) };
        let (projection, patches) = (whole(&case).projection.unwrap(), case.patches());
        let between = |a: usize, b: usize| {
            let pairs = patches[a].iter().flat_map(|a| patches[b].iter().map(move |b| [a, b]));
            let lengths =
                pairs.map(|[a, b]| projection.distance(Pos::new(a.0, a.1), Pos::new(b.0, b.1)));
            lengths.flatten().fold(f64::INFINITY, f64::min)
        };
        let pairs = (0..patches.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let mut edges = Vec::from_iter(pairs.map(|(a, b)| (between(a, b), a, b)));
        edges.sort_by(|a, b| a.0.total_cmp(&b.0));
        let wanted = forest(patches.len(), &edges).into_iter().map(|edge| edge.0);
        assert!(solve(&case, rng).links.iter().map(|it| it.length).eq(wanted), "seed {seed}");
    }
}

#[test]
fn a_cost_for_each_cell_gives_the_routes_of_the_same_costs_in_classes() {
    for seed in 0..90 {
        let rng = &mut Rng::with_seed(seed);
        let mut case = case(rng, 24, [square, globe, projected][seed as usize % 3], true);
        let costs = case.costs.as_mut().unwrap();
        costs
            .iter_mut()
            .flatten()
            .filter(|it| it.is_finite())
            .for_each(|it| *it = rng.u32(1..999).into());
        let costs = costs.concat().into_iter().map(|it| if it.is_finite() { it } else { 1.0 });
        let mut landscape = whole(&case);
        let by_cell =
            CostGrid::of_cells(case.rows, case.cols, costs.clone().map(|it| it as f32).collect());
        let by_class = CostGrid::of_classes(
            case.rows,
            case.cols,
            (0..).take(costs.len()).collect(),
            costs.collect(),
        );
        let [one, other] = [by_cell, by_class].map(|grid| {
            let costs = landscape.costs.as_mut().unwrap();
            (costs.cells, costs.classes) = (Some(grid.unwrap()), Vec::new());
            landscape.network().unwrap()
        });
        assert_eq!(one, other, "seed {seed}");
    }
}

#[test]
fn barriers_that_touch_at_a_corner_cut_a_patch_only_for_routes() {
    let mut landscape = drawn(&[".##", "#.#", "##."]);
    assert_eq!(landscape.network().unwrap().patches.len(), 1);
    landscape.costs.insert(Costs::default()).barriers = Some(drawn(&["#..", ".#.", "..#"]).sources);
    let network = landscape.network().unwrap();
    assert_eq!((network.patches.len(), network.connected_at()), (2, None));
}

#[test]
fn ties_go_to_the_ends_that_come_first_in_reading_order() {
    for seed in 0..60 {
        let rng = &mut Rng::with_seed(seed);
        let case = Case { max_link: f64::INFINITY, ..case(rng, 24, square, false) };
        let patches = case.patches();
        let cells = patches
            .iter()
            .enumerate()
            .flat_map(|(id, cells)| cells.iter().map(move |&it| (it, id)));
        let mut edges = Vec::new();
        for (a, one) in cells.clone() {
            for (b, other) in cells.clone().filter(|&(b, other)| a < b && one != other) {
                edges.push((
                    (a.0.abs_diff(b.0).pow(2) + a.1.abs_diff(b.1).pow(2), [a, b]),
                    one,
                    other,
                ));
            }
        }
        edges.sort_unstable();
        let wanted = forest(patches.len(), &edges).into_iter().map(|((_, ends), ..)| ends);
        let found = solve(&case, rng).links.into_iter().map(|it| it.ends.map(cell));
        assert!(found.map(|[a, b]| [a.min(b), a.max(b)]).eq(wanted), "seed {seed}");
    }
}

fn drawn(rows: &[&str]) -> Landscape {
    let is_source = |pos: Pos| rows[pos.row].as_bytes()[pos.col] == b'#';
    Landscape::new(BitGrid::from_fn(rows.len(), rows[0].len(), is_source).unwrap())
}

#[test]
fn a_link_joins_the_area_of_its_smaller_side_and_a_chain_leads_from_point_to_point() {
    let mut landscape = drawn(&["###.##...#.###......#"]);
    landscape.points = vec![Pos::new(0, 15), Pos::new(0, 4)];
    let network = landscape.network().unwrap();
    let links =
        Vec::from_iter(network.links.iter().map(|it| (it.from, it.to, it.length, it.area_joined)));
    assert_eq!(links, [(1, 2, 2.0, 2.0), (3, 4, 2.0, 1.0), (2, 3, 4.0, 4.0), (4, 5, 7.0, 1.0)]);
    assert_eq!((network.chain().links, network.chain().joined_at), (vec![1, 2], Some(4.0)));
    let groups = network.groups(2.0);
    assert_eq!((groups.of_patches, groups.largest_share), (vec![1, 1, 2, 2, 3], 0.5));

    landscape.max_link = 3.0;
    let network = landscape.network().unwrap();
    assert_eq!((network.chain().joined_at, network.connected_at()), (None, None));
}

#[test]
fn what_could_not_be_measured_is_refused() {
    let with_cost = |cost: f64| {
        let mut landscape = drawn(&["#.#"]);
        landscape.costs =
            Some(Costs { classes: vec![(landscape.sources.clone(), cost)], ..Costs::default() });
        landscape.network().map(|network| network.connected_at())
    };
    assert_eq!(with_cost(1e9), Ok(Some(1e9 + 1.0)));
    assert!(matches!(with_cost(1e20), Err(Error::CostsTooFarApart { .. })));
    for cost in [0.0, -1.0, f64::NAN, f64::INFINITY] {
        assert!(matches!(with_cost(cost), Err(Error::BadNumber { .. })));
    }
    assert!(Geometry::plane([1.0, 1.0], [2.0, 2.0]).is_err());
    for (latitude, across) in [(95.0, 1.0), (0.0, 200.0)] {
        let geometry = Geometry::sphere(latitude, 1.0, across).unwrap();
        let refusal = Landscape { geometry, ..drawn(&["#.#"]) }.network();
        assert!(matches!(refusal, Err(Error::BadGeometry { .. })));
    }
}

#[test]
fn a_cost_that_is_too_great_to_count_matters_only_if_a_link_needs_it() {
    let mut landscape = drawn(&["#..#....."]);
    landscape.costs =
        Some(Costs { classes: vec![(drawn(&["....#####"]).sources, 1e25)], ..Costs::default() });
    assert_eq!(landscape.network().unwrap().connected_at(), Some(3.0));
    landscape.sources = drawn(&["#..#....#"]).sources;
    assert!(matches!(landscape.network(), Err(Error::CostsTooFarApart { .. })));
    landscape.costs.as_mut().unwrap().barriers = Some(drawn(&["....#.#.."]).sources);
    landscape.sources = drawn(&["#..#....."]).sources;
    landscape.points = vec![Pos::new(0, 8)];
    assert_eq!(landscape.network().unwrap().homes, [None]);
}

#[test]
fn a_globe_that_is_a_little_short_of_a_turn_wraps_and_keeps_its_true_step() {
    let sources = BitGrid::from_fn(1, 514, |pos| [0, 100, 513].contains(&pos.col)).unwrap();
    let geometry = Geometry::sphere(0.0, 1.0, 0.7).unwrap();
    let network = Landscape { geometry, ..Landscape::new(sources) }.network().unwrap();
    assert_eq!((network.patches.len(), network.links[0].length.round()), (2, 7_783_656.0));
}

#[test]
fn outlines_enclose_just_their_patches_cells_and_no_ring_touches_itself() {
    for seed in 0..60 {
        let case = case(&mut Rng::with_seed(seed), 14, square, false);
        let landscape = whole(&case);
        let all = outlines(&landscape.labels().unwrap());
        assert_eq!(all.len(), case.patches().len());
        for (polygons, cells) in all.iter().zip(case.patches()) {
            let encloses = |ring: &Vec<[u32; 2]>, (row, col): Cell| {
                let edges = ring.iter().zip(ring.iter().cycle().skip(1));
                let is_crossed = |a: &[u32; 2], b: &[u32; 2]| {
                    a[1] as usize <= col && (a[0].min(b[0])..a[0].max(b[0])).contains(&(row as u32))
                };
                edges.filter(|(a, b)| is_crossed(a, b)).count() % 2 == 1
            };
            let holds = |cell: Cell| {
                let is_inside = |rings: &&Vec<_>| {
                    encloses(&rings[0], cell) && !rings[1..].iter().any(|it| encloses(it, cell))
                };
                polygons.iter().filter(is_inside).count() == 1
            };
            assert_eq!(Vec::from_iter(case.cells().into_iter().filter(|&it| holds(it))), cells);
            for ring in polygons.iter().flatten() {
                assert_eq!(std::collections::BTreeSet::from_iter(ring).len(), ring.len());
            }
        }
    }
}
