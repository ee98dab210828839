//! Reading what sanitizers and runtimes write when a program goes wrong.
//!
//! Each module knows one format. It cuts standard error into faults, and leaves it to [`Sources`]
//! to say which frames are the learner's.

pub mod checks;
pub mod go;
pub mod jvm;
pub mod node;
pub mod python;
pub mod rust;
pub mod sanitizer;

mod loops;

use gridwave_judge::{Cause, Finding, FindingKind};

use crate::sources::Sources;

/// Later faults mostly follow from the first ones.
const MOST_FINDINGS: usize = 3;
const LONGEST_MESSAGE: usize = 300;

pub struct Fault<'a> {
    pub kind: FindingKind,
    pub message: String,
    pub cause: Cause,
    /// The lines that name a place, the innermost call first.
    pub frames: Vec<&'a str>,
}

/// For each cause, words that show it. The first that are found decide.
type Causes = [(&'static str, Cause)];

impl<'a> Fault<'a> {
    fn crash(message: &str, causes: &Causes, frames: Vec<&'a str>) -> Self {
        let known = causes.iter().find(|(words, _)| message.contains(words));
        let cause = known.map_or(Cause::Other, |&(_, cause)| cause);
        let message = message.trim().chars().take(LONGEST_MESSAGE).collect();
        Self { kind: FindingKind::Crash, message, cause, frames }
    }

    /// The answer to an alarm, or what looks like one.
    fn stopped(message: &str, frames: Vec<&'a str>) -> Self {
        Self { kind: FindingKind::Hang, ..Self::crash(message, &[], frames) }
    }
}

/// Each fault's innermost line of the learner's own. For a hang, the loops that led there follow,
/// since any of them may be the endless one.
pub fn findings(faults: Vec<Fault<'_>>, sources: &Sources, was_alarmed: bool) -> Vec<Finding> {
    let mut found: Vec<Finding> = Vec::new();
    for Fault { kind, message, cause, frames } in faults {
        let (kind, message) = match kind {
            FindingKind::Hang if was_alarmed => (kind, String::new()),
            FindingKind::Hang => (FindingKind::Crash, message),
            _ => (kind, message),
        };
        let mut places = frames.iter().filter_map(|it| sources.locate(kind, it));
        let Some(place) = places.next() else { continue };
        let is_hang = |it: &Finding| it.kind == FindingKind::Hang;
        let repeats = |it: &Finding| match is_hang(&place) {
            true => is_hang(it),
            false => (&it.file, it.line) == (&place.file, place.line),
        };
        if found.iter().any(repeats) {
            continue;
        }
        let first = found.len();
        found.push(Finding { message: sources.restore_paths(&message), cause, ..place });
        for caller in places.take_while(is_hang) {
            let is_new =
                found[first..].iter().all(|it| (&it.file, it.line) != (&caller.file, caller.line));
            let text = sources.text(caller.file.as_ref()).unwrap_or_default();
            if is_new && loops::is_in_loop(&text, caller.line as usize) {
                found.push(caller);
            }
        }
    }
    // The last is what ended the program, or the outermost loop.
    if found.len() > MOST_FINDINGS {
        found.drain(MOST_FINDINGS - 1..found.len() - 1);
    }
    found
}

/// Each run of lines that are frames, after all the lines since the run before it.
fn stacks(
    text: &str,
    is_frame: impl Fn(&str) -> bool,
) -> impl Iterator<Item = (Vec<&str>, Vec<&str>)> {
    let mut lines = text.lines().peekable();
    std::iter::from_fn(move || {
        let mut take = |frames: bool| {
            std::iter::from_fn(|| lines.next_if(|it| is_frame(it) == frames)).collect::<Vec<_>>()
        };
        Some((take(false), take(true))).filter(|(_, frames)| !frames.is_empty())
    })
}

/// `line` from `mark` on. A program's own output may come before it on the same line.
fn from<'a>(line: &'a str, mark: &str) -> Option<&'a str> {
    line.find(mark).map(|at| &line[at..])
}

fn after<'a>(line: &'a str, mark: &str) -> Option<&'a str> {
    line.split_once(mark).map(|(_, rest)| rest)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hang_names_its_innermost_line_and_each_loop_that_led_there() {
        let text =
            "can() { step(); }\nsolve() {\n  while (lo < hi)\n    can();\n}\nmain() { solve(); }";
        let sources = Sources::new("a.c".as_ref(), text, "/tmp/b".as_ref(), "a.c", "/me".as_ref());
        let lines = |was_alarmed| {
            let fault = Fault::stopped("", vec!["lib.c:9", "a.c:1", "a.c:4", "a.c:4", "a.c:6"]);
            Vec::from_iter(findings(vec![fault], &sources, was_alarmed).iter().map(|it| it.line))
        };
        assert_eq!((lines(true), lines(false)), (vec![1, 4], vec![1]));
    }
}
