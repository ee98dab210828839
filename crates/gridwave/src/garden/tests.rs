use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Duration;

use super::{Best, Cell, Garden, Method, Options, Recipe, Shape, Shard};
use crate::reference::{self, table};
use crate::wave::on_every_path;
use crate::{Error, Pos};

/// A garden of up to `side` cells a side and up to `sites` sites, with up to 4 doses of a colour.
pub(super) fn random_garden(rng: &mut fastrand::Rng, side: usize, sites: usize) -> Garden {
    let (rows, cols) = (rng.usize(1..=side), rng.usize(2..=side));
    let sites = rng.usize(2..=sites).max(rng.usize(2..=sites)).min(rows * cols);
    let green = rng.usize(1..sites.min(5));
    let red = rng.usize(1..=(sites - green).min(4));
    let shape = *rng.choice(Shape::ALL).unwrap();
    let recipe = Recipe { shape, rows, cols, sites, green, red, seed: rng.u64(..) };
    let mut cells = Garden::generate(&recipe).unwrap().cells().to_vec();
    let share = rng.choice([0, 0, 20, 70]).unwrap();
    for cell in cells.iter_mut().filter(|cell| **cell == Cell::Soil && rng.u8(..) < share) {
        *cell = Cell::Lake;
    }
    Garden::new(rows, cols, cells, green, red).unwrap()
}

pub(super) fn by_the_rules(garden: &Garden, green: &[Pos], red: &[Pos]) -> Vec<Pos> {
    let soil = table(garden.rows(), garden.cols(), |at| garden.cell(at) != Some(Cell::Lake));
    reference::blooms(&soil, green, red)
}

/// Tries green, red and no dose on each site in turn, and keeps the first of the best.
fn best_by_the_rules(garden: &Garden) -> (Vec<Pos>, Vec<Pos>, Vec<Pos>) {
    let (sites, mut best) = (garden.sites(), None::<(Vec<Pos>, Vec<Pos>, Vec<Pos>)>);
    for code in 0..3usize.pow(sites.len() as u32) {
        let digit = |place: usize| code / 3usize.pow((sites.len() - 1 - place) as u32) % 3;
        let with =
            |wanted| (0..sites.len()).filter(move |&it| digit(it) == wanted).map(|it| sites[it]);
        let (green, red): (Vec<Pos>, Vec<Pos>) = (with(0).collect(), with(1).collect());
        if (green.len(), red.len()) == (garden.green(), garden.red()) {
            let blooms = by_the_rules(garden, &green, &red);
            if best.as_ref().is_none_or(|best| blooms.len() > best.2.len()) {
                best = Some((green, red, blooms));
            }
        }
    }
    best.unwrap()
}

fn search(garden: &Garden, options: Options) -> Best {
    garden.search(&options, |_| ControlFlow::Continue(())).unwrap()
}

fn by_bfs(garden: &Garden) -> Best {
    search(garden, Options { method: Method::Bfs, ..Options::default() })
}

fn flowers(text: &str) -> usize {
    let garden: Garden = text.parse().unwrap();
    assert_eq!(garden.solve(), by_bfs(&garden));
    garden.solve().flowers
}

fn generated(shape: Shape, side: usize, sites: usize, green: usize, red: usize) -> Garden {
    Garden::generate(&Recipe { shape, rows: side, cols: side, sites, green, red, seed: 1 }).unwrap()
}

#[test]
fn colours_that_meet_on_different_ticks_dont_flower() {
    assert_eq!(flowers("1 4 1 1\n2 1 1 2"), 0);
}

#[test]
fn nothing_spreads_from_a_flower() {
    assert_eq!(flowers("3 3 1 1\n2 1 2\n0 1 0\n1 1 1"), 1);
}

#[test]
fn soil_behind_a_flower_can_flower_later() {
    assert_eq!(flowers("4 5 1 1\n1 2 1 2 1\n1 0 1 0 1\n1 0 1 0 1\n1 1 1 1 1"), 2);
}

