use super::{Day, Days, Map, Metric};
use crate::reference::{self, Table, table};
use crate::wave::on_every_path;
use crate::{BitGrid, Error, Pos};

fn random_map(rng: &mut fastrand::Rng) -> Map {
    let (rows, cols) = reference::awkward_size(rng);
    let metric = *rng.choice(Metric::ALL).unwrap();
    let count = rng.choice([1, 2, 2, 2, 3, 7]).unwrap();
    let points: Vec<Pos> =
        (0..count).map(|_| Pos::new(rng.usize(..rows), rng.usize(..cols))).collect();
    let share = rng.choice([0, 2, 8, 30, 90]).unwrap();
    let sources = BitGrid::from_fn(rows, cols, |_| rng.u8(..) < share).unwrap();
    let share =
        if metric == Metric::Euclidean { 0 } else { rng.choice([0, 0, 10, 60, 110]).unwrap() };
    let barriers = BitGrid::from_fn(rows, cols, |at| rng.u8(..) < share && !points.contains(&at));
    Map::new(sources, Some(barriers.unwrap()), points, metric).unwrap()
}

/// Opening days by the rules; Euclidean ones are squared.
fn opening_levels(map: &Map) -> Table<Option<u32>> {
    let (rows, cols) = (map.sources().rows(), map.sources().cols());
    if map.metric() == Metric::Euclidean {
        let sources: Vec<Pos> = map.sources().iter().collect();
        let squared = |a: Pos, b: &Pos| a.row.abs_diff(b.row).pow(2) + a.col.abs_diff(b.col).pow(2);
        return table(rows, cols, |at| sources.iter().map(|it| squared(at, it) as u32).min());
    }
    let is_barrier = |at| map.barriers().is_some_and(|barriers| barriers.get(at));
    let sources = table(rows, cols, |at| map.sources().get(at));
    reference::opening_days(&sources, is_barrier, map.metric() == Metric::Chebyshev)
}

fn day_of(map: &Map, level: Option<u32>) -> Option<Day> {
    level.map(|level| match map.metric() {
        Metric::Euclidean => Day { squared: level.into() },
        _ => level.into(),
    })
}

fn days_of(map: &Map, levels: impl IntoIterator<Item = Option<u32>>) -> Days {
    let levels = levels.into_iter();
    match map.metric() {
        Metric::Euclidean => {
            Days::F32(levels.map(|it| f64::from(it.unwrap()).sqrt() as f32).collect())
        }
        _ => Days::U16(levels.map(|level| level.map_or(u16::MAX, |day| day as u16)).collect()),
    }
}

#[test]
fn every_answer_follows_the_rules() {
    let mut rng = fastrand::Rng::with_seed(7);
    let mut never = 0;
    for _ in 0..900 {
        let map = random_map(&mut rng);
        let (points, diagonals) = (map.points(), map.metric() != Metric::Manhattan);
        let opens = opening_levels(&map);
        let joins: Vec<_> =
            points.iter().map(|&at| reference::joining_days(&opens, at, diagonals)).collect();
        let level = |from: usize, to: Pos| joins[from][to.row][to.col];
        let pairs =
            table(points.len(), points.len(), |it| day_of(&map, level(it.row, points[it.col])));
        let day = pairs[0].iter().try_fold(Day::default(), |latest, day| Some(latest.max((*day)?)));
        never += usize::from(day.is_none());

        let connection = map.solve();
        assert_eq!((connection.day, connection.pairs()), (day, pairs), "{map:?}");
        assert!(connection.merges.is_sorted_by_key(|merge| merge.day));
        for merge in &connection.merges {
            assert_eq!(merge.bottleneck.is_some(), merge.day > Day::default());
            let Some(at) = merge.bottleneck else { continue };
            assert_eq!(day_of(&map, opens[at.row][at.col]), Some(merge.day));
            for group in &merge.groups {
                assert_eq!(day_of(&map, level(group[0], at)), Some(merge.day));
            }
        }
        match (points, day) {
            (&[a, b], Some(_)) => {
                let (day, route) = (level(0, b).unwrap(), &connection.route);
                reference::assert_proves(
                    &opens,
                    diagonals,
                    [a, b],
                    day,
                    route,
                    connection.bottleneck,
                );
                let goal = table(opens.len(), opens[0].len(), |at| at == b);
                let is_closed = |at: Pos| opens[at.row][at.col].is_none_or(|opens| opens > day);
                let steps = reference::opening_days(&goal, is_closed, diagonals);
                let length = route.len() as u32 - 1;
                assert_eq!(Some(length), steps[a.row][a.col], "the route is a shortest one");
                let crow = |at: &Pos| at.row.abs_diff(b.row).pow(2) + at.col.abs_diff(b.col).pow(2);
                for (pair, left) in route.windows(2).zip((0..length).rev()) {
                    let beside = map.sources().size().neighbours(pair[0], map.metric().moves());
                    let nearer = beside.filter(|at| steps[at.row][at.col] == Some(left));
                    assert_eq!(nearer.min_by_key(crow), Some(pair[1]), "the straightest one");
                }
            }
            _ => assert_eq!((connection.route.len(), connection.bottleneck), (0, None)),
        }

        let sampled = opens.iter().step_by(3).flat_map(|row| row.iter().copied().step_by(3));
        assert_eq!(map.opening_days_sampled(3), days_of(&map, sampled));
        on_every_path(|| {
            assert_eq!((map.day(), &map.solve()), (day, &connection));
            assert_eq!(map.opening_days(), days_of(&map, opens.concat()));
            assert_eq!(map.joining_days(), days_of(&map, joins[0].concat()));
        });
    }
    assert!(never > 30, "only {never} maps had points that never join");
}

