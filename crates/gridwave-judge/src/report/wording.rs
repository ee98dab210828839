//! What the text and the JSON say alike.

use std::time::Duration;

use crate::runner::{Ending, Limits, MIB, OUTPUT_LIMIT, Outcome};

/// How a run ended, unless it ended well.
pub fn ending(outcome: &Outcome, limits: Limits) -> Option<String> {
    let time = seconds(limits.time);
    Some(match &outcome.ending {
        Ending::Exit(0) => return None,
        Ending::Exit(code) => format!("ended with exit code {code}"),
        Ending::Signal(name) => format!("was killed by {name}"),
        Ending::OutOfTime => format!("was still running after {time}"),
        Ending::Asleep => format!("was still asleep or waiting after {time}"),
        Ending::OutOfMemory => format!("took more than {} MB", limits.memory / MIB),
        Ending::Flooded => format!("printed more than {} MB", OUTPUT_LIMIT / MIB),
    })
}

/// "1 s", "0.25 s".
pub fn seconds(time: Duration) -> String {
    format!("{} s", time.as_millis() as f64 / 1000.0)
}
