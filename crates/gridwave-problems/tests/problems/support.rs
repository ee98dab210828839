//! Scripted programs for the real problems.

use gridwave_judge::{Answer, Input, Judgement, Options, Outcome, Scripted, Suite, judge};
use gridwave_problems::Entry;

pub fn problem(name: &str) -> &'static dyn Entry {
    gridwave_problems::find(name).unwrap()
}

pub fn judge_program(
    problem: &dyn Entry,
    suite: &Suite,
    program: impl Fn(&Input) -> Outcome,
) -> Judgement {
    let spec = problem.spec();
    let runner = Scripted(&|text: &str, _| program(&Input::inline(spec, text)));
    pollster::block_on(judge(problem, suite, &runner, &Options::new(spec.limits), &|_| ())).unwrap()
}

/// A run that prints the answer, or that crashes if there is none.
pub fn answering(answer: Option<Answer>) -> Outcome {
    answer.map_or_else(|| Outcome::ending(gridwave_judge::Ending::Exit(1)), Outcome::printing)
}

pub fn mistakes(judgement: &Judgement) -> Vec<&'static str> {
    judgement.mistakes.iter().map(|mistake| mistake.id).collect()
}

/// The mistakes that the judge finds in a right program that takes this many nanoseconds.
pub fn mistakes_of_cost(name: &str, nanoseconds: impl Fn(&Input) -> u64) -> Vec<&'static str> {
    let problem = problem(name);
    let judgement = judge_program(problem, &Suite::of(problem), |input| {
        let time = std::time::Duration::from_nanos(nanoseconds(input));
        Outcome::printing(problem.answer(input)).after(time)
    });
    assert_eq!(judgement.verdict(), gridwave_judge::Verdict::TimeLimit);
    mistakes(&judgement)
}

/// The answer to an input in which `/` ends a line.
pub fn answer(name: &str, text: &str) -> String {
    problem(name).answer(&Input::inline(problem(name).spec(), text)).to_string()
}

/// What a solver with the first form of the mistake `id` answers.
pub fn mistaken_answer(name: &str, id: &str, text: &str) -> String {
    let problem = problem(name);
    let fault = problem.faults().iter().position(|it| it.is_some_and(|it| it.id == id)).unwrap();
    problem.faulty_answer(&Input::inline(problem.spec(), text), &[fault]).unwrap().to_string()
}

/// Up to 12 rows and columns of `plain`, with a share of each other cell up to the given percentage.
pub fn random_grid<T: Copy>(
    rng: &mut fastrand::Rng,
    others: [(T, u32); 2],
    plain: T,
) -> Vec<Vec<T>> {
    let (rows, cols) = (rng.u32(1..=12), rng.u32(1..=12));
    let shares = others.map(|(cell, most)| (cell, rng.u32(..=most)));
    let mut cell = || shares.iter().find(|it| rng.u32(..100) < it.1).map_or(plain, |it| it.0);
    (0..rows).map(|_| (0..cols).map(|_| cell()).collect()).collect()
}

/// What is above, below, left and right of a cell; `None` off the grid.
pub fn around<T: Copy>(cells: &[Vec<T>], row: usize, col: usize) -> [Option<T>; 4] {
    [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)]
        .map(|(row, col)| cells.get(row)?.get(col).copied())
}
