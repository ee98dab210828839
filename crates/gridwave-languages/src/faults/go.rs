//! Go's panics and fatal errors, each with the stacks of its goroutines.

use gridwave_judge::Cause;

use super::{Causes, Fault, from};

const CAUSES: &Causes = &[
    ("out of range", Cause::OutOfBounds),
    ("stack overflow", Cause::StackOverflow),
    ("no such file", Cause::MissingFile),
    ("out of memory", Cause::OutOfMemory),
];

const ALARM: &str = "SIGABRT: ";

pub fn read(stderr: &str) -> Vec<Fault<'_>> {
    let report = ["panic: ", "fatal error: ", ALARM].iter().find_map(|mark| from(stderr, mark));
    let Some(report) = report else { return Vec::new() };
    let title = report.lines().next().unwrap_or_default();
    let mut goroutines: Vec<&str> = report.split("\ngoroutine ").skip(1).collect();
    // One that only waits for the others is not where the program spends its time.
    goroutines.sort_by_key(|it| !it.lines().next().is_some_and(|state| state.contains("[runn")));
    let frames = goroutines.into_iter().flat_map(|it| {
        it.lines().take_while(|it| !it.starts_with("created by")).filter(|it| it.starts_with('\t'))
    });
    vec![match title.starts_with(ALARM) {
        true => Fault::stopped(title, frames.collect()),
        false => Fault::crash(title, CAUSES, frames.collect()),
    }]
}
