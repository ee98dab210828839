use std::collections::HashSet;

use gridwave::Pos;
use gridwave_judge::{Input, Outcome, Rank, Suite};

use crate::support::{answering, judge_program, mistakes, mistakes_of_cost, problem};

fn day(input: &Input) -> u64 {
    problem("lake").answer(input).as_number().unwrap()
}

#[test]
fn the_suite_has_every_answer_up_to_20() {
    let days: HashSet<u64> = Suite::of(problem("lake")).cases().map(|(_, it)| day(it)).collect();
    assert!((0..=20).chain([1499]).all(|day| days.contains(&day)));
}

#[test]
fn a_scan_a_day_is_told_from_a_slow_machine() {
    let cells = |input: &Input| input.cells().len() as u64;
    assert_eq!(mistakes_of_cost("lake", |it| 3 * cells(it) * (day(it) + 1)), ["rescans-every-day"]);
    assert_eq!(mistakes_of_cost("lake", |it| 900 * cells(it)), ["right-but-slow"]);
}

#[test]
fn of_two_mistakes_the_example_shows_the_one_that_is_named_first() {
    let lake = problem("lake");
    let suite = Suite { others: Vec::new(), ..Suite::of(lake) };
    let solvers = lake.wrong_solvers();
    let ids = ["melts-before-checking", "swan-cell-not-water", "moves-diagonally"];
    for pair in [[ids[0], ids[1]], [ids[0], ids[2]], [ids[1], ids[2]]] {
        let both = solvers.iter().find(|it| pair.iter().all(|id| it.makes(id))).unwrap();
        let judgement = judge_program(lake, &suite, |it| answering(both.answer(it)));
        let named = mistakes(&judgement);
        assert!(named.len() == 2 && named.iter().all(|it| pair.contains(it)), "{named:?}");
        let shown = judgement.failure.unwrap().input.unwrap();
        let mut first = solvers.iter().filter(|it| it.rank == Rank::Common && it.makes(named[0]));
        assert!(
            first.any(|it| it.answer(&shown) != Some(lake.answer(&shown))),
            "{named:?}: {shown}"
        );
    }
}

#[test]
fn printing_the_last_day_of_the_thaw_is_not_taken_for_a_missing_direction() {
    let lake = problem("lake");
    let judgement = judge_program(lake, &Suite::of(lake), |input| {
        let text = input.to_string();
        let cells = || (0..).zip(text.lines().skip(1).flat_map(str::chars));
        let water = || cells().filter(|it| it.1 != 'X').map(|it| input.pos(it.0));
        let day =
            |at: Pos| water().map(|it| it.row.abs_diff(at.row) + it.col.abs_diff(at.col)).min();
        Outcome::printing(cells().filter_map(|it| day(input.pos(it.0))).max().unwrap())
    });
    assert_eq!(mistakes(&judgement), ["meeting-not-noticed"]);
}
