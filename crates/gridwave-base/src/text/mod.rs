//! From bytes to a header and rows of cells, for every problem.
//!
//! An input gets an answer only if nothing that could be part of its grid was dropped or guessed.
//!
//! 1. The contest's exact format is streamed from the `source`, many `clean` rows at a time.
//! 2. At the first deviation the rest is decoded, once. Each of its `lines` is folded into marks.
//! 3. `search` finds the `header` below any titles, `rows` takes exactly the cells that it asks
//!    for, and `below` sees that what is left is only a remark.
//! 4. A refused input is tried as the other problems', in case it was given to the `wrong_problem`.

mod below;
mod clean;
mod decode;
mod error;
mod grid;
mod header;
mod line;
mod lines;
mod pack;
mod printable;
mod read;
mod row;
mod rows;
mod search;
mod sheet;
mod source;
mod syntax;
mod table;
mod warning;
mod wrong_problem;

pub use crate::words::counted;
pub use clean::{Batch, PADDING, RowEnd, Taken, Unit};
pub use decode::{Decoded, Origin, decode};
pub use error::{ErrorKind, Excerpt, Fault, ParseError};
pub use grid::Grid;
pub use lines::Lines;
pub use printable::printable;
pub use read::{Parsed, ReadOptions};
pub use sheet::{NoSheets, Sheet, sheets};
pub use syntax::{Culprit, Field, Guarantee, Role, Syntax, Table, Token};
pub use table::table;
pub use warning::Warning;
pub use wrong_problem::read_grids;
