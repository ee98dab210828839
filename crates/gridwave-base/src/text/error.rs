//! Why text was refused: where, what, and what to do.

use std::io;

use super::{span::Span, syntax::Syntax};
use crate::messages::{Argument, Message};

/// The most characters that an excerpt keeps on each side.
const REACH: usize = 100;

pub type Result<T = ()> = std::result::Result<T, Fault>;

/// A [`Fault`] of a kind, by its message's id and the variables that are its arguments.
macro_rules! fault {
    ($kind:expr, $id:expr $(, $name:ident)*) => {
        $crate::text::Fault::new($kind, $id)$(.with(stringify!($name), $name))*
    };
}
/// The same for any other message, as text in the current locale.
macro_rules! said {
    ($id:expr $(, $name:ident)*) => {
        $crate::message!($crate::words::WORDS, $id $(, $name = $name)*).to_string()
    };
}
pub(super) use {fault, said};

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
    /// The grid, or the text that is not in the contest's format, is past the library's limits.
    TooLarge,
    /// There is no memory for the grid.
    OutOfMemory,
    /// A row holds something that is not a cell.
    StrayCharacter,
    /// A row has too few cells, or an empty one.
    ShortRow,
    /// A row has too many cells.
    LongRow,
    /// The grid ends early.
    MissingRows,
    /// The grid goes on past its last row, or a further grid follows it.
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

/// Text that is not a valid input. It prints as one line: the place, then the cause.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ParseError(Box<Details>);

#[derive(Debug, thiserror::Error)]
#[error("{}{message}", position.map(|it| place(it) + ": ").unwrap_or_default())]
struct Details {
    kind: ErrorKind,
    message: String,
    position: Option<(usize, usize)>,
    excerpt: Option<Excerpt>,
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
        Some(self.0.position?.0)
    }

    /// The column of that line, in characters from 1.
    pub fn column(&self) -> Option<usize> {
        Some(self.0.position?.1)
    }

    /// The cause, without its place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The text around the fault.
    pub fn excerpt(&self) -> Option<&Excerpt> {
        self.0.excerpt.as_ref()
    }

    /// A few words to put beside a caret under the excerpt; may be empty.
    pub fn label(&self) -> &str {
        &self.0.label
    }

    /// The likely cure.
    pub fn help(&self) -> Option<&str> {
        Some(self.0.help.as_str()).filter(|help| !help.is_empty())
    }
}

/// A [`ParseError`] that is not yet put into words.
pub struct Fault {
    pub kind: ErrorKind,
    /// Its attributes are the label and the help, to which the `advice` is added.
    pub message: Message,
    pub advice: Vec<String>,
    pub place: Option<Span>,
    pub cause: Option<io::Error>,
}

impl Fault {
    pub fn new(kind: ErrorKind, id: &'static str) -> Self {
        let message = Message::new(&crate::words::WORDS, id);
        Self { kind, message, advice: Vec::new(), place: None, cause: None }
    }

    pub fn with(self, name: &'static str, value: impl Into<Argument>) -> Self {
        Self { message: self.message.with(name, value), ..self }
    }

    pub fn at(self, place: &Span) -> Self {
        Self { place: Some(place.clone()), ..self }
    }

    pub(super) fn advising(mut self, advice: Option<String>) -> Self {
        self.advice.extend(advice);
        self
    }

    /// Its message, with the arguments that any may use.
    pub(super) fn described(&self, syntax: &Syntax) -> Message {
        let reason = self.cause.iter().map(io::Error::to_string).collect::<String>();
        let what = self.place.as_ref().map(named).unwrap_or_default();
        syntax.described(self.message.clone()).with("reason", reason).with("what", what)
    }

    /// The error in the current locale.
    pub(super) fn told(self, syntax: &Syntax) -> ParseError {
        let (message, Self { kind, advice, place, cause: source, .. }) =
            (self.described(syntax), self);
        let label = place.as_ref().map(|_| message.attribute("label")).unwrap_or_default();
        let help =
            advice.iter().fold(message.attribute("help"), |one, more| said!("both", one, more));
        let excerpt = place.as_ref().filter(|_| kind != ErrorKind::Binary).map(|place| {
            let (before, after) = place.written();
            let kept = before.char_indices().nth_back(REACH - 1).map_or(0, |(at, _)| at);
            Excerpt { before: before[kept..].into(), after: after.chars().take(REACH).collect() }
        });
        let (message, position) = (message.into(), place.as_ref().map(Span::position));
        ParseError(Box::new(Details { kind, message, position, excerpt, label, help, source }))
    }
}

/// The reader meets no other error of the library's than a want of memory.
impl From<crate::Error> for Fault {
    fn from(error: crate::Error) -> Self {
        let bytes = if let crate::Error::OutOfMemory { bytes, .. } = error { bytes } else { 0 };
        fault!(ErrorKind::OutOfMemory, "out-of-memory").with("megabytes", bytes.div_ceil(1_000_000))
    }
}

pub(super) fn place((line, column): (usize, usize)) -> String {
    said!("place", line, column)
}

/// A word or a character as a message names it: by its code too, unless it is plain to see.
fn named(place: &Span) -> String {
    let character = place.written().1.chars().next().unwrap_or_default();
    let code = format!("U+{:04X}", u32::from(character));
    match character {
        _ if place.len() > 1 => format!("`{:.20}`", &**place),
        '!'..='~' => format!("`{character}`"),
        ' ' => said!("space"),
        _ if character.escape_debug().len() > 1 => said!("unprintable", code),
        _ => format!("`{character}` ({code})"),
    }
}
