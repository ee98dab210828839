//! Node's errors, and what `--trace-sigint` writes.

use gridwave_judge::Cause;

use super::{Causes, Fault, after, stacks};

const CAUSES: &Causes = &[
    ("Maximum call stack size", Cause::StackOverflow),
    ("ENOENT", Cause::MissingFile),
    ("allocation failed", Cause::OutOfMemory),
    ("before initialization", Cause::Uninitialised),
];

pub fn read(stderr: &str) -> Vec<Fault<'_>> {
    let faults = stacks(stderr, |it| it.starts_with("    at ")).filter_map(|(before, frames)| {
        let title = before.iter().rfind(|it| !it.is_empty())?;
        Some(match title.contains("KEYBOARD_INTERRUPT") {
            true => Fault::stopped(title, frames),
            false if indexes_missing_row(title) => {
                Fault { cause: Cause::OutOfBounds, ..Fault::crash(title, &[], frames) }
            }
            false => Fault::crash(title, CAUSES, frames),
        })
    });
    faults.collect()
}

/// `grid[-1]` is only `undefined`; it is `grid[-1][0]` that fails.
fn indexes_missing_row(title: &str) -> bool {
    let property = after(title, "properties of undefined (").and_then(|it| it.split('\'').nth(1));
    property.is_some_and(|it| it.parse::<i64>().is_ok())
}
