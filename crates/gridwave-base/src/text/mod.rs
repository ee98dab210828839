//! Reading the problems' inputs as people really paste and save them.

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
pub mod error;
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

pub use clean::{Batch, Taken, Unit};
pub use decode::{Decoded, Origin, decode};
pub use error::{ErrorKind, Excerpt, ParseError, counted};
pub use grid::Grid;
pub use header::Header;
pub use printable::printable;
pub use read::{Parsed, ReadOptions};
pub use read::{read, read_series};
pub use syntax::{Field, Role, Syntax, Token};
pub use table::{Guarantee, Table};
pub use warning::Warning;
pub use {clean::RowEnd, source::PADDING};
