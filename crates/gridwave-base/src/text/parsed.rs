//! How to read, and what reading gives.

use std::fmt;

use super::error::said;

/// How to read.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Accept only the contest's format and limits, and name the first thing that breaks them.
    pub strict: bool,
}

/// What was read, and what was passed over on the way.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Parsed<T> {
    /// What the text gives, such as a lake or a garden.
    pub value: T,
    /// What the input's owner should be told.
    pub warnings: Vec<Warning>,
}

impl<T> Parsed<T> {
    #[doc(hidden)]
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Parsed<U> {
        Parsed { value: change(self.value), warnings: self.warnings }
    }
}

/// Something that the input's owner may not have meant. It prints as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// Text below the grid was ignored.
    #[non_exhaustive]
    TextBelow {
        /// Where it starts, from 1.
        line: usize,
    },
    /// The text is not Unicode, and the other warnings may come of a wrong guess at its encoding.
    #[non_exhaustive]
    GuessedEncoding {
        /// The encoding that was guessed, and what to do.
        advice: String,
    },
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            &Self::TextBelow { line } => f.write_str(&said!("text-below", line)),
            Self::GuessedEncoding { advice } => f.write_str(advice),
        }
    }
}
