//! Mistakes that show in how a run ends, in what the tools found, or in running it again.

use super::mistakes::*;
use super::recursion::FEWEST_CELLS;
use crate::examiner::{Examiner, Trial};
use crate::finding::{Cause, Seen};
use crate::input::Input;
use crate::judgement::{Failure, Judgement, Kind};
use crate::mistake::Mistake;
use crate::runner::{Ending, Outcome, Runner};
use crate::verdict::{Verdict, same_tokens};

/// What runtimes say when a program opens a file that is not there. An interpreter that lacks the
/// program itself says none of these.
const MISSING_FILE: [&str; 3] = ["ENOENT", "FileNotFound", "NoSuchFileException"];

/// How often a failure on a small input is run again.
const RERUNS: usize = 3;

/// Each of these makes indexes stray, and is the better name for it.
static BEHIND_A_BAD_INDEX: [&Mistake; 5] = [
    &ROWS_AND_COLUMNS_SWAPPED,
    &NARROW_INTEGER,
    &LIMIT_TOO_LOW,
    &MARKS_VISITED_LATE,
    &DEEP_RECURSION,
];

pub fn from_ending(trial: &Trial) -> Option<&'static Mistake> {
    let Outcome { ending, stdout, stderr, .. } = &trial.outcome;
    if same_tokens(stdout, &trial.expected) {
        // With a message, it is a crash after the answer.
        let is_quiet_exit = matches!(ending, Ending::Exit(_)) && stderr.trim().is_empty();
        return is_quiet_exit.then_some(&EXIT_CODE);
    }
    MISSING_FILE.iter().any(|words| stderr.contains(words)).then_some(&READS_A_FILE)
}

/// Runs the failure's input again. If it passes then, the failure is marked so.
pub async fn unsteadiness<R: Runner>(
    examiner: &Examiner<'_, R>,
    input: &Input,
    failure: &mut Failure,
) -> Result<Option<&'static Mistake>, R::Error> {
    let first = &failure.trial;
    if !matches!(first.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return Ok(None);
    }
    // Debugging text may hold a time or an address, so only what could be an answer is compared.
    let answer = |trial: &Trial| {
        let tokens = Vec::from_iter(trial.outcome.stdout.split_whitespace().map(str::to_owned));
        let is_whole = tokens.len() == trial.expected.split_whitespace().count();
        (is_whole && trial.outcome.ending == Ending::Exit(0)).then_some(tokens)
    };
    let mut varies = false;
    for _ in 0..if examiner.problem.is_small(input) { RERUNS } else { 1 } {
        let again = examiner.run_under(input, examiner.limits).await?;
        if again.passed() {
            failure.kind = Kind::Unsteady;
            return Ok(Some(&UNSTEADY));
        }
        varies |= answer(first).zip(answer(&again)).is_some_and(|(one, other)| one != other);
    }
    Ok(varies.then_some(&UNSTEADY))
}

/// Corrects the mistakes by what the tools saw on the failure.
pub fn weigh_findings(judgement: &mut Judgement) {
    let Judgement { failure: Some(failure), findings, mistakes, .. } = judgement else { return };
    let saw = |cause| findings.iter().any(|it| it.cause == cause && it.seen == Seen::OnFailure);
    if mistakes
        .first()
        .is_some_and(|it| [ANOTHER_PROBLEM.id, MISREADS_THE_INPUT.id].contains(&it.id))
    {
        // Whatever a program does with an input that it was not written for says nothing more.
    } else if saw(Cause::MissingFile) {
        *mistakes = vec![&READS_A_FILE];
    } else if saw(Cause::OutOfBounds) && !judgement.is_right_so_far {
        // A program that goes on after a stray read may well be wrong for another reason.
        let crashed = failure.trial.verdict == Verdict::RuntimeError;
        let stands = |it: &&Mistake| {
            BEHIND_A_BAD_INDEX.contains(it) || **it == EXIT_CODE || !crashed && **it != UNSTEADY
        };
        if !mistakes.first().is_some_and(stands) {
            *mistakes = vec![&OUT_OF_BOUNDS];
        }
    } else if mistakes.is_empty() {
        let is_tiny = failure.input.as_ref().is_some_and(|it| it.area() < FEWEST_CELLS);
        let causes = [
            (saw(Cause::StackOverflow) && is_tiny, &ENDLESS_RECURSION),
            (saw(Cause::Uninitialised), &READS_BEFORE_SETTING),
            (saw(Cause::Misread), &MISREADS_THE_INPUT),
        ];
        mistakes.extend(causes.into_iter().find(|it| it.0).map(|it| it.1));
    }
}
