//! Tracebacks of CPython and PyPy, and what `support/watch.py` writes in the same form.

use gridwave_judge::Cause;

use super::{Causes, Fault, after, stacks};

const CAUSES: &Causes = &[
    ("pop from", Cause::Other),
    // That is `queue[0]`, of an empty queue.
    ("deque index", Cause::Other),
    ("IndexError", Cause::OutOfBounds),
    ("RecursionError", Cause::StackOverflow),
    ("FileNotFoundError", Cause::MissingFile),
    ("MemoryError", Cause::OutOfMemory),
    ("OverflowError", Cause::IntegerOverflow),
    ("byte must be in range", Cause::IntegerOverflow),
    ("invalid literal for int", Cause::Misread),
    ("EOFError", Cause::Misread),
    ("UnboundLocalError", Cause::Uninitialised),
];

/// `faulthandler` lists no more.
const MOST_FRAMES: usize = 100;

pub fn read(stderr: &str) -> Vec<Fault<'_>> {
    let marks = ["Fatal Python error: ", "Windows fatal exception: "];
    if let Some(fatal) = marks.iter().find_map(|mark| after(stderr, mark)) {
        let frames: Vec<_> = fatal.lines().filter(|it| it.starts_with("  File ")).collect();
        let cause = if frames.len() >= MOST_FRAMES { Cause::StackOverflow } else { Cause::Other };
        let message = fatal.lines().next().unwrap_or_default();
        return vec![Fault { cause, ..Fault::crash(message, &[], frames) }];
    }
    let tracebacks = stderr.split("Traceback (most recent call last):\n").skip(1);
    let faults = tracebacks.filter_map(|text| {
        let (_, mut frames) = stacks(text, |it| it.starts_with("  ")).next()?;
        let message = text.lines().nth(frames.len())?;
        frames.retain(|it| it.starts_with("  File "));
        frames.reverse();
        Some(match message {
            "KeyboardInterrupt" => Fault::stopped(message, frames),
            _ => Fault::crash(message, CAUSES, frames),
        })
    });
    faults.collect()
}
