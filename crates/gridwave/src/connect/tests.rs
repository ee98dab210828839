use super::outline::{Outline, Wanted};
use super::{Day, Days, Map, Metric};
use crate::reference::{self, Table, table};
use crate::wave::on_every_path;
use crate::{BitGrid, Error, Pos};

fn random_map(rng: &mut fastrand::Rng) -> Map {
    let (rows, cols) = reference::awkward_size(rng);
    let metric = *rng.choice(Metric::ALL).unwrap();
    let count = rng.choice([1, 2, 2, 2, 3, 7, 9]).unwrap();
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
        assert!(connection.merges.is_sorted_by_key(|merge| (merge.day, merge.bottleneck)));
        let moments = reference::moments(&opens);
        for merge in &connection.merges {
            assert_eq!(merge.bottleneck.is_some(), merge.day > Day::default());
            let Some(at) = merge.bottleneck else { continue };
            let [one, other] = merge.groups.each_ref().map(|group| points[group[0]]);
            let joined = reference::joining_days(&moments, one, diagonals)[other.row][other.col];
            assert_eq!(moments[at.row][at.col], joined, "{map:?}");
        }
        let (route, bottleneck) = (&connection.route, connection.bottleneck);
        match (points, day) {
            (&[a, b], Some(_)) => {
                reference::assert_proves(&opens, diagonals, [a, b], route, bottleneck)
            }
            _ => assert_eq!((route.len(), bottleneck), (0, None)),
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
fn bits_and_basins_give_the_same_merges_and_route() {
    let mut rng = fastrand::Rng::with_seed(12);
    on_every_path(|| {
        for _ in 0..2000 {
            let map = random_map(&mut rng);
            let (by_basins, _) = Outline::of(&map, Wanted { route: true, days: true });
            assert_eq!(by_basins.connection(), map.solve(), "{map:?}");
        }
    });
}

#[test]
fn groups_that_meet_in_one_cell_join_in_the_order_of_their_points() {
    let points = [(2, 1), (1, 2), (1, 0), (0, 1)].map(|(row, col)| Pos::new(row, col)).to_vec();
    let corners = BitGrid::from_fn(3, 3, |at| at.row != 1 && at.col != 1).ok();
    let map = Map::new(BitGrid::new(3, 3).unwrap(), corners, points, Metric::Manhattan).unwrap();
    let groups = Vec::from_iter(map.solve().merges.into_iter().map(|it| it.groups));
    assert_eq!(groups, [[vec![0], vec![1]], [vec![0, 1], vec![2]], [vec![0, 1, 2], vec![3]]]);
}
