//! Deep recursion, told by changing the size of the stack.

use super::mistakes::DEEP_RECURSION;
use crate::investigation::{Found, Investigation};
use crate::runner::{Crash, Ending, Limits, Runner};
use crate::trial::Trial;
use crate::verdict::Verdict;

/// What runtimes say when the stack, or their count of calls, runs out.
const STACK_OVERFLOW: [&str; 4] = [
    "RecursionError",
    "StackOverflowError",
    "Maximum call stack size exceeded",
    "has overflowed its stack",
];

/// On fewer cells, a recursion that overflows is endless rather than deep.
pub(super) const FEWEST_CELLS: usize = 200;

/// The program died for want of stack, and a flood used it up.
pub async fn too_deep<R: Runner>(it: &mut Investigation<'_, R>) -> Found<R> {
    let Some((ref input, ref trial)) = it.failed() else { return Ok(None) };
    let died = matches!(trial.verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
    if !died || input.area() < FEWEST_CELLS {
        return Ok(None);
    }
    let examiner = it.examiner();
    let Some(control) = examiner.problem.without_floods(input) else { return Ok(None) };
    let Limits { time, memory, stack } = examiner.patient_limits();
    let cramped = Limits { time, memory, stack: stack / 4 };
    if !says_overflow(trial) {
        // A native program dies without a word, as it would of a bad index; but more stack cures it.
        let squeezed = examiner.run_under(input, cramped).await?;
        let is_killed = squeezed.outcome.ending.is_crash();
        let roomy = Limits::new(time, memory.saturating_mul(8));
        if !(says_overflow(&squeezed)
            || is_killed && examiner.run_under(input, roomy).await?.passed())
        {
            return Ok(None);
        }
    }
    // A huge local array overflows the stack too, but it does so with no flood at all.
    Ok(examiner.run_under(&control, cramped).await?.passed().then_some(&DEEP_RECURSION))
}

fn says_overflow(trial: &Trial) -> bool {
    matches!(trial.outcome.ending, Ending::Crash(Crash::StackOverflow, _))
        || STACK_OVERFLOW.iter().any(|words| trial.outcome.stderr.contains(words))
}
