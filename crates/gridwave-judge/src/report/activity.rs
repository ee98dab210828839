//! What the judge is busy with, in words.

use gridwave_base::text::printable;
use gridwave_render::message;

use super::words::WORDS;
use crate::session::Progress;

pub fn activity(now: Progress<'_>) -> String {
    match now {
        Progress::Testing { name, .. } => message!(WORDS, "testing", name = printable(name)).into(),
        Progress::Stressing { passes, .. } => {
            message!(WORDS, "stress-passes", count = passes).into()
        }
        Progress::Shrinking => WORDS.say("shrinking"),
        Progress::Diagnosing => WORDS.say("diagnosing"),
        Progress::Decided(_) => WORDS.say("inspecting"),
    }
}
