//! Scripted programs for the real problems.

use std::sync::{LazyLock, OnceLock};
use std::time::Duration;

use gridwave_judge::{Answer, Input, Judgement, Options, Outcome, Scripted, Suite, judge};
use gridwave_problems::{ALL, Entry, lookalikes};

pub fn problem(name: &str) -> &'static dyn Entry {
    gridwave_problems::find(name).unwrap()
}

/// Each is made once, for all the tests.
pub fn suite(problem: &dyn Entry) -> &'static Suite {
    static SUITES: LazyLock<Vec<OnceLock<Suite>>> =
        LazyLock::new(|| ALL.iter().map(|_| OnceLock::new()).collect());
    let at = ALL.iter().position(|it| it.spec().number == problem.spec().number).unwrap();
    SUITES[at].get_or_init(|| Suite::of(problem))
}

pub fn judge_program(
    problem: &dyn Entry,
    suite: &Suite,
    program: impl Fn(&Input) -> Outcome,
) -> Judgement {
    judge_shrinking_for(Duration::MAX, problem, suite, program)
}

/// The same for a program that fails only on inputs that take long to shrink to the end.
pub fn judge_shrinking_for(
    shrink_time: Duration,
    problem: &dyn Entry,
    suite: &Suite,
    program: impl Fn(&Input) -> Outcome,
) -> Judgement {
    let spec = problem.spec();
    let runner = Scripted(&|text: &str, _| {
        let read = Input::read(spec, &mut text.as_bytes(), &[], &Default::default()).ok();
        read.map_or_else(|| answering(None), |it| program(&it.value))
    });
    let options = Options { shrink_time, ..Options::new(spec.limits) };
    pollster::block_on(judge(problem, suite, &runner, &options, &|_| ())).unwrap()
}

/// The same for a program that reads the text itself, and may have been written for a lookalike.
pub fn judge_reader(problem: &dyn Entry, program: impl Fn(&str) -> Outcome) -> Judgement {
    let (spec, runner) = (problem.spec(), Scripted(&|text: &str, _| program(text)));
    let options = Options { lookalikes: lookalikes(spec), ..Options::new(spec.limits) };
    pollster::block_on(judge(problem, suite(problem), &runner, &options, &|_| ())).unwrap()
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
    let judgement = judge_program(problem, suite(problem), |input| {
        let time = Duration::from_nanos(nanoseconds(input));
        Outcome::printing(problem.answer(input)).after(time)
    });
    assert_eq!(judgement.verdict(), gridwave_judge::Verdict::TimeLimit);
    mistakes(&judgement)
}

/// The answer to an input in which `/` ends a line.
pub fn answer(name: &str, text: &str) -> String {
    problem(name).answer(&Input::inline(problem(name).spec(), text)).to_string()
}
