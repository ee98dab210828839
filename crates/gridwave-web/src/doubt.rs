//! What makes a result "Not decided".

use gridwave_judge::general::{RIGHT_BUT_SLOW, RIGHT_BUT_SLOW_IN_CPYTHON};
use gridwave_judge::{Cause, Ending, Judgement, Limits, Problem, Seen};
use gridwave_languages::Language;

use crate::program::{Doubt, Run};

/// Whether the command's run might pass a limit that this one did not. A program is taken to be at
/// least half as much slower here as its `slowness` allows.
pub fn is_near(run: &Run, language: Language, slowness: u32, limits: Limits) -> bool {
    let seconds = run.milliseconds / 1000.0 / (f64::from(slowness) / 2.0).max(1.0);
    // Pointers are half the size here, and Python's lists hold little else.
    let memory = run.memory * if language.id == "python" { 2 } else { 1 };
    match run.ending {
        Ending::Exit(0) => seconds > limits.time.as_secs_f64() || memory > limits.memory,
        Ending::OutOfTime => memory > limits.memory / 2,
        _ => false,
    }
}

/// Those that show in the judgement itself.
pub fn of(judgement: &Judgement, problem: &dyn Problem) -> impl Iterator<Item = Doubt> {
    // A slow method is slow anywhere, but these are slow only by some factor.
    let factors =
        [Some(&RIGHT_BUT_SLOW), Some(&RIGHT_BUT_SLOW_IN_CPYTHON), problem.constant_waste()];
    let blames_speed = judgement.mistakes.iter().all(|&it| factors.contains(&Some(it)));
    let mut certain = judgement.findings.iter().filter(|it| it.seen == Seen::InSource);
    let doubts = [
        (Doubt::Unchecked, judgement.tests.iter().any(|it| !it.was_run())),
        (Doubt::Slow, judgement.is_right_so_far && blames_speed),
        (Doubt::Undefined, certain.any(|it| it.cause == Cause::Uninitialised)),
    ];
    doubts.into_iter().filter_map(|(doubt, holds)| holds.then_some(doubt))
}
