//! A parse error as a compiler would show it: the cause, the line with a caret, and the cure.

use std::fmt::{self, Display};

use gridwave::ParseError;
use gridwave::text::Excerpt;
use unicode_width::UnicodeWidthStr;

use crate::words::WORDS;

/// The most terminal columns of a line to show, and how many of them may follow the fault when
/// both sides are cut.
const WIDTH: usize = 60;
const AFTER: usize = 20;

/// Stands where a line was cut. Bare dots would look like water.
const CUT: &str = "[cut]";

pub struct Snippet<'a> {
    pub error: &'a ParseError,
    /// What to call the input.
    pub name: &'a str,
}

impl Snippet<'_> {
    /// The cause and its place.
    pub fn without_help(&self) -> String {
        let (Self { error, name }, (line, margin)) = (self, self.gutter());
        let mut text = format!("{}\n{margin}--> {name}", error.message());
        text.extend(error.column().map(|column| format!(":{line}:{column}")));
        text.extend(error.excerpt().map(|excerpt| {
            let (before, after) = fit(excerpt);
            let caret = format!("{}^ {}", " ".repeat(before.width()), error.label());
            format!("\n{margin} |\n{line} | {before}{after}\n{margin} | {}", caret.trim_end())
        }));
        text
    }

    /// The line's number, and a margin as wide.
    fn gutter(&self) -> (String, String) {
        let line = self.error.line().unwrap_or(1).to_string();
        let margin = " ".repeat(line.len());
        (line, margin)
    }
}

impl Display for Snippet<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.without_help())?;
        let Some(help) = self.error.help() else { return Ok(()) };
        write!(f, "\n{} = {}: {help}", self.gutter().1, WORDS.say("help"))
    }
}

/// The two sides of an excerpt, escaped and cut to fit.
fn fit(excerpt: &Excerpt) -> (String, String) {
    let before: Vec<String> = excerpt.before.chars().rev().map(visible).collect();
    let after: Vec<String> = excerpt.after.chars().map(visible).collect();
    let width = |pieces: &[String]| pieces.iter().map(|piece| piece.width()).sum::<usize>();
    let before = cut(&before, WIDTH - width(&after).min(AFTER));
    let after = cut(&after, WIDTH.saturating_sub(width(&before)).max(AFTER));
    (before.into_iter().rev().collect(), after.concat())
}

/// The pieces that fit in `room`, then a mark if some did not.
fn cut(pieces: &[String], room: usize) -> Vec<String> {
    let mut used = 0;
    let fitting = pieces.iter().take_while(|piece| {
        used += piece.width();
        used <= room
    });
    let mut kept: Vec<String> = fitting.cloned().collect();
    kept.extend((kept.len() < pieces.len()).then(|| CUT.to_owned()));
    kept
}

/// The character itself, or its escape if a terminal would hide it or act on it.
fn visible(character: char) -> String {
    match character {
        '"' | '\'' | '\\' => character.to_string(),
        _ => character.escape_debug().to_string(),
    }
}
