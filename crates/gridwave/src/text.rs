//! Reading the problems' inputs as people really paste and save them.
//!
//! Whatever has one meaning is read: other line ends, encodings and separators, titles above the
//! grid, remarks below it. If anything that could be a part of the grid would have to be dropped or
//! guessed, the text is refused, with the place and the likely cure.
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
//! let error = "1 3\nL#L".parse::<Lake>().unwrap_err();
//! assert_eq!(error.to_string(), "line 2, column 2: `#` is not a cell of a lake");
//! assert_eq!(error.kind(), ErrorKind::StrayCharacter);
//! assert_eq!(error.excerpt().unwrap().after, "#L");
//! # Ok::<(), gridwave::ParseError>(())
//! ```

pub use gridwave_base::text::{ErrorKind, Excerpt, ParseError, Parsed, ReadOptions, Warning};
