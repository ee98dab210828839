//! Gathers the findings: the runner knows how to look at a program, and this decides where.
//!
//! Nothing here changes a verdict, and all of it comes after the timed runs.

use std::cmp::Reverse;
use std::time::Duration;

use web_time::Instant;

use crate::concurrency::map_until;
use crate::examiner::Examiner;
use crate::finding::{Cause, Caveat, Finding, FindingKind, Seen};
use crate::judgement::Failure;
use crate::problem::Case;
use crate::runner::{Crash, Ending, Limits, Runner, Symptom};
use crate::suite::Suite;
use crate::verdict::Verdict;

/// After this long, no further test is inspected if the program has failed one.
const TIME_AFTER_FAILURE: Duration = Duration::from_secs(1);
/// After this long, no further large test is inspected. Most programs have been through all by then.
const TIME_FOR_LARGE_TESTS: Duration = Duration::from_secs(10);

/// The findings, the most telling first, and what stood in their way. `failure` is the one that
/// will be shown, so it has been shrunk.
pub async fn inspect<R: Runner>(
    examiner: &Examiner<'_, R>,
    suite: &Suite,
    failure: Option<&Failure>,
) -> Result<(Vec<Finding>, Vec<Caveat>), R::Error> {
    let runner = examiner.runner;
    let (mut findings, mut is_wrong) = (Vec::new(), false);
    if let Some(failure) = failure {
        let symptom = symptom(examiner, failure).await?;
        is_wrong = symptom.is_endless() || !failure.trial.verdict.is_about_cost();
        // A run that only cost too much would not end this time either, so its start must do.
        let time = examiner.limits.time / if is_wrong { 1 } else { 4 };
        let limits = Limits { time, ..examiner.limits };
        findings = runner.inspect(&failure.bytes, limits, symptom).await?;
    }
    if findings.iter().all(|it| it.kind == FindingKind::Hang) {
        findings.extend(inspect_suite(examiner, suite, failure).await?);
    }
    let warnings = runner.warnings().await?;
    findings.extend(warnings.into_iter().filter(|it| is_wrong || it.seen != Seen::InSourceIfWrong));

    let mut caveats = runner.caveats();
    caveats.retain(|caveat| match *caveat {
        Caveat::StackCapped { bytes } => {
            bytes < examiner.limits.stack && failure.is_some_and(|it| may_lack_stack(it, &findings))
        }
        Caveat::SanitizersMissing | Caveat::SanitizersDoNotStart => true,
    });
    Ok((findings, caveats))
}

async fn symptom<R: Runner>(
    examiner: &Examiner<'_, R>,
    Failure { input, trial, .. }: &Failure,
) -> Result<Symptom, R::Error> {
    let problem = examiner.problem;
    let never_ends = trial.verdict.is_about_cost() || trial.verdict == Verdict::OutputLimit;
    // Only where every right method is quick does running on and on prove a hang.
    if let Some(input) = input
        && never_ends
        && problem.is_small(input)
        && !problem.slow_methods().iter().any(|method| (method.is_provoked_by)(input))
    {
        let (given, stated) = (examiner.limits, problem.spec().limits);
        let fair = Limits::new(given.time.max(stated.time), given.memory.max(stated.memory));
        let was_fair = (given.time, given.memory) == (fair.time, fair.memory);
        if was_fair || examiner.run_under(input, fair).await?.outcome.ending != Ending::Exit(0) {
            let hoards = trial.verdict == Verdict::MemoryLimit;
            return Ok(if hoards { Symptom::Hoard } else { Symptom::Hang });
        }
    }
    Ok(match trial.verdict {
        Verdict::RuntimeError | Verdict::MemoryLimit => Symptom::Crash,
        // A thread can die, or an exception be caught and printed, and the exit code still be 0.
        Verdict::WrongAnswer if !trial.outcome.stderr.is_empty() => Symptom::Crash,
        _ => Symptom::None,
    })
}

/// The findings of the first test that has any.
async fn inspect_suite<R: Runner>(
    examiner: &Examiner<'_, R>,
    suite: &Suite,
    failure: Option<&Failure>,
) -> Result<Vec<Finding>, R::Error> {
    // A program that hangs would use up its time on test after test.
    if failure.is_some_and(|it| {
        it.trial.verdict.is_about_cost()
            && it.input.as_ref().is_some_and(|input| examiner.problem.is_small(input))
    }) {
        return Ok(Vec::new());
    }
    let (small, mut large): (Vec<&Case>, Vec<&Case>) =
        suite.cases().partition(|(_, input)| examiner.problem.is_small(input));
    // An array that is too small shows on the largest input.
    large.sort_by_key(|(_, input)| Reverse(input.area()));
    let rounds = match failure {
        // Its report should come soon, and a large input takes seconds under a sanitizer.
        Some(_) => vec![(small, TIME_AFTER_FAILURE)],
        None => vec![(small, Duration::MAX), (large, TIME_FOR_LARGE_TESTS)],
    };
    for (cases, time) in rounds {
        let (runner, start) = (examiner.runner, Instant::now());
        let look = async |(name, input): &&Case| {
            let input = input.to_string();
            let found = runner.inspect(input.as_bytes(), examiner.limits, Symptom::None).await?;
            let on_test = |finding| Finding { seen: Seen::OnTest(name.clone()), ..finding };
            Ok(found.into_iter().map(on_test).collect::<Vec<_>>())
        };
        let is_last = |found: &Vec<Finding>| !found.is_empty() || start.elapsed() > time;
        let found = map_until(&cases, runner.parallelism(), look, is_last).await?.pop();
        if let Some(found) = found.filter(|it| !it.is_empty()) {
            return Ok(found);
        }
    }
    Ok(Vec::new())
}

/// A native program that runs out of stack dies of a signal, without a word.
fn may_lack_stack(failure: &Failure, findings: &[Finding]) -> bool {
    match findings.iter().find(|it| it.seen == Seen::OnFailure) {
        // Python counts its calls, and stops at the same number on any stack.
        Some(it) => it.cause == Cause::StackOverflow && !it.message.contains("RecursionError"),
        None => match failure.trial.outcome.ending {
            Ending::Crash(crash, _) => crash == Crash::StackOverflow,
            ref ending => ending.is_crash(),
        },
    }
}
