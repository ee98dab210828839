//! Java's and Kotlin's exceptions, and the virtual machine's list of its threads.

use gridwave_judge::Cause;

use super::{Causes, Fault, after, stacks};

const CAUSES: &Causes = &[
    ("IndexOutOfBoundsException", Cause::OutOfBounds),
    ("StackOverflowError", Cause::StackOverflow),
    ("FileNotFoundException", Cause::MissingFile),
    ("NoSuchFileException", Cause::MissingFile),
    ("OutOfMemoryError", Cause::OutOfMemory),
    ("integer overflow", Cause::IntegerOverflow),
    ("long overflow", Cause::IntegerOverflow),
    ("NumberFormatException", Cause::Misread),
    ("InputMismatchException", Cause::Misread),
    ("No line found", Cause::Misread),
    ("UninitializedPropertyAccessException", Cause::Uninitialised),
];

pub fn read(stderr: &str) -> Vec<Fault<'_>> {
    let (errors, threads) = stderr.split_once("Full thread dump").unwrap_or((stderr, ""));
    let mut faults: Vec<Fault<'_>> = Vec::new();
    for (before, mut frames) in calls(errors) {
        let title = before.iter().rfind(|it| it.contains("Exception") || it.contains("Error"));
        let Some(&title) = title else { continue };
        let cause = after(title, "Caused by: ");
        // A cause leaves out the frames that it shares with the exception that wraps it.
        frames.extend(cause.and_then(|_| faults.pop()).into_iter().flat_map(|it| it.frames));
        let uncaught = after(title, "Exception in thread \"").and_then(|it| after(it, "\" "));
        faults.push(Fault::crash(cause.or(uncaught).unwrap_or(title), CAUSES, frames));
    }
    let mut threads: Vec<_> = calls(threads).collect();
    threads.sort_by_key(|(before, _)| !before.last().is_some_and(|it| it.contains("RUNNABLE")));
    faults.extend(threads.into_iter().map(|(_, frames)| Fault::stopped("", frames)));
    faults
}

fn calls(text: &str) -> impl Iterator<Item = (Vec<&str>, Vec<&str>)> {
    // The library has a `Scanner.java` and a `Queue.java`, and so may a learner.
    let is_library = |it: &str| ["\tat java.", "\tat kotlin."].iter().any(|at| it.starts_with(at));
    stacks(text, |it| it.starts_with('\t')).map(move |(before, mut frames)| {
        frames.retain(|it| !is_library(it));
        (before, frames)
    })
}
