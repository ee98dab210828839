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

/// How many times the time limit an experiment may take.
const PATIENCE: u32 = 5;

/// Whether `trial` failed on `input` for want of stack, and a flood is what used it up.
pub fn overflows_stack(examiner: &Examiner, input: &impl Problem, trial: &Trial) -> Result<bool> {
    let (rows, cols) = input.size();
    let died = matches!(trial.verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
    if !died || rows * cols < FEWEST_CELLS {
        return Ok(false);
    }
    let Limits { time, memory, stack } = examiner.limits;
    let time = time.saturating_mul(PATIENCE);
    let cramped = Limits { time, memory, stack: stack / 4 };
    if !says_overflow(trial) {
        // A native program dies without a word, as it would of a bad index; but more stack cures it.
        let squeezed = examiner.run_under(input, cramped)?;
        let is_killed = matches!(squeezed.outcome.ending, Ending::Signal(_));
        let roomy = Limits::new(time, memory.saturating_mul(8));
        if !(says_overflow(&squeezed) || is_killed && examiner.run_under(input, roomy)?.passed()) {
            return Ok(false);
        }
    }
    // A huge local array overflows the stack too, but it does so with no flood at all.
    Ok(examiner.run_under(&input.without_floods(), cramped)?.passed())
}

fn says_overflow(trial: &Trial) -> bool {
    STACK_OVERFLOW.iter().any(|words| trial.outcome.stderr.contains(words))
}

/// Whether the program is slow in the way of [`Problem::SLOW`], rather than slow on everything.
pub fn suffers_from_contrast<P: Problem>(examiner: &Examiner) -> Result<bool> {
    let patient = Limits { time: examiner.limits.time.saturating_mul(PATIENCE), ..examiner.limits };
    for [easy, hard] in P::contrasts() {
        let easy = examiner.run_under(&easy, examiner.limits)?;
        if !easy.passed() {
            break;
        }
        // Only the right answer, in the end, tells a slow method from a hang.
        let hard = examiner.run_under(&hard, patient)?;
        if !hard.passed() {
            break;
        }
        if hard.outcome.time > easy.outcome.time * CONTRAST + NOISE {
            return Ok(true);
        }
    }
    Ok(false)
}
