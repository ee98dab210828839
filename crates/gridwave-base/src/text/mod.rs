//! From bytes to a header and rows of cells, for every problem.
//!
//! An input gets an answer only if nothing that could be part of its grid was dropped or guessed.
//!
//! 1. While it is `exact`ly in the contest's format, it is streamed into a `grid`.
//! 2. At the first deviation the rest of the `source` is decoded, once, and folded into a `span`.
//!    The `input` goes on from where it was, and `rows` takes just what the `header` asks for.
//! 3. If no row had been read by then, `search` tries each line that could start the input.
//! 4. A refused input is tried as the other problems', in case it was given to the `wrong_problem`.

mod below;
mod decode;
mod error;
mod exact;
mod grid;
mod header;
mod input;
mod pack;
mod parsed;
mod printable;
mod read;
mod row;
mod rows;
mod search;
mod source;
mod span;
mod syntax;
mod table;
mod wrong_problem;

pub use crate::words::counted;
pub use decode::{Decoded, Origin, decode};
pub use error::{ErrorKind, Excerpt, Fault, ParseError};
pub use grid::{Grid, Unit};
pub use parsed::{Parsed, ReadOptions, Warning};
pub use printable::printable;
pub use syntax::{Culprit, Field, Guarantee, Role, Rules, Syntax, Table, Token};
pub use table::{grids, spans, table};
pub use wrong_problem::read_grids;
