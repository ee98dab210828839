use gridwave::Pos;
use gridwave_judge::{Answer, Input};

use crate::support::*;

#[test]
fn one_side_for_the_other_in_a_bound_is_told_from_a_bound_that_is_short() {
    let tomatoes = problem("tomatoes");
    let named = |is_in_bounds: fn(Pos, (usize, usize)) -> bool| {
        mistakes(&judge_program(tomatoes, suite(tomatoes), |input| {
            let is_lost = |cell| !is_in_bounds(input.pos(cell), input.size());
            let never_ripens = input.cells_of(1).any(is_lost);
            answering(Some(if never_ripens { Answer::word("-1") } else { tomatoes.answer(input) }))
        }))
    };
    assert_eq!(
        named(|at, (rows, cols)| at.row < cols && at.col < rows),
        ["rows-and-columns-swapped"]
    );
    assert_eq!(named(|at, (rows, _)| at.row + 1 < rows), ["skips-an-edge"]);
}

#[test]
fn a_box_with_no_tomato_has_an_answer_but_is_no_contests() {
    let text = "2 2\n-1 -1\n-1 -1\n";
    assert_eq!(answer("tomatoes", text), "0");
    let mut options = gridwave::text::ReadOptions::default();
    options.strict = true;
    let error = problem("tomatoes").read(&mut text.as_bytes(), &[], &options).err().unwrap();
    assert!(error.message().contains("at least one cell holds a tomato"), "{error}");
}

#[test]
fn a_scan_a_day_is_told_from_a_slow_machine() {
    let tomatoes = problem("tomatoes");
    let days = |input: &Input| tomatoes.answer(input).as_number().unwrap_or(0) + 1;
    let cells = |input: &Input| input.cells().len() as u64;
    assert_eq!(mistakes_of_cost("tomatoes", |it| cells(it) * days(it)), ["rescans-every-step"]);
    assert_eq!(mistakes_of_cost("tomatoes", |it| 2000 * cells(it)), ["right-but-slow"]);
}
