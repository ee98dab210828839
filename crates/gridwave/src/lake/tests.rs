use super::{Lake, Method, Shape};
use crate::reference::{self, table};
use crate::wave::on_every_path;
use crate::{BitGrid, Error, Pos};

fn day(text: &str) -> u32 {
    let lake: Lake = text.parse().unwrap();
    let days: Vec<u32> = Method::ALL.iter().map(|&method| lake.meeting_day_by(method)).collect();
    assert!(days.iter().all(|&day| day == lake.solve().day), "{days:?}");
    days[0]
}

fn random_lake(rng: &mut fastrand::Rng) -> Lake {
    let (rows, cols) = reference::awkward_size(rng);
    if rng.bool() {
        let shape = *rng.choice(Shape::ALL).unwrap();
        return Lake::generate(shape, rows, cols, rng.u64(..)).unwrap();
    }
    let share = rng.choice([0, 1, 3, 10, 40, 120]).unwrap();
    let water = BitGrid::from_fn(rows, cols, |_| rng.u8(..) < share).unwrap();
    loop {
        let swans = [(); 2].map(|()| Pos::new(rng.usize(..rows), rng.usize(..cols)));
        if let Ok(lake) = Lake::new(water.clone(), swans) {
            return lake;
        }
    }
}

#[test]
fn swans_that_are_linked_meet_on_day_0() {
    assert_eq!(day("1 2\nLL"), 0);
    assert_eq!(day("2 1\nL\nL"), 0);
    assert_eq!(day("2 3\nLXL\n..."), 0);
}

#[test]
fn a_swans_cell_melts_its_neighbours() {
    assert_eq!(day("1 4\nLXXL"), 1);
}

#[test]
fn water_without_a_swan_melts_ice_too() {
    assert_eq!(day("1 7\nLXX.XXL"), 1);
}

#[test]
fn ice_melts_one_cell_a_day() {
    assert_eq!(day("6 1\nL\nX\nX\nX\nX\nL"), 2);
}

#[test]
fn swans_dont_pass_between_corners() {
    assert_eq!(day("2 2\nXL\nLX"), 1);
}

#[test]
fn a_lake_needs_its_swans_on_two_of_its_cells() {
    let build = |swans| Lake::new(BitGrid::new(2, 2).unwrap(), swans).unwrap_err();
    assert!(matches!(build([Pos::new(0, 0); 2]), Error::SwansShareCell { .. }));
    assert!(matches!(build([Pos::new(0, 0), Pos::new(0, 2)]), Error::OffGrid { .. }));
}

#[test]
fn every_method_follows_the_rules_and_the_route_proves_it() {
    let mut rng = fastrand::Rng::with_seed(5);
    for _ in 0..600 {
        let lake = random_lake(&mut rng);
        let (rows, cols, [swan, mate]) = (lake.rows(), lake.cols(), lake.swans());
        let opens = reference::opening_days(
            &table(rows, cols, |at| lake.water().get(at)),
            |_| false,
            false,
        );
        let meet_on = |&day: &u32| {
            let is_open = |row: usize, col: usize| opens[row][col] <= Some(day);
            reference::flood(rows, cols, swan, false, is_open)[mate.row][mate.col]
        };
        let day = (0..).find(meet_on).unwrap();
        for &method in Method::ALL {
            assert_eq!(lake.meeting_day_by(method), day, "{method} on\n{lake}");
        }
        let meeting = lake.solve();
        assert_eq!(meeting.day, day, "{lake}");
        reference::assert_proves(&opens, false, [swan, mate], &meeting.route, meeting.bottleneck);
        on_every_path(|| {
            assert_eq!((lake.meeting_day(), &lake.solve()), (day, &meeting), "{lake}");
            assert!(lake.opening_days().into_iter().map(Some).eq(opens.concat()), "{lake}");
        });
    }
}

#[test]
fn flipping_or_transposing_a_lake_changes_nothing() {
    let mut rng = fastrand::Rng::with_seed(6);
    for _ in 0..500 {
        let lake = random_lake(&mut rng);
        let (rows, cols) = (lake.rows(), lake.cols());
        let check = |rows, cols, turn: &dyn Fn(Pos) -> Pos| {
            let water = BitGrid::from_fn(rows, cols, |at| lake.water().get(turn(at))).unwrap();
            let turned = Lake::new(water, lake.swans().map(turn)).unwrap();
            assert_eq!(turned.meeting_day(), lake.meeting_day(), "{lake}");
        };
        check(rows, cols, &|at| Pos::new(rows - 1 - at.row, at.col));
        check(rows, cols, &|at| Pos::new(at.row, cols - 1 - at.col));
        check(cols, rows, &|at| Pos::new(at.col, at.row));
    }
}

#[test]
fn methods_agree_on_lakes_too_winding_to_walk() {
    for (seed, &shape) in (0..).zip(Shape::ALL) {
        for (rows, cols) in [(301, 257), (130, 640)] {
            let lake = Lake::generate(shape, rows, cols, seed).unwrap();
            let day = lake.meeting_day_by(Method::TwoQueue);
            assert_eq!(
                (lake.meeting_day_by(Method::UnionFind), lake.solve().day),
                (day, day),
                "{shape}"
            );
            on_every_path(|| assert_eq!(lake.meeting_day(), day, "{shape}"));
        }
    }
}
