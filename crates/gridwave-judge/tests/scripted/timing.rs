//! A busy machine fails no right program, and a hang is reported soon.

use std::cell::Cell;
use std::time::Duration;

use gridwave_judge::*;

use crate::toy::{MISSES_THE_FIRST_CELL, SPEC, Toy, stones, weight};
use crate::{judge_program, judge_with, right, summary};

/// The first so many runs of the first large test take `millis`, of 1000 that are allowed.
fn delayed(runs: u32, millis: u64) -> String {
    let seen = Cell::new(0);
    summary(&judge_program(|input, _| {
        let is_late = input.area() == 10_000 && seen.replace(seen.get() + 1) < runs;
        right(input).after(Duration::from_millis(if is_late { millis } else { 1 }))
    }))
}

#[test]
fn a_run_that_is_past_its_limit_by_little_is_tried_again() {
    assert_eq!([delayed(1, 1450), delayed(2, 1100)], ["AC", "AC"]);
    assert!(delayed(3, 1100).starts_with("TLE") && delayed(1, 1600).starts_with("TLE"));
}

#[test]
fn a_small_test_that_is_slow_but_within_its_limit_passes() {
    let time = |input: &Input| Duration::from_millis(if stones(input) == 2 { 900 } else { 1 });
    assert_eq!(summary(&judge_program(|it, _| right(it).after(time(it)))), "AC");
}

#[test]
fn the_report_on_a_hang_takes_at_most_three_time_limits() {
    let (limit, spent) = (Duration::from_secs(5), Cell::new(Duration::ZERO));
    let limits = Limits::new(limit, SPEC.limits.memory);
    let options = Options { shrink_time: Options::USUAL_SHRINK_TIME, ..Options::new(limits) };
    let judgement = judge_with(&options, |text, limits| {
        let Ok(input) = Input::read(&SPEC, &mut text.as_bytes(), &[], &Default::default()) else {
            return Outcome::ending(Ending::Exit(1));
        };
        // As slow to start as Java is.
        let time =
            if stones(&input.value) > 0 { Duration::MAX } else { Duration::from_millis(100) };
        spent.set(spent.get() + time.min(limits.time));
        Outcome::printing(Toy.answer(&input.value)).after(time)
    });
    assert!(judgement.failure.unwrap().is_shrunk());
    assert!(spent.get() <= 3 * limit, "{spent:?}");
}

#[test]
fn a_program_that_is_slow_to_start_is_not_taken_to_hang() {
    let judgement = judge_program(|input, _| {
        let answer = weight(input, &[MISSES_THE_FIRST_CELL]);
        Outcome::printing(answer).after(Duration::from_millis(600))
    });
    assert_eq!(summary(&judgement), "WA first-cell");
}
