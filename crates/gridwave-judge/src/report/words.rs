//! The words that all forms of a report share.

use std::time::Duration;

use gridwave_render::{Catalogue, Message, catalogue, message};

use crate::finding::Caveat;
use crate::runner::{Ending, FOLDER_LIMIT, Limits, MIB, OUTPUT_LIMIT, Outcome};
use crate::verdict::Verdict;

pub(crate) static WORDS: Catalogue = catalogue!("words");

/// "1 s", "0.25 s".
pub fn seconds(time: Duration) -> Message {
    message!(WORDS, "seconds", seconds = (time.as_millis() as f64 / 1000.0).to_string())
}

/// What a verdict's abbreviation stands for.
pub(crate) fn meaning(verdict: Verdict) -> String {
    WORDS.say(&format!("verdict-{}", verdict.code()))
}

/// How a run ended, unless it ended well.
pub(crate) fn ending(outcome: &Outcome, limits: Limits) -> Option<Message> {
    let time = seconds(limits.time);
    Some(match &outcome.ending {
        Ending::Exit(0) => return None,
        Ending::Exit(code) => message!(WORDS, "ending-exit", code = *code),
        Ending::Signal(name) => message!(WORDS, "ending-signal", signal = name),
        Ending::Crash(crash, code) => {
            message!(
                WORDS,
                "ending-crash",
                crash = format!("{crash:?}"),
                code = format!("{code:#X}")
            )
        }
        Ending::Unchecked => message!(WORDS, "ending-unchecked"),
        Ending::OutOfTime => message!(WORDS, "ending-time", time = time),
        Ending::Asleep => message!(WORDS, "ending-asleep", time = time),
        Ending::OutOfMemory => message!(WORDS, "ending-memory", megabytes = limits.memory / MIB),
        Ending::Flooded => message!(WORDS, "ending-output", megabytes = OUTPUT_LIMIT / MIB),
        Ending::FilledFolder => {
            let (megabytes, files) = (FOLDER_LIMIT.bytes / MIB, FOLDER_LIMIT.files);
            message!(WORDS, "ending-files", megabytes = megabytes, files = files)
        }
        Ending::HugeArrays(bytes) => message!(WORDS, "ending-arrays", megabytes = bytes / MIB),
    })
}

/// What the machine lacks, and what follows from that.
pub fn caveat(caveat: &Caveat) -> Message {
    match caveat {
        Caveat::SanitizersMissing => message!(WORDS, "sanitizers-missing"),
        Caveat::SanitizersDoNotStart => message!(WORDS, "sanitizers-do-not-start"),
        Caveat::StackCapped { bytes } => message!(WORDS, "stack-capped", megabytes = bytes / MIB),
    }
}
