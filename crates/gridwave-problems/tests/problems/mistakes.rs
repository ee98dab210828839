//! The mistakes that any problem invites are named in every problem, and nothing else gets a name.

use std::cell::Cell;
use std::time::Duration;

use gridwave::text::ReadOptions;
use gridwave_base::text::Role;
use gridwave_judge::{Answer, Ending, Input, Kind, Locale, Outcome, Problem, Rank, Suite};
use gridwave_problems::{ALL, Entry, lookalikes};

use crate::support::*;

/// Asserts that in every problem, the program gets these names.
#[track_caller]
fn assert_named(ids: &[&str], program: impl Fn(&dyn Entry, &Input) -> Outcome) {
    for &problem in ALL {
        let judgement = judge_program(problem, suite(problem), |it| program(problem, it));
        assert!(judgement.failure.is_some(), "{}", problem.spec().name());
        assert_eq!(mistakes(&judgement), ids, "{}", problem.spec().name());
    }
}

fn right(problem: &dyn Entry, input: &Input) -> Outcome {
    Outcome::printing(problem.answer(input))
}

#[test]
fn a_right_answer_with_an_exit_code_is_named() {
    assert_named(&["exit-code"], |problem, input| Outcome {
        ending: Ending::Exit(1),
        ..right(problem, input)
    });
}

#[test]
fn one_too_many_is_named_and_five_too_many_is_not() {
    let more = |by: u64| {
        move |problem: &dyn Entry, input: &Input| {
            answering(problem.answer(input).map_numbers(|it| Some(it + by)))
        }
    };
    assert_named(&["off-by-one"], more(1));
    assert_named(&[], more(5));
}

#[test]
fn failing_only_oblong_grids_is_named() {
    for &problem in ALL.iter().filter(|it| !it.spec().has(Role::Side)) {
        let judgement = judge_program(problem, suite(problem), |input| {
            let is_wide = input.grids().all(|it| it.size().0 <= it.size().1);
            answering(is_wide.then(|| problem.answer(input)))
        });
        assert_eq!(mistakes(&judgement), ["rows-and-columns-swapped"], "{}", problem.spec().name());
    }
}

#[test]
fn a_right_program_for_a_lookalike_is_told_so_and_a_wrong_one_for_this_problem_is_not() {
    let read = |problem: &dyn Problem, text: &str| {
        Input::read(problem.spec(), &mut text.as_bytes(), &[], &ReadOptions::default()).ok()
    };
    let mut pairs = 0;
    for &problem in ALL.iter().filter(|it| !lookalikes(it.spec()).is_empty()) {
        for other in lookalikes(problem.spec()).into_iter().map(|it| it.problem) {
            let judgement = judge_reader(problem, |text| {
                answering(read(other, text).map(|it| other.answer(&it.value)))
            });
            assert_eq!(mistakes(&judgement), ["another-problem"], "{}", problem.spec().name());
            let command = format!("`gridwave judge {}`", other.spec().name());
            assert!(
                Locale::ALL
                    .iter()
                    .all(|&it| judgement.mistakes[0].hint().text(it).contains(&command))
            );
            pairs += 1;
        }
        let one_more = |input: Input| problem.answer(&input).map_numbers(|it| Some(it + 1));
        let judgement = judge_reader(problem, |text| {
            answering(read(problem, text).and_then(|it| one_more(it.value)))
        });
        assert_eq!(mistakes(&judgement), ["off-by-one"], "{}", problem.spec().name());
    }
    assert_eq!(pairs, 14);
}

#[test]
fn an_answer_that_comes_and_goes_is_unsteady_and_no_minimal_example() {
    for &problem in ALL {
        let runs = Cell::new(0);
        let judgement = judge_program(problem, suite(problem), |input| {
            let is_wrong = runs.replace(runs.get() + 1) % 7 == 6;
            if is_wrong { Outcome::printing(1234) } else { right(problem, input) }
        });
        assert_eq!(mistakes(&judgement), ["unsteady"]);
        assert_eq!(judgement.failure.unwrap().kind, Kind::Unsteady);
    }
}

