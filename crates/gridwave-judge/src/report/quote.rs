//! A stranger's text, cut short and unable to steer a terminal.

use gridwave_base::text::printable;
use gridwave_render::message;

use super::words::WORDS;

/// The most lines of a program's output, or of its errors, that are shown.
const MOST_LINES: usize = 12;
pub const LINE_LENGTH: usize = 160;

/// Some lines under a title, and our own remarks on them.
pub struct Quote {
    pub title: String,
    pub lines: Vec<String>,
    pub remarks: Vec<String>,
}

impl Quote {
    pub fn whole<'a>(title: &str, lines: impl IntoIterator<Item = &'a str>) -> Self {
        let lines = lines.into_iter().map(line).collect();
        Self { title: WORDS.say(title), lines, remarks: Vec::new() }
    }

    /// The first lines of `text`.
    pub fn start(title: &str, text: &str) -> Self {
        let mut lines = text.trim_end().lines();
        let mut quote = Self::whole(title, lines.by_ref().take(MOST_LINES));
        if let more @ 1.. = lines.count() {
            quote.remarks.push(message!(WORDS, "more-lines", count = more).into());
        }
        quote
    }

    /// The last lines. Some runtimes name the error before a long trace, so that line is kept too.
    pub fn standard_error(text: &str) -> Self {
        let lines: Vec<&str> = text.trim().lines().collect();
        let (skipped, last) = lines.split_at(lines.len().saturating_sub(MOST_LINES));
        if skipped.is_empty() {
            return Self::whole("standard-error", lines);
        }
        let named = skipped.iter().find(|it| it.contains("Error") || it.contains("Exception"));
        Self::whole("end-of-standard-error", named.into_iter().chain(&["..."]).chain(last).copied())
    }

    /// All of it on one line, with `/` for a line break.
    pub fn inline(&self) -> String {
        let remarks = self.remarks.iter().map(|remark| format!(" ({remark})"));
        (self.lines.join("/") + &remarks.collect::<String>()).trim_start().to_owned()
    }
}

pub fn line(text: &str) -> String {
    match text.char_indices().nth(LINE_LENGTH) {
        Some((end, _)) => whole_line(&text[..end]) + "...",
        None => whole_line(text),
    }
}

pub fn whole_line(text: &str) -> String {
    printable(&text.replace('\t', "    "))
}
