//! The contest's exact format. A line is in it if it is what the parser understood, written out
//! again, so strict reading needs no grammar of its own.

use super::error::{ErrorKind::NotContestFormat, ParseError, Place, Result, named};
use super::line::Line;

pub(super) fn forbid<T>(found: &str, place: Place, label: &str, help: &str) -> Result<T> {
    let message = format!("the contest's format forbids {found}");
    Err(ParseError::new(NotContestFormat, message, help).at(place, label))
}

/// Refuses the first character in which a line is not `words`, `gap`s and a line feed.
pub(super) fn check_line<'a>(
    line: &Line,
    words: impl Iterator<Item = &'a str>,
    gap: &str,
) -> Result {
    let mut written = line.text.chars().chain(line.end.chars());
    let expected = words.collect::<Vec<_>>().join(gap) + "\n";
    for (offset, wanted) in expected.char_indices() {
        let (found, help) = match written.next() {
            Some(found) if found == wanted => continue,
            Some('\r') => (named('\r'), "save the file with Unix (LF) line ends"),
            None => ("a last line with no line end".to_owned(), "end the file with a line feed"),
            Some(found) => (
                format!("{} here", named(found)),
                "write plain upper-case ASCII, with single spaces between numbers and no others",
            ),
        };
        let label = format!("expected {}", named(wanted));
        return forbid(&found, line.place_of_byte(offset), &label, help);
    }
    Ok(())
}

/// Refuses blank lines, which the parser never sees, by the numbers of the lines that it does.
pub(super) fn check_number(found: usize, expected: usize) -> Result {
    if found <= expected {
        return Ok(());
    }
    forbid("a blank line or a code fence", Place::start_of(expected), "", "remove it")
}

/// The fault that comes first in the text; `main`'s if they tie.
pub(super) fn earliest<T>(main: Result<T>, other: Result) -> Result<T> {
    let place = |error: &ParseError| (error.line(), error.column());
    match (main, other) {
        (Err(main), Err(other)) if place(&main) <= place(&other) => Err(main),
        (main, other) => other.and(main),
    }
}
