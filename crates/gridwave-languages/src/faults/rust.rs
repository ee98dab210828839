//! Rust's panics with their backtraces, and what `support/watch.rs.in` writes.

use gridwave_judge::Cause;

use super::{Causes, Fault};

const CAUSES: &Causes = &[
    ("out of bounds", Cause::OutOfBounds),
    ("Out of bounds", Cause::OutOfBounds),
    ("out of range for", Cause::OutOfBounds),
    ("kind: NotFound", Cause::MissingFile),
    ("capacity overflow", Cause::OutOfMemory),
    ("with overflow", Cause::IntegerOverflow),
    ("PosOverflow", Cause::IntegerOverflow),
];

pub fn read(stderr: &str) -> Vec<Fault<'_>> {
    if let Some((_, panic)) = stderr.split_once(" panicked at ") {
        let mut lines = panic.lines();
        let (place, message) = (lines.next(), lines.next().unwrap_or_default());
        return vec![Fault::crash(
            message,
            CAUSES,
            place.into_iter().chain(frames(panic)).collect(),
        )];
    }
    let stopped = stderr.split_once("interrupted at:\n");
    Vec::from_iter(stopped.map(|(_, it)| Fault::stopped("interrupted", frames(it).collect())))
}

fn frames(backtrace: &str) -> impl Iterator<Item = &str> {
    backtrace.lines().filter(|it| it.trim_start().starts_with("at "))
}
