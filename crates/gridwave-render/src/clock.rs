//! The times of a story's frames.

use serde::Serialize;

use crate::message;
use crate::words::WORDS;
use gridwave_base::messages::Message;

/// Frames run from time 0 to `last`.
#[derive(Serialize)]
pub struct Clock {
    /// What one step is called, such as "day", in English. `words/ko.ftl` lists those it knows.
    pub unit: &'static str,
    pub last: u32,
    /// What the last frame's time is called, since an answer may have a fraction.
    pub end: String,
}

impl Clock {
    pub fn new(unit: &'static str, last: u32) -> Self {
        Self { unit, last, end: last.to_string() }
    }

    /// The times of at most `most` frames, evenly spread, with the first and the last among them.
    pub(crate) fn sample(&self, most: usize) -> Vec<u32> {
        spread_evenly(self.last, most)
    }

    /// Says so if only `shown` frames are shown.
    pub(crate) fn sampling_note(&self, shown: usize) -> Option<String> {
        let all = u64::from(self.last) + 1;
        let note = message!(WORDS, "frames-shown", shown = shown, all = all, unit = self.unit);
        ((shown as u64) < all).then(|| note.into())
    }

    /// Such as "day 3".
    pub(crate) fn moment(&self, time: &str) -> Message {
        message!(WORDS, "moment", unit = self.unit, time = time)
    }

    pub(crate) fn label(&self, time: u32) -> String {
        if time == self.last { self.end.clone() } else { time.to_string() }
    }
}

/// At most `most` of the numbers up to `last`, starting at 0 and, given room, ending at `last`.
pub fn spread_evenly(last: u32, most: usize) -> Vec<u32> {
    let (last, gaps) = (u64::from(last), (most as u64 - 1).min(last.into()));
    (0..=gaps).map(|gap| ((gap * last + gaps / 2) / gaps.max(1)) as u32).collect()
}
