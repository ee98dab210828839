//! The contest's exact format. A line is in it if it is what the parser understood, written out
//! again, so strict reading needs no grammar of its own.

use super::error::{Place, named};
use super::format::Landmarks;
use super::line::Line;
use super::row::Row;
use super::{ErrorKind, ParseError, Syntax};

pub(super) const LIMITS_HELP: &str = "the contest's limits bind only strict reading";

pub(super) fn fault(found: &str, place: Place, label: impl Into<String>) -> ParseError {
    ParseError::new(ErrorKind::NotContestFormat, format!("the contest's format forbids {found}"))
        .at(place, label)
}

/// Refuses the first character in which a line differs from `expected` and a line feed.
pub(super) fn check_line(line: &Line, expected: &str) -> Result<(), ParseError> {
    let mut written = line.text.chars().chain(line.end.chars());
    for (offset, wanted) in expected.chars().chain(['\n']).enumerate() {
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
        return Err(fault(&found, line.place_of_byte(offset), label).with_help(help));
    }
    Ok(())
}

/// Checks how a row is written. Cells past its `cols` are another fault, left to the parser.
pub(super) fn check_row(row: &Row, cols: usize, syntax: &Syntax) -> Result<(), ParseError> {
    let mut expected = String::new();
    for &cell in row.cells.iter().take(cols + 1) {
        expected.push_str(if expected.is_empty() { "" } else { syntax.gap });
        expected.push(char::from(cell));
    }
    check_line(row.line, &expected)
}

/// Refuses blank lines, which the parser never sees, by the numbers of the lines that it does.
pub(super) fn check_number(found: usize, expected: usize) -> Result<(), ParseError> {
    if found <= expected {
        return Ok(());
    }
    Err(fault("a blank line or a code fence", Place::start_of(expected), "").with_help("remove it"))
}

pub(super) fn check_landmarks(landmarks: &Landmarks, syntax: &Syntax) -> Result<(), ParseError> {
    let (most, (_, name)) = (syntax.contest_max_landmarks, syntax.landmark);
    let Some((_, place)) = landmarks.first.get(most) else { return Ok(()) };
    let message = format!("the contest allows at most {most} {name}s");
    Err(ParseError::new(ErrorKind::OutsideContestLimits, message)
        .at(place.clone(), format!("{name} {}", most + 1))
        .with_help(format!("the {name}s are at {}", landmarks.list())))
}

/// The fault that comes first in the text; `main`'s if they tie.
pub(super) fn earliest<T>(
    main: Result<T, ParseError>,
    other: Result<(), ParseError>,
) -> Result<T, ParseError> {
    let place = |error: &ParseError| (error.line(), error.column());
    match (main, other) {
        (Err(main), Err(other)) if place(&main) <= place(&other) => Err(main),
        (main, other) => other.and(main),
    }
}
