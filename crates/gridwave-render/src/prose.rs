//! Counting in words, and breaking text into lines.

pub use gridwave_base::text::counted;
use unicode_normalization::UnicodeNormalization;

/// `text`, ending in dots if it had more than `most` characters.
pub fn cut(text: &str, most: usize) -> String {
    // Composed, a syllable counts once and is never cut in two.
    match text.nfc().nth(most) {
        Some(_) => text.nfc().take(most - 3).chain(['.'; 3]).collect(),
        None => text.to_owned(),
    }
}

/// The words of `text`. A position such as "[2, 5]" is one word.
pub fn words(text: &str) -> impl Iterator<Item = String> {
    let mut in_brackets = false;
    let is_break = move |letter| {
        in_brackets = letter == '[' || (in_brackets && letter != ']');
        letter == ' ' && !in_brackets
    };
    text.split(is_break).map(str::to_owned)
}

/// Joins `pieces` with `gap` into lines, each as long as `fits`.
pub fn flow(
    pieces: impl Iterator<Item = String>,
    gap: &str,
    fits: impl Fn(&str) -> bool,
) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        match lines.last_mut().map(|line| (format!("{line}{gap}{piece}"), line)) {
            Some((longer, line)) if fits(&longer) => *line = longer,
            _ => lines.push(piece),
        }
    }
    lines
}
