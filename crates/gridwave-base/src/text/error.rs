//! Why text was refused: where, what, and what to do.

use std::{fmt, io};

pub(crate) type Result<T = ()> = std::result::Result<T, ParseError>;

/// The cause of a [`ParseError`], for programs to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The reader failed; its error is the [`source`](std::error::Error::source).
    Io,
    /// There is nothing but white space.
    Empty,
    /// The input is not text.
    Binary,
    /// It is the input of another problem.
    WrongProblem,
    /// No header was found.
    MissingHeader,
    /// The header has too few or too many numbers.
    BadHeader,
    /// A number in the header is negative, zero or a fraction.
    BadSize,
    /// The header gives the columns before the rows.
    SwappedSizes,
    /// The grid, a line or the text around the grid is past the library's limits.
    TooLarge,
    /// There is no memory for the grid.
    OutOfMemory,
    /// A row holds something that is not a cell.
    StrayCharacter,
    /// A row has too few cells, or an empty one.
    ShortRow,
    /// A row has too many cells, and they can't be dropped.
    LongRow,
    /// The grid ends early.
    MissingRows,
    /// The grid goes on past its last row.
    ExtraRows,
    /// A lake does not have exactly two swans.
    SwanCount,
    /// A garden has fewer sites than doses.
    TooFewSites,
    /// Strict reading only: the input is not in the contest's exact format.
    NotContestFormat,
    /// Strict reading only: the input is outside the contest's limits.
    OutsideContestLimits,
    /// A grid has too few or too many of a cell whose number is fixed, other than swans.
    TokenCount,
    /// The input is well written, but breaks a rule that its problem guarantees.
    BrokenGuarantee,
}

/// The part of a line around a fault, exactly as written: it may hold control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Excerpt {
    /// Up to a line's worth of characters before the fault.
    pub before: String,
    /// Up to a line's worth of characters, from the fault on.
    pub after: String,
}

/// A line and a column, from 1, with the text there if it is worth showing.
#[derive(Clone, Debug)]
pub struct Place {
    pub(crate) line: usize,
    pub(crate) column: usize,
    pub(crate) excerpt: Option<Excerpt>,
}

impl Place {
    pub(super) fn start_of(line: usize) -> Self {
        Self { line, column: 1, excerpt: None }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// Text that is not a valid input. It prints as one line: the place, then the cause.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ParseError(Box<Details>);

#[derive(Debug, thiserror::Error)]
#[error("{}{message}", place.as_ref().map(|place| format!("{place}: ")).unwrap_or_default())]
struct Details {
    kind: ErrorKind,
    message: String,
    place: Option<Place>,
    label: String,
    help: String,
    source: Option<io::Error>,
}

impl ParseError {
    /// What kind of fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The line of the input, from 1; `None` for a fault of the whole, such as a failed read.
    pub fn line(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.line)
    }

    /// The column of that line, in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.place.as_ref().map(|place| place.column)
    }

    /// The cause, without its place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The text around the fault.
    pub fn excerpt(&self) -> Option<&Excerpt> {
        self.0.place.as_ref()?.excerpt.as_ref()
    }

    /// A few words to put beside a caret under the excerpt; may be empty.
    pub fn label(&self) -> &str {
        &self.0.label
    }

    /// The likely cure.
    pub fn help(&self) -> Option<&str> {
        Some(self.0.help.as_str()).filter(|help| !help.is_empty())
    }

    #[doc(hidden)]
    pub fn new(kind: ErrorKind, message: impl ToString, help: impl ToString) -> Self {
        let (message, label, help) = (message.to_string(), String::new(), help.to_string());
        Self(Box::new(Details { kind, message, place: None, label, help, source: None }))
    }

    #[doc(hidden)]
    pub fn at(mut self, place: Place, label: impl ToString) -> Self {
        (self.0.place, self.0.label) = (Some(place), label.to_string());
        self
    }

    pub(crate) fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    pub(crate) fn with_help(mut self, help: impl ToString) -> Self {
        self.0.help = help.to_string();
        self
    }

    pub(crate) fn io(error: io::Error) -> Self {
        let mut failed = Self::new(ErrorKind::Io, format!("can't read the input: {error}"), "");
        failed.0.source = Some(error);
        failed
    }
}

/// "1 cell", "2 cells".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "one cell is missing", "2 cells are extra".
pub(super) fn cells_are(count: usize, what: &str) -> String {
    if count == 1 { format!("one cell is {what}") } else { format!("{count} cells are {what}") }
}

/// A character as a message names it: by its code too, unless it is plain to see.
pub(super) fn named(character: char) -> String {
    let code = u32::from(character);
    match character {
        ' ' => "a space".to_owned(),
        '\t' => "a tab".to_owned(),
        '\r' => "a carriage return".to_owned(),
        '\n' => "the end of the line".to_owned(),
        '!'..='~' => format!("`{character}`"),
        _ if character.escape_debug().len() > 1 => format!("the unprintable U+{code:04X}"),
        _ => format!("`{character}` (U+{code:04X})"),
    }
}

pub fn out_of_memory(shortage: crate::Error) -> ParseError {
    let help = "check the header's sizes, or allow the program more memory";
    let message = match shortage {
        crate::Error::OutOfMemory { bytes, .. } => crate::memory::refusal(bytes).to_string(),
        other => other.to_string(),
    };
    ParseError::new(ErrorKind::OutOfMemory, format!("{message} to read the grid"), help)
}
