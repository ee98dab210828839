use gridwave_judge::Input;

use crate::reference::race::a_minute_later;
use crate::support::*;

#[test]
fn the_suite_fails_a_small_infinity_and_a_queue_that_forgets_its_first_fires() {
    let (fire, suite) = (problem("fire"), suite(problem("fire")));
    let fires = |input: &Input| input.cells_of(3).collect::<Vec<_>>();
    let is_long = |input: &Input| fire.answer(input).as_number() > Some(400_000);
    assert!(suite.cases().any(|(_, input)| fires(input).is_empty() && is_long(input)));
    let mut crowded = suite.cases().map(|(_, input)| input).filter(|it| fires(it).len() > 900_000);
    assert!(crowded.any(|input| {
        let without_the_first = input.replaced(0..fires(input)[1], 3, 0).unwrap();
        fire.answer(&without_the_first) != fire.answer(input)
    }));
}

#[test]
fn the_runner_of_a_story_takes_a_step_a_minute_and_is_never_in_the_fire() {
    let fire = problem("fire");
    for input in (0..300).map(|seed| fire.random(seed, 12)) {
        let (story, minutes) = (fire.story(&input, ""), fire.answer(&input).as_number());
        let runner = &story.marks[0];
        let path = [&[runner.pos], &runner.steps[..]].concat();
        assert_eq!(minutes, runner.leaves.then_some(path.len() as u64), "{input}");
        let mut cells: Vec<Vec<char>> =
            input.to_string().lines().skip(1).map(|line| line.chars().collect()).collect();
        for step in path.windows(2) {
            cells = a_minute_later(&cells, ['#', 'F', 'J']);
            assert_eq!(step[0].row.abs_diff(step[1].row) + step[0].col.abs_diff(step[1].col), 1);
            assert_eq!(cells[step[1].row][step[1].col], 'J', "{input}");
        }
    }
}

#[test]
fn a_scan_a_minute_is_told_from_a_slow_machine() {
    let minutes = |input: &Input| problem("fire").answer(input).as_number().unwrap_or(1);
    let cells = |input: &Input| input.cells().len() as u64;
    assert_eq!(mistakes_of_cost("fire", |it| cells(it) * minutes(it)), ["rescans-every-step"]);
    assert_eq!(mistakes_of_cost("fire", |it| 2000 * cells(it)), ["right-but-slow"]);
}
