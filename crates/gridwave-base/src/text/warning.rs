//! What was passed over in an input that could still be read.

use std::fmt;

use crate::message;
use crate::words::WORDS;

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
            Self::TextBelow { line } => message!(WORDS, "text-below", line = *line).fmt(f),
            Self::GuessedEncoding { advice } => f.write_str(advice),
        }
    }
}