#[test]
fn a_count_is_failed_at_each_number_that_overflows_or_serves_as_infinity() {
    // Some answers are no count of steps, or can't get so high.
    let counts_to = |it: &dyn Entry, count: u64| {
        it.counting_to(count as u32).is_some_and(|input| it.answer(&input) == Answer::number(count))
    };
    assert_eq!(ALL.iter().filter(|it| counts_to(**it, 128)).count(), 11);
    for &problem in ALL {
        let suite = suite(problem);
        for (most, id) in [(127, "narrow-integer"), (255, "narrow-integer"), (99, "limit-too-low")]
        {
            if !counts_to(problem, most + 1) {
                continue;
            }
            let judgement =
                judge_shrinking_for(Duration::from_millis(100), problem, suite, |input| {
                    answering(problem.answer(input).map_numbers(|it| Some(it.min(most))))
                });
            assert_eq!(mistakes(&judgement), [id], "{} {most}", problem.spec().name());
            let shown = judgement.failure.unwrap().input.unwrap();
            assert!(problem.answer(&shown) > Answer::number(most), "{shown}");
        }
    }
}

#[test]
fn a_comma_between_thousands_is_no_limit() {
    let (lake, short) = (problem("lake"), Duration::from_millis(100));
    let judgement = judge_shrinking_for(short, lake, suite(lake), |input| {
        match lake.answer(input).as_number().unwrap() {
            days @ 1000.. => Outcome::printing(format!("{},{:03}", days / 1000, days % 1000)),
            days => Outcome::printing(days),
        }
    });
    assert!(judgement.failure.as_ref().unwrap().trial.outcome.stdout.contains(','));
    assert_eq!(mistakes(&judgement), [""; 0]);
}

#[test]
fn work_that_grows_with_the_square_is_not_blamed_on_the_language() {
    for name in ["tomatoes", "fire", "lake"] {
        let cost = |input: &Input| (input.cells().len() as u64).pow(2);
        assert_eq!(mistakes_of_cost(name, cost), ["slow-operation"], "{name}");
    }
}

/// Rare bugs can't all be told apart, so some get no name.
#[test]
fn most_rare_bugs_get_their_name_and_none_gets_a_false_one() {
    for &problem in ALL {
        let (suite, mut solvers) = (suite(problem), problem.wrong_solvers());
        solvers.retain(|it| it.rank == Rank::Rare);
        let suite = Suite { others: Vec::new(), probes: suite.probes.clone() };
        // Drawn as `u64`, since a `usize` would give other solvers on a 32-bit machine.
        let (mut rng, mut sample) = (fastrand::Rng::with_seed(1), Vec::from_iter(0..solvers.len()));
        sample.sort_by_cached_key(|_| rng.u64(..));
        let (mut failed, mut named, mut misnamed) = (0, 0, Vec::new());
        // One that seldom has an answer, or always the same, shows nothing of its cause.
        let is_telling = |at: &usize| {
            let answers = suite.probes.iter().filter_map(|(_, input)| solvers[*at].answer(input));
            let answers = Vec::from_iter(answers);
            answers.len() * 2 >= suite.probes.len() && answers.iter().any(|it| *it != answers[0])
        };
        let is_exposed = |at: &usize| {
            suite.probes.iter().any(|(_, it)| solvers[*at].answer(it) != Some(problem.answer(it)))
        };
        for at in sample.into_iter().filter(is_exposed).filter(is_telling).take(8) {
            let solver = &solvers[at];
            let judgement = judge_program(problem, &suite, |it| answering(solver.answer(it)));
            failed += usize::from(judgement.failure.is_some());
            match mistakes(&judgement)[..] {
                [] => {}
                [id] if id == solver.mistakes[0].id => named += 1,
                ref ids => misnamed.push(format!("{at}: {ids:?} for {}", solver.mistakes[0].id)),
            }
        }
        let name = problem.spec().name();
        assert_eq!(misnamed, [""; 0], "{name}");
        assert!(named * 3 >= failed * 2 && failed >= 5, "{name}: {named} of {failed}");
    }
}
