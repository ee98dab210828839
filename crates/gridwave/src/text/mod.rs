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

// The stages, which `read` runs:
// 1. `source` buffers bytes; `lines` cuts them into lines, and has each one `decode`d.
// 2. `line` folds a line's characters into marks, and `row` sees cells in a run of those.
// 3. `search` finds the `header`, below any titles and after any `label`. Of several grids,
//    `series` finds each one's.
// 4. `rows` fills the `grid`. `clean` rows `stream` past stages 1 and 2; any other is checked
//    against the `layout` and `widths` of those above, unless it is text `below` the grid.
mod below;
mod clean;
pub(crate) mod decode;
pub(crate) mod error;
mod grid;
mod header;
mod label;
mod layout;
mod line;
mod lines;
mod one_line;
pub(crate) mod printable;
mod read;
mod row;
mod rows;
mod search;
mod series;
mod source;
mod stream;
mod strict;
pub(crate) mod syntax;
pub(crate) mod table;
mod warning;
mod widths;

pub(crate) use clean::{Batch, Taken, Unit};
pub use error::{ErrorKind, Excerpt, ParseError};
pub(crate) use grid::Grid;
pub(crate) use header::Header;
pub use read::{Parsed, ReadOptions};
pub(crate) use read::{read, read_series};
pub use warning::Warning;
#[cfg(test)]
pub(crate) use {clean::RowEnd, source::PADDING};
