//! What the tools saw in the program's own run outranks a likeness of outputs.

use super::mistakes::*;
use super::recursion::FEWEST_CELLS;
use crate::finding::{Cause, Seen};
use crate::investigation::Investigation;
use crate::mistake::Mistake;
use crate::verdict::Verdict;

/// Each of these makes indexes stray, and is the better name for it.
static BEHIND_A_BAD_INDEX: [&Mistake; 5] = [
    &ROWS_AND_COLUMNS_SWAPPED,
    &NARROW_INTEGER,
    &LIMIT_TOO_LOW,
    &MARKS_VISITED_LATE,
    &DEEP_RECURSION,
];

/// The mistake that the experiments `found`, or a better one.
pub fn weigh<R>(
    it: &mut Investigation<'_, R>,
    found: Option<&'static Mistake>,
) -> Option<&'static Mistake> {
    let findings = &it.judgement.findings;
    let saw = |cause| findings.iter().any(|it| it.cause == cause && it.seen == Seen::OnFailure);
    // Whatever a program does with an input that it was not written for says nothing more.
    if found.is_some_and(|it| [ANOTHER_PROBLEM.id, MISREADS_THE_INPUT.id].contains(&it.id)) {
        return found;
    }
    let crashed = it.failure.trial.verdict == Verdict::RuntimeError;
    // A program that goes on after a stray read may well be wrong for another reason.
    let stands = |mistake: &Mistake| {
        let is_proved = !crashed && !it.rests_on_a_likeness && *mistake != UNSTEADY;
        BEHIND_A_BAD_INDEX.contains(&mistake) || *mistake == EXIT_CODE || is_proved
    };
    let is_tiny = it.failure.input.as_ref().is_some_and(|it| it.area() < FEWEST_CELLS);
    let is_open = found.is_none() || it.rests_on_a_likeness;
    let causes = [
        (saw(Cause::MissingFile), &READS_A_FILE),
        (saw(Cause::OutOfBounds) && !found.is_some_and(stands), &OUT_OF_BOUNDS),
        (saw(Cause::StackOverflow) && is_tiny && is_open, &ENDLESS_RECURSION),
        (saw(Cause::Uninitialised) && is_open, &READS_BEFORE_SETTING),
        (saw(Cause::Misread) && is_open, &MISREADS_THE_INPUT),
    ];
    let Some((_, better)) = causes.into_iter().find(|it| it.0) else { return found };
    it.also.retain(|it| [EXTRA_OUTPUT.id, WRONG_WORD.id].contains(&it.id));
    it.judgement.is_right_so_far = false;
    Some(better)
}