#[test]
fn every_method_finds_the_placement_that_the_rules_give() {
    let mut rng = fastrand::Rng::with_seed(10);
    for _ in 0..300 {
        let garden = random_garden(&mut rng, 8, 7);
        let best = by_bfs(&garden);
        assert!(best.optimal && best.flowers == best.blooms.len());
        on_every_path(|| assert_eq!(garden.solve(), best, "{garden}"));
        assert_eq!((best.green, best.red, best.blooms), best_by_the_rules(&garden), "{garden}");
    }
}

#[test]
fn bounds_and_regions_lose_nothing() {
    let mut rng = fastrand::Rng::with_seed(11);
    for _ in 0..100 {
        let garden = random_garden(&mut rng, 14, 12);
        let threads = NonZeroUsize::new(rng.usize(1..4));
        assert_eq!(
            search(&garden, Options { threads, ..Options::default() }),
            by_bfs(&garden),
            "{garden}"
        );
    }
}

#[test]
fn a_first_climb_and_threads_change_no_answer() {
    for shape in [Shape::Open, Shape::Rocky] {
        let garden = generated(shape, 7, 16, 4, 3);
        let best = by_bfs(&garden);
        assert_eq!(garden.solve(), best, "{shape}");
        for threads in (1..=3).map(NonZeroUsize::new) {
            assert_eq!(search(&garden, Options { threads, ..Options::default() }), best, "{shape}");
        }
    }
}

#[test]
fn the_sites_may_fill_a_word_or_more() {
    for (sites, red) in [(63, 2), (64, 2), (65, 2), (100, 1)] {
        let garden = generated(Shape::Open, if red == 2 { 9 } else { 11 }, sites, 1, red);
        assert_eq!(garden.solve(), by_bfs(&garden), "{sites} sites");
    }
}

#[test]
fn turning_a_garden_or_swapping_its_colours_changes_nothing() {
    let mut rng = fastrand::Rng::with_seed(12);
    for _ in 0..200 {
        let garden = random_garden(&mut rng, 20, 12);
        let (rows, cols, flowers) = (garden.rows(), garden.cols(), garden.solve().flowers);
        let check = |rows, cols, green, red, turn: &dyn Fn(Pos) -> Pos| {
            let cells = table(rows, cols, |at| garden.cell(turn(at)).unwrap()).concat();
            assert_eq!(
                Garden::new(rows, cols, cells, green, red).unwrap().solve().flowers,
                flowers,
                "{garden}"
            );
        };
        let (green, red) = (garden.green(), garden.red());
        check(rows, cols, red, green, &|at| at);
        check(rows, cols, green, red, &|at| Pos::new(rows - 1 - at.row, at.col));
        check(rows, cols, green, red, &|at| Pos::new(at.row, cols - 1 - at.col));
        check(cols, rows, green, red, &|at| Pos::new(at.col, at.row));
    }
}

#[test]
fn the_best_shard_is_the_best_and_no_shard_depends_on_threads() {
    let mut rng = fastrand::Rng::with_seed(13);
    let mut shards_that_fall_short = 0;
    for _ in 0..150 {
        let (garden, count) = (random_garden(&mut rng, 12, 10), rng.u64(2..9));
        let (whole, method) = (garden.solve(), *rng.choice(Method::ALL).unwrap());
        let parts: Vec<Best> = (1..=count)
            .map(|index| {
                let options = Options {
                    method,
                    shard: Shard::new(index, count).unwrap(),
                    ..Options::default()
                };
                let alone =
                    search(&garden, Options { threads: NonZeroUsize::new(1), ..options.clone() });
                assert_eq!(search(&garden, options), alone);
                alone
            })
            .collect();
        assert!(
            parts
                .iter()
                .all(|part| !part.optimal && !part.cut_short && part.flowers <= whole.flowers)
        );
        assert!(
            parts.iter().any(|part| (&part.green, &part.red) == (&whole.green, &whole.red)),
            "{garden}"
        );
        shards_that_fall_short += parts.iter().filter(|part| part.flowers < whole.flowers).count();
    }
    assert!(shards_that_fall_short > 100, "the shards do too much: {shards_that_fall_short}");
}