#[test]
fn days_widen_only_when_a_day_needs_the_mark_of_never() {
    let days = |gaps: usize| {
        let wall = BitGrid::from_fn(gaps + 3, 1, |at| at.row == 1).unwrap();
        let sources = BitGrid::new(gaps + 3, 1).unwrap();
        Map::new(sources, Some(wall), vec![Pos::new(2, 0)], Metric::Manhattan)
            .unwrap()
            .joining_days()
    };
    assert_eq!(days(65_534), Days::U16([u16::MAX; 2].into_iter().chain(0..=65_534).collect()));
    assert_eq!(days(65_535), Days::U32([u32::MAX; 2].into_iter().chain(0..=65_535).collect()));
}

#[test]
fn euclidean_days_are_exact_past_32_bits() {
    let points = vec![Pos::new(0, 0), Pos::new(1, 200_000)];
    let map = Map::new(BitGrid::new(2, 200_001).unwrap(), None, points, Metric::Euclidean).unwrap();
    assert_eq!(map.day().and_then(Day::whole), Some(100_000));
}

#[test]
fn days_print_as_the_shortest_decimal() {
    assert_eq!(Day { squared: 400 }.to_string(), "20");
    assert_eq!(Day { squared: 90 }.to_string(), "9.486832980505138");
    assert_eq!(Day::from(u32::MAX).to_string(), "4294967295");
}

#[test]
fn a_map_refuses_what_has_no_answer() {
    let wall = |cols| Some(BitGrid::from_fn(1, cols, |at| at.col == 1).unwrap());
    let refusal = |barriers, cols: &[usize], metric| {
        let points = cols.iter().map(|&col| Pos::new(0, col)).collect();
        Map::new(BitGrid::new(1, 3).unwrap(), barriers, points, metric).unwrap_err()
    };
    assert_eq!(refusal(None, &[], Metric::Manhattan), Error::NoPoint);
    assert!(matches!(refusal(None, &[0; 10_001], Metric::Manhattan), Error::TooManyPoints { .. }));
    assert!(matches!(refusal(None, &[0, 3], Metric::Manhattan), Error::OffGrid { .. }));
    assert!(matches!(refusal(wall(3), &[1], Metric::Manhattan), Error::PointOnBarrier { .. }));
    assert!(matches!(refusal(wall(4), &[0], Metric::Manhattan), Error::SizesDiffer { .. }));
    assert!(matches!(
        refusal(wall(3), &[0], Metric::Euclidean),
        Error::EuclideanWithBarriers { .. }
    ));
}

#[test]
fn a_head_start_changes_no_merge() {
    let (mut rng, mut with_one) = (fastrand::Rng::with_seed(12), 0);
    for _ in 0..6000 {
        let map = random_map(&mut rng);
        if let Some(joins) = map.view().joins_after_head_start() {
            assert_eq!(joins, map.view().joins_from_day_0(), "{map:?}");
            with_one += usize::from(joins.iter().any(|it| it.bottleneck.is_some()));
        }
    }
    assert!(with_one > 500, "{with_one}");
}

#[test]
fn groups_that_meet_in_one_cell_join_in_the_order_of_their_points() {
    let points = [(3, 7), (7, 10), (8, 8), (6, 7)].map(|(row, col)| Pos::new(row, col)).to_vec();
    let map = Map::new(BitGrid::new(12, 14).unwrap(), None, points, Metric::Manhattan).unwrap();
    let groups = Vec::from_iter(map.solve().merges.into_iter().map(|it| it.groups));
    assert_eq!(groups, [[vec![0], vec![3]], [vec![0, 3], vec![1]], [vec![0, 1, 3], vec![2]]]);
}
