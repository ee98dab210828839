//! An answer for a person: a few sentences and short tables.

use gridwave_render::network::{rounded, thousands};

/// A paragraph, with a table under it unless `rows` is empty. The first row is the headings.
#[derive(Debug)]
pub struct Part {
    pub words: String,
    pub rows: Vec<Vec<String>>,
}

impl From<String> for Part {
    fn from(words: String) -> Self {
        Self { words, rows: Vec::new() }
    }
}

/// `None` without rows.
pub fn table(
    words: &str,
    headings: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
) -> Option<Part> {
    let headings = headings.iter().map(|&it| it.to_owned()).collect();
    let rows = Vec::from_iter([headings].into_iter().chain(rows));
    (rows.len() > 1).then(|| Part { words: words.to_owned(), rows })
}

/// A number of per cent, to three digits or to a hundredth.
pub fn percent(value: f64) -> String {
    match value {
        ..1e-6 => "0%".to_owned(),
        ..0.005 => "<0.01%".to_owned(),
        _ => format!(
            "{}%",
            rounded(if value < 1.0 { (100.0 * value).round() / 100.0 } else { value })
        ),
    }
}

/// Such as "1,124 patches".
pub fn count(count: usize, [one, many]: [&str; 2]) -> String {
    format!("{} {}", thousands(count), if count == 1 { one } else { many })
}

/// With a capital letter.
pub fn sentence(words: &str) -> String {
    words.strip_prefix("patch").map_or_else(|| words.to_owned(), |rest| format!("Patch{rest}"))
}
