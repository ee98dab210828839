//! Reading the problems' inputs from text.

mod clean;
mod source;

use std::fmt;

pub(crate) use clean::{Batch, RowEnd, Taken};
#[cfg(test)]
pub(crate) use source::PADDING;
pub(crate) use source::Source;

/// How to read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Accept only the contest's format and limits.
    pub strict: bool,
}

/// What was read, and what was passed over on the way.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parsed<T> {
    /// The lake or the garden.
    pub value: T,
    /// What the reader should be told.
    pub warnings: Vec<String>,
}

/// Text that is not a valid input.
#[derive(Debug)]
pub struct ParseError(pub(crate) String);

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ParseError {}

pub(crate) fn refuse(cause: impl fmt::Display) -> ParseError {
    ParseError(cause.to_string())
}

pub(crate) fn number(word: Option<&str>) -> Result<usize, ParseError> {
    word.ok_or_else(|| refuse("the input ends early"))?.parse().map_err(refuse)
}
