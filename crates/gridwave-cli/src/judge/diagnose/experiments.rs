//! Mistakes that show only on large inputs. Each is tested by changing one thing, and watching
//! whether the failure comes and goes with it.

use std::time::Duration;

use anyhow::Result;

use crate::judge::examiner::{Examiner, Trial};
use crate::judge::problem::Problem;
use crate::judge::run::{Ending, Limits};
use crate::judge::verdict::Verdict;

/// What runtimes say when the stack, or their count of calls, runs out.
const STACK_OVERFLOW: [&str; 4] = [
    "RecursionError",
    "StackOverflowError",
    "Maximum call stack size exceeded",
    "has overflowed its stack",
];

/// On fewer cells, a recursion that overflows is endless rather than deep.
const FEWEST_CELLS: usize = 200;

/// How many times dearer the hard input of a contrast must be than the easy one.
const CONTRAST: u32 = 6;
/// Below this, differences in time are noise.
const NOISE: Duration = Duration::from_millis(15);

/// Whether `trial` failed on `input` for want of stack.
pub fn overflows_stack(examiner: &Examiner, input: &impl Problem, trial: &Trial) -> Result<bool> {
    let (rows, cols) = input.size();
    let died = matches!(trial.verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
    if !died || rows * cols < FEWEST_CELLS {
        return Ok(false);
    }
    if says_overflow(trial) {
        return Ok(true);
    }
    // A native program dies without a word, as it would of a bad index; but more stack cures it.
    let Limits { time, memory, .. } = examiner.limits;
    let time = time.saturating_mul(4);
    let cramped = examiner.run_under(input, Limits { time, memory, stack: memory / 4 })?;
    let is_killed = matches!(cramped.outcome.ending, Ending::Signal(_));
    let roomy = Limits::new(time, memory.saturating_mul(8));
    Ok(says_overflow(&cramped) || is_killed && examiner.run_under(input, roomy)?.passed())
}

fn says_overflow(trial: &Trial) -> bool {
    STACK_OVERFLOW.iter().any(|words| trial.outcome.stderr.contains(words))
}

/// Whether the program is slow in the way of [`Problem::SLOW`], rather than slow on everything.
pub fn suffers_from_contrast<P: Problem>(examiner: &Examiner) -> Result<bool> {
    for [easy, hard] in P::contrasts() {
        let easy = examiner.run_under(&easy, examiner.limits)?;
        if !easy.passed() {
            break;
        }
        let time = easy.outcome.time * CONTRAST + NOISE;
        let hard = examiner.run_under(&hard, Limits { time, ..examiner.limits })?;
        if !hard.passed() {
            return Ok(hard.outcome.ending == Ending::OutOfTime);
        }
    }
    Ok(false)
}
