//! Reading the problems' inputs as people really paste and save them.
//!
//! Whatever has one meaning is read: other line ends, encodings and separators, titles above the
//! grid, remarks below it. Whatever might have two is refused, with its place and its likely cure.
//!
//! ```
//! use gridwave::Lake;
//! use gridwave::text::{ErrorKind, ReadOptions};
//!
//! let pasted = "Sample Input 1\r\n1,5,,,\r\nl,x,x,x,l\r\nSample Output 1\r\n2";
//! let parsed = Lake::read(pasted.as_bytes(), &ReadOptions::default())?;
//! assert_eq!(parsed.value.to_string(), "1 5\nLXXXL\n");
//! assert_eq!(parsed.warnings[0].to_string(), "ignored the text below the grid, from line 4");
//!
//! let error = "2 3\nL.X\nXL\n".parse::<Lake>().unwrap_err();
//! assert_eq!((error.kind(), error.line(), error.column()), (ErrorKind::ShortRow, Some(3), Some(3)));
//! # Ok::<(), gridwave::ParseError>(())
//! ```

// From the bottom up: `source` gives bytes, `lines` cuts them into `line`s, and `row` sees cells in
// those. `search` finds the `header`, after any `label`, and `body` reads the rows, `clean` ones
// without any of that. A problem plugs in through `format`.
mod body;
mod clean;
pub(crate) mod decode;
pub(crate) mod error;
mod format;
mod header;
mod label;
mod line;
mod lines;
mod memory;
mod row;
mod search;
mod source;
mod strict;
pub(crate) mod syntax;
mod warning;

pub(crate) use body::read;
pub(crate) use clean::{Batch, Taken};
pub(crate) use error::counted;
pub use error::{ErrorKind, Excerpt, ParseError};
pub(crate) use format::{Field, Format, Grid, Syntax};
pub(crate) use memory::require_memory;
pub use warning::Warning;
#[cfg(test)]
pub(crate) use {clean::RowEnd, source::PADDING};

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
    /// The lake or the garden.
    pub value: T,
    /// What the input's owner should be told.
    pub warnings: Vec<Warning>,
}
