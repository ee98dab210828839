//! A program that gives different results for one input.

use std::rc::Rc;

use super::mistakes::UNSTEADY;
use crate::concurrency::map_until;
use crate::investigation::{Found, Investigation};
use crate::judgement::{Kind, Test};
use crate::runner::Runner;
use crate::trial::Trial;
use crate::verdict::Verdict;

/// How often a failure on a small input is run again.
const RERUNS: usize = 3;

/// Runs the failure's input again. If it passes then, the failure is marked so.
pub async fn on_the_failure<R: Runner>(it: &mut Investigation<'_, R>) -> Found<R> {
    if it.failure.kind == Kind::Unsteady {
        return Ok(Some(&UNSTEADY));
    }
    let ended =
        |trial: &Trial| matches!(trial.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    let Some((input, first)) = it.failed().filter(|it| ended(&it.1)) else { return Ok(None) };
    let examiner = it.examiner();
    let reruns = vec![(); if examiner.problem.is_small(&input) { RERUNS } else { 1 }];
    let rerun = async |_: &()| examiner.run_under(&input, examiner.limits).await;
    let trials = map_until(&reruns, examiner.runner.parallelism(), rerun, Trial::passed).await?;
    if trials.iter().any(Trial::passed) {
        it.failure.kind = Kind::Unsteady;
        return Ok(Some(&UNSTEADY));
    }
    let differs =
        |again| answer(&first).zip(answer(again)).is_some_and(|(one, other)| one != other);
    Ok(trials.iter().any(differs).then_some(&UNSTEADY))
}

/// The same, if shrinking has led to another input than the test's.
pub async fn on_the_counterexample<R: Runner>(it: &mut Investigation<'_, R>) -> Found<R> {
    let is_the_tests = |test: &Test| Rc::ptr_eq(&test.trial, &it.failure.trial);
    match it.judgement.tests.last().is_some_and(is_the_tests) {
        true => Ok(None),
        false => on_the_failure(it).await,
    }
}

/// Debugging text may hold a time or an address, so only what could be an answer is compared.
fn answer(trial: &Trial) -> Option<Vec<&str>> {
    let tokens = Vec::from_iter(trial.output()?.split_whitespace());
    (tokens.len() == trial.expected.split_whitespace().count()).then_some(tokens)
}
