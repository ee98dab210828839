//! A program that fails even a sample because it was written for other inputs: those of a problem
//! that is easily taken for this one, or this one's in another spelling.

use std::collections::HashSet;
use std::rc::Rc;

use super::spellings::Spelling;
use crate::examiner::{Examiner, Trial};
use crate::input::Input;
use crate::mistake::Mistake;
use crate::problem::{Lookalike, Problem};
use crate::runner::Runner;

/// It must be right about so many different answers, which no program is by luck.
const FEWEST_ANSWERS: usize = 3;

/// The mistake of the lookalike or the spelling whose tests the program passes.
pub async fn other_inputs<R: Runner>(
    examiner: &Examiner<'_, R>,
    lookalikes: &[&'static Lookalike],
) -> Result<Option<&'static Mistake>, R::Error> {
    if passes_the_samples(examiner).await? {
        return Ok(None);
    }
    for Lookalike { problem, mistake } in lookalikes {
        let examiner = Examiner::new(*problem, examiner.runner, examiner.limits);
        if solves(*problem, async |input| examiner.probe(input).await).await? {
            return Ok(Some(mistake));
        }
    }
    // A program that reads every spelling has another fault, if it does as well on the right one.
    let (problem, as_it_is) = (examiner.problem, async |input: &Input| examiner.probe(input).await);
    if solves(problem, as_it_is).await? {
        return Ok(None);
    }
    for spelling in Spelling::others(problem.spec()) {
        let try_on = async |input: &Input| examiner.probe_text(input, &spelling.of(input)).await;
        if solves(problem, try_on).await? {
            return Ok(Some(spelling.mistake()));
        }
    }
    Ok(None)
}

/// It may have a bug besides, so a sample and three tiny tests in four will do.
async fn solves<Error>(
    problem: &dyn Problem,
    try_on: impl AsyncFn(&Input) -> Result<Rc<Trial>, Error>,
) -> Result<bool, Error> {
    if !try_on(&Input::samples(problem.spec())[0]).await?.passed() {
        return Ok(false);
    }
    let (cases, mut answers, mut failures) = (problem.edge_cases(), HashSet::new(), 0);
    for (_, input) in &cases {
        let trial = try_on(input).await?;
        answers.extend(trial.passed().then(|| trial.expected.clone()));
        failures += usize::from(!trial.passed());
    }
    Ok(answers.len() >= FEWEST_ANSWERS && failures * 4 <= cases.len())
}

async fn passes_the_samples<R: Runner>(examiner: &Examiner<'_, R>) -> Result<bool, R::Error> {
    for sample in Input::samples(examiner.problem.spec()) {
        if !examiner.probe(&sample).await?.passed() {
            return Ok(false);
        }
    }
    Ok(true)
}
