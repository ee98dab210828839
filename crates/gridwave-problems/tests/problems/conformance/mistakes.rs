//! Each problem's known mistakes are caught and named.

use std::collections::HashSet;

use gridwave_judge::{Answer, Input, Kind, Rank};
use gridwave_problems::{ALL, Entry, find};

use super::solve;
use crate::support::{answering, judge_program, mistakes, suite};

/// `None` if a program that reads whole lines would then run out of them.
fn read_with_sides_swapped(problem: &dyn Entry, input: &Input) -> Option<Answer> {
    let (rows, cols) = input.size();
    let swapped = Input::new(problem.spec(), (cols, rows), &[], input.cells().to_vec())?;
    (!problem.spec().syntax.gap.is_empty()).then(|| problem.answer(&swapped))
}

#[test]
fn each_known_mistake_gives_its_wrong_answer() {
    let mut covered = HashSet::new();
    for line in include_str!("known_mistakes.tsv").lines().skip(1) {
        let [name, id, text, right, wrong] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("{line}")
        };
        let problem = find(name).unwrap();
        let input = Input::inline(problem.spec(), text);
        assert_eq!(
            solve(problem, &input.to_string(), true).unwrap().replace('\n', " "),
            right,
            "{line}"
        );
        let solvers = problem.wrong_solvers().into_iter();
        let solvers = solvers.filter(|it| it.rank != Rank::Pair && it.makes(id));
        let mut answers = Vec::from_iter(solvers.map(|it| it.answer(&input)));
        // These two are no bugs of the engine: the judge makes them from its right answers.
        match id {
            "off-by-one" => answers.extend(
                [1, -1]
                    .map(|by| problem.answer(&input).map_numbers(|it| it.checked_add_signed(by))),
            ),
            "rows-and-columns-swapped" => answers.push(read_with_sides_swapped(problem, &input)),
            _ => {}
        }
        let is_given = answers
            .iter()
            .any(|it| it.as_ref().map_or("none".to_owned(), |it| it.inline()) == wrong);
        assert!(is_given, "{line}");
        covered.insert(name);
    }
    assert_eq!(covered.len(), ALL.len() - ["lake", "garden"].len());
}

#[test]
fn every_common_bug_fails_the_suite_and_gets_its_own_name() {
    let mut misnamed = Vec::new();
    for &problem in ALL {
        let (name, solvers) = (problem.spec().name(), problem.wrong_solvers());
        for (at, solver) in solvers.iter().filter(|it| it.rank == Rank::Common).enumerate() {
            let judgement =
                judge_program(problem, suite(problem), |it| answering(solver.answer(it)));
            let shrunk = judgement.failure.as_ref().filter(|it| it.kind == Kind::Minimal);
            let input =
                shrunk.unwrap_or_else(|| panic!("{name} {at} passes")).input.as_ref().unwrap();
            assert!(
                solve(problem, &input.to_string(), true).is_ok() && input.area() <= 49,
                "{input}"
            );
            let (got, id) = (mistakes(&judgement), solver.mistakes[0].id);
            if got != [id] {
                misnamed.push(format!("{name} {at}: {got:?} for {id}"));
            }
        }
    }
    assert_eq!(misnamed, [""; 0]);
}
