//! A program that fails even a sample because it was written for other inputs: those of a problem
//! that is easily taken for this one, or this one's in another spelling.

use std::collections::HashSet;

use super::spellings::Spelling;
use crate::examiner::Examiner;
use crate::input::Input;
use crate::investigation::{Found, Investigation};
use crate::problem::{Lookalike, Problem};
use crate::runner::Runner;

/// It must be right about so many different answers, which no program is by luck.
const FEWEST_ANSWERS: usize = 3;

/// The mistake of the lookalike or the spelling whose tests the program passes.
pub async fn written_for_them<R: Runner>(it: &mut Investigation<'_, R>) -> Found<R> {
    let Some((input, _)) = it.failed() else { return Ok(None) };
    let found = first_solved(it.examiner(), it.setting.lookalikes).await?;
    if found.is_some() {
        it.shrink(input, |_| true).await?;
    }
    Ok(found)
}

async fn first_solved<R: Runner>(
    examiner: &Examiner<'_, R>,
    lookalikes: &[&'static Lookalike],
) -> Found<R> {
    let problem = examiner.problem;
    if passes_the_samples(examiner).await? {
        return Ok(None);
    }
    for Lookalike { problem, mistake } in lookalikes {
        if solves(examiner, *problem, Input::to_string).await? {
            return Ok(Some(mistake));
        }
    }
    // A program that reads every spelling has another mistake, if it does as well on the right one.
    if examiner.probe(&Input::samples(problem.spec())[0]).await?.passed() {
        return Ok(None);
    }
    for spelling in Spelling::others(problem.spec()) {
        if solves(examiner, problem, |it| spelling.of(it)).await? {
            return Ok(Some(spelling.mistake()));
        }
    }
    Ok(None)
}

/// It may have a bug besides, so a sample and three tiny tests in four will do.
async fn solves<R: Runner>(
    examiner: &Examiner<'_, R>,
    problem: &dyn Problem,
    spell: impl Fn(&Input) -> String,
) -> Result<bool, R::Error> {
    let try_on = async |input: &Input| examiner.probe_as(problem, input, &spell(input)).await;
    if !try_on(&Input::samples(problem.spec())[0]).await?.passed() {
        return Ok(false);
    }
    let (cases, mut answers, mut failures) = (problem.edge_cases(), HashSet::new(), 0);
    for (_, input) in &cases {
        let trial = try_on(input).await?;
        answers.extend(trial.passed().then(|| trial.expected.clone()));
        failures += usize::from(!trial.passed());
        if failures * 4 > cases.len() {
            return Ok(false);
        }
    }
    Ok(answers.len() >= FEWEST_ANSWERS)
}

async fn passes_the_samples<R: Runner>(examiner: &Examiner<'_, R>) -> Result<bool, R::Error> {
    for sample in Input::samples(examiner.problem.spec()) {
        if !examiner.probe(&sample).await?.passed() {
            return Ok(false);
        }
    }
    Ok(true)
}
