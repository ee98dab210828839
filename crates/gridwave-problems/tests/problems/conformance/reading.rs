//! Each problem is found, read and solved.

use std::collections::HashSet;

use gridwave::text::{ErrorKind, ReadOptions};
use gridwave_problems::{ALL, Entry, find, syntaxes};

use super::solve;
use crate::reference;

fn samples(problem: &dyn Entry) -> impl Iterator<Item = (String, String)> {
    let samples = problem.spec().samples.iter();
    samples.map(|(input, answer)| (input.replace('/', "\n") + "\n", answer.replace('/', "\n")))
}

#[test]
fn a_problem_is_found_by_its_name_and_by_its_number() {
    for spec in ALL.iter().map(|problem| problem.spec()) {
        for key in [spec.name().to_owned(), spec.number.to_string()] {
            assert!(std::ptr::eq(find(&key).unwrap().spec(), spec), "{key}");
        }
        let twins = ALL.iter().filter(|other| other.spec().package.uuid == spec.package.uuid);
        assert_eq!(twins.count(), 1);
    }
    assert!(find("ocean").err().unwrap().help.contains("lake (3197)"));
}

#[test]
fn samples_have_their_answers_however_they_are_saved() {
    for &problem in ALL {
        assert!(problem.spec().samples.len() >= 2);
        for (input, answer) in samples(problem) {
            assert_eq!(solve(problem, &input, true).unwrap(), answer, "{input}");
            let pasted = format!("\u{feff}예제 입력 1\n\n{}", input.replace('\n', " \r\n"));
            assert_eq!(solve(problem, &pasted, false).unwrap(), answer, "{pasted}");
            assert_eq!(
                solve(problem, &pasted, true).unwrap_err().kind(),
                ErrorKind::NotContestFormat
            );
        }
    }
}

#[test]
fn another_problems_input_is_called_so() {
    let mut taken = Vec::new();
    for (&problem, &other) in ALL.iter().flat_map(|one| ALL.iter().map(move |other| (one, other))) {
        for (input, _) in samples(other).filter(|_| problem.spec().number != other.spec().number) {
            let (this, that) = (problem.spec().name(), other.spec().name());
            match problem.read(&mut input.as_bytes(), &syntaxes(), &ReadOptions::default()) {
                Ok(_) => taken.push(format!("{this} takes {that}")),
                Err(error) => {
                    let kinds = [
                        ErrorKind::WrongProblem,
                        ErrorKind::SwappedSizes,
                        ErrorKind::BrokenGuarantee,
                    ];
                    assert!(kinds.contains(&error.kind()), "{that} as {this}: {error}");
                    assert!(error.help().unwrap().contains(&format!("{that}`")), "{error:?}");
                }
            }
        }
    }
    // These inputs are valid for both, so there is no evidence.
    taken.dedup();
    assert_eq!(taken, ["iceberg takes cheese", "wall takes cheese"]);
}

#[test]
fn the_solver_agrees_with_the_rules_word_for_word() {
    for &problem in ALL {
        let (spec, mut rng, mut answers) =
            (problem.spec(), fastrand::Rng::with_seed(1), HashSet::new());
        let random = (0..400).map(|seed| problem.random(seed, 3 + seed as u32 % 9));
        for input in random.chain(problem.edge_cases().into_iter().map(|(_, input)| input)) {
            // A changed cell leads away from what the generator likes to draw.
            let (at, token) = (
                rng.u32(..input.cells().len() as u32) as usize,
                rng.u8(..spec.syntax.tokens.len() as u8),
            );
            let changed = input.replaced(at..at + 1, input.cells()[at], token);
            for input in [input].into_iter().chain(changed) {
                let expected = reference::answer(spec.name(), &input.to_string());
                assert_eq!(problem.answer(&input).inline(), expected, "{}: {input}", spec.name());
                answers.insert(expected);
            }
        }
        assert!(
            answers.len() >= 5 && spec.words.iter().all(|it| answers.contains(*it)),
            "{}: {answers:?}",
            spec.name()
        );
    }
}
