//! A program that was written for another problem, which is easily taken for this one.

use std::collections::HashSet;

use crate::examiner::Examiner;
use crate::input::Input;
use crate::mistake::Mistake;
use crate::problem::Lookalike;
use crate::runner::Runner;

/// It must be right about so many different answers, which no program is by luck.
const FEWEST_ANSWERS: usize = 3;

/// The mistake of the lookalike whose tests the program passes, if it fails a sample of its own.
/// It may have a bug besides, so three tests in four will do.
pub async fn another_problem<R: Runner>(
    examiner: &Examiner<'_, R>,
    lookalikes: &[&'static Lookalike],
) -> Result<Option<&'static Mistake>, R::Error> {
    if lookalikes.is_empty() || passes_the_samples(examiner).await? {
        return Ok(None);
    }
    for Lookalike { problem, mistake } in lookalikes {
        let examiner = Examiner::new(*problem, examiner.runner, examiner.limits);
        if !examiner.probe(&Input::samples(problem.spec())[0]).await?.passed() {
            continue;
        }
        let (cases, mut answers, mut failures) = (problem.edge_cases(), HashSet::new(), 0);
        for (_, input) in &cases {
            let trial = examiner.probe(input).await?;
            answers.extend(trial.passed().then(|| trial.expected.clone()));
            failures += usize::from(!trial.passed());
        }
        if answers.len() >= FEWEST_ANSWERS && failures * 4 <= cases.len() {
            return Ok(Some(mistake));
        }
    }
    Ok(None)
}

async fn passes_the_samples<R: Runner>(examiner: &Examiner<'_, R>) -> Result<bool, R::Error> {
    for sample in Input::samples(examiner.problem.spec()) {
        if !examiner.probe(&sample).await?.passed() {
            return Ok(false);
        }
    }
    Ok(true)
}
