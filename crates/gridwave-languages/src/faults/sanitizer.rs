//! What a build of C or C++ with sanitizers writes.
//!
//! The undefined-behaviour sanitizer reports and goes on. The address sanitizer reports and stops,
//! and it also gives a fatal signal its stack. So a failed assertion of the standard library, or an
//! uncaught exception, is a line of their own words and then the stack of an abort.

use gridwave_judge::{Cause, FindingKind};

use super::{Causes, Fault, after, from, stacks};

pub(super) const CAUSES: &Causes = &[
    ("out of bounds", Cause::OutOfBounds),
    ("out-of-bounds", Cause::OutOfBounds),
    ("buffer-overflow", Cause::OutOfBounds),
    ("buffer-underflow", Cause::OutOfBounds),
    ("container-overflow", Cause::OutOfBounds),
    ("size()' failed", Cause::OutOfBounds),
    ("map::at", Cause::Other),
    ("stoi", Cause::Other),
    ("out_of_range", Cause::OutOfBounds),
    ("stack-overflow", Cause::StackOverflow),
    ("freopen(", Cause::MissingFile),
    ("bad_alloc", Cause::OutOfMemory),
    ("allocation-size-too-big", Cause::OutOfMemory),
    ("out-of-memory", Cause::OutOfMemory),
    ("integer overflow", Cause::IntegerOverflow),
    ("is too large for", Cause::IntegerOverflow),
    // The address sanitizer fills new memory with this byte.
    ("load of value 190,", Cause::Uninitialised),
];

/// Functions that take a stream, as the ends of their names in a stack.
const STREAM_USERS: [&str; 8] =
    ["fscanf", "fscanf_internal", "fgets", "getc", "fread", "feof", "getdelim", "fclose"];

/// With `verbosity=1`, the address sanitizer says so before the program's own code runs.
pub const GREETING: &str = "AddressSanitizer Init done";

pub fn read(stderr: &str) -> Vec<Fault<'_>> {
    let mut faults = Vec::new();
    for (before, mut frames) in stacks(stderr, |it| it.starts_with("    #")) {
        let last = |mark: &str| before.iter().rev().find_map(|it| after(it, mark));
        if let Some(error) = last("ERROR: AddressSanitizer: ") {
            faults.push(fatal(error, &before, frames, stderr));
            break;
        } else if let Some(call) = last("failed call: ") {
            faults.push(caught(call, frames));
        } else if let Some(line) = before.iter().rfind(|it| it.contains(": runtime error: ")) {
            frames.insert(0, line);
            faults.extend(after(line, ": runtime error: ").map(|it| caught(it, frames)));
        }
    }
    faults
}

pub(super) fn caught<'a>(message: &str, frames: Vec<&'a str>) -> Fault<'a> {
    Fault { kind: FindingKind::Sanitizer, ..Fault::crash(message, CAUSES, frames) }
}

/// An abort is explained by the lines `before` it. One that is not may be our alarm.
pub(super) fn aborted<'a>(name: &str, before: &[&str], frames: Vec<&'a str>) -> Fault<'a> {
    match (library_check(before), last_words(before)) {
        (Some(check), _) => caught(&check, frames),
        (None, Some(words)) => Fault::crash(&words, CAUSES, frames),
        (None, None) => Fault::stopped(name, frames),
    }
}

fn fatal<'a>(error: &str, before: &[&str], frames: Vec<&'a str>, stderr: &str) -> Fault<'a> {
    let name = error.split([' ', ':']).next().unwrap_or_default();
    match name {
        "ABRT" | "ILL" | "TRAP" => aborted(&format!("SIG{name}"), before, frames),
        "SEGV" | "BUS" => {
            let is_null = before.iter().any(|it| it.contains("points to the zero page"));
            let function = |frame: &&'a str| after(frame, " in ")?.split([' ', '(']).next();
            let uses_stream = |name: &str| STREAM_USERS.iter().any(|it| name.ends_with(it));
            let is_stream = is_null && frames.iter().filter_map(function).any(uses_stream);
            let cause = if is_stream { Cause::MissingFile } else { Cause::Other };
            let hint = if is_null { ": address points to the zero page" } else { "" };
            Fault { cause, ..Fault::crash(&format!("SIG{name}{hint}"), &[], frames) }
        }
        "FPE" => Fault::crash("SIGFPE", &[], frames),
        "stack-overflow" => Fault::crash(name, CAUSES, frames),
        _ => caught(&bad_access(before, stderr).unwrap_or_else(|| name.to_owned()), frames),
    }
}

/// Such as `heap-buffer-overflow: READ of size 4, 0 bytes after 12-byte region`.
fn bad_access(before: &[&str], stderr: &str) -> Option<String> {
    let mut message =
        after(stderr, "SUMMARY: AddressSanitizer: ")?.split([' ', '\n']).next()?.to_owned();
    let is_access = |it: &&&str| it.starts_with("READ of") || it.starts_with("WRITE of");
    if let Some((access, _)) = before.iter().rfind(is_access).and_then(|it| it.split_once(" at ")) {
        message += &format!(": {access}");
    }
    let place =
        stderr.lines().filter(|it| it.starts_with("0x")).find_map(|it| after(it, " is located "));
    if let Some(place) = place.and_then(|it| it.split(" defined in").next()?.split(" [").next()) {
        message += &format!(", {place}");
    }
    Some(message)
}

/// A failed check of libstdc++'s debug mode, of its assertions, or of libc++'s.
fn library_check(before: &[&str]) -> Option<String> {
    // The second form is that of GCC 5.
    let starts_check = |it: &&str| it.starts_with("Error: ") || it.starts_with("    error: ");
    if let Some(at) = before.iter().rposition(starts_check) {
        let lines = before[at..].iter().map(|it| it.trim()).take_while(|it| !it.is_empty());
        return Some(lines.collect::<Vec<_>>().join(" ")["Error:".len()..].to_owned());
    }
    before.iter().rev().filter(|it| it.contains("/c++/")).find_map(|line| {
        let header =
            after(line, "/c++/")?.split(':').next()?.rsplit('/').next()?.trim_end_matches(".h");
        let check = from(line, "Assertion '").or_else(|| after(line, " failed: "))?;
        Some(format!("{header}: {check}"))
    })
}

/// An uncaught exception, or the program's own `assert`.
fn last_words(before: &[&str]) -> Option<String> {
    let last = |mark: &str| before.iter().rev().find_map(|it| after(it, mark));
    if let Some(exception) = last("after throwing an instance of ") {
        let what = last("what():  ").map(|it| format!(": {it}")).unwrap_or_default();
        return Some(exception.trim_matches('\'').to_owned() + &what);
    }
    let assertion = || before.iter().rev().find_map(|it| from(it, "Assertion "));
    last("exception of type ").or_else(assertion).map(str::to_owned)
}