#[test]
fn a_search_of_days_is_refused_with_its_size_unless_it_is_split() {
    let refusal = |garden: &Garden, count| {
        let options = Options { shard: Shard::new(1, count).unwrap(), ..Options::default() };
        garden.search(&options, |_| ControlFlow::Break(())).err().map(|error| error.to_string())
    };
    let garden = generated(Shape::Open, 50, 64, 5, 5);
    assert!(refusal(&garden, 1).unwrap().contains("38,171,250,133,632 placements"));
    assert_eq!(refusal(&garden, 1000), None);
    let garden = generated(Shape::Open, 50, 2500, 800, 800);
    assert!(refusal(&garden, u64::MAX).unwrap().contains("about 4.1 × 10^1187 placements"));
}

#[test]
fn a_search_that_is_cut_short_gives_a_true_placement() {
    for &method in Method::ALL {
        for garden in
            [generated(Shape::Islands, 20, 60, 8, 8), generated(Shape::Open, 20, 400, 150, 150)]
        {
            let timed = Options { method, time_limit: Some(Duration::ZERO), ..Options::default() };
            let watched = Options { method, no_limit: true, ..Options::default() };
            let mut calls = 0..50;
            let stop_soon =
                |_| calls.next().map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()));
            for best in [search(&garden, timed), garden.search(&watched, stop_soon).unwrap()] {
                assert!(best.cut_short && !best.optimal);
                assert_eq!((best.green.len(), best.red.len()), (garden.green(), garden.red()));
                assert!(garden.pour(&best.green, &best.red).is_ok());
                assert_eq!(best.blooms, by_the_rules(&garden, &best.green, &best.red));
            }
        }
    }
}

#[test]
fn the_clock_ends_a_search_that_nothing_else_would() {
    let (time_limit, threads) = (Some(Duration::from_millis(20)), NonZeroUsize::new(3));
    let options = Options { time_limit, threads, ..Options::default() };
    assert!(search(&generated(Shape::Open, 30, 100, 10, 10), options).cut_short);
}

#[test]
fn progress_only_rises_and_nears_the_answer() {
    for &method in Method::ALL {
        let (garden, mut seen) = (generated(Shape::Open, 7, 12, 3, 2), Vec::new());
        let watch = |now| {
            seen.push(now);
            ControlFlow::Continue(())
        };
        let best = garden.search(&Options { method, ..Options::default() }, watch).unwrap();
        assert!(seen.is_sorted_by(|a, b| a.done <= b.done && a.flowers <= b.flowers), "{method}");
        let last = seen.last().unwrap();
        assert!(
            last.done > 0.5 && (1..=best.flowers).contains(&last.flowers),
            "{method}: {last:?}"
        );
    }
}

#[test]
fn a_search_too_large_to_count_never_claims_to_be_through() {
    let garden = generated(Shape::Open, 18, 304, 1, 39);
    for shard in [Shard::default(), Shard::new(2, 3).unwrap()] {
        let mut calls = 0..300;
        let stop_soon =
            |_| calls.next().map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()));
        let options = Options { no_limit: true, shard, ..Options::default() };
        assert!(garden.search(&options, stop_soon).unwrap().cut_short);
    }
}

#[test]
fn thousands_of_regions_are_searched_one_by_one() {
    let plot = [Cell::Site, Cell::Soil, Cell::Site, Cell::Lake];
    let cells = (0..400 * 400).map(|at| if at / 400 % 2 == 0 { plot[at % 4] } else { Cell::Lake });
    assert_eq!(Garden::new(400, 400, cells.collect(), 2, 3).unwrap().solve().flowers, 2);
}

#[test]
fn a_garden_refuses_what_has_no_answer() {
    let build = |cells: &[Cell], green| Garden::new(1, 2, cells.to_vec(), green, 1);
    assert!(matches!(build(&[Cell::Site], 1), Err(Error::WrongCellCount { .. })));
    assert!(matches!(build(&[Cell::Site, Cell::Soil], 1), Err(Error::TooFewSites { .. })));
    assert_eq!(build(&[Cell::Site; 2], 0), Err(Error::NoDose));
    let twice = build(&[Cell::Site; 2], 1).unwrap().pour(&[Pos::new(0, 0)], &[Pos::new(0, 0)]);
    assert!(matches!(twice, Err(Error::NotAFreeSite { .. })));
    assert!(Shard::new(0, 4).is_err() && Shard::new(5, 4).is_err());
}
