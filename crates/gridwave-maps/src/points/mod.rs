//! Points: from a CSV file or from the caller, to cells of a map.
//!
//! A file is cut into `lines`, whose `columns` hold the `numbers` of a position, and the `sheet`
//! finds the delimiter and the header under which all this makes sense.

mod columns;
mod lines;
mod numbers;
mod point;
mod sheet;

pub use point::{Place, Point};
pub use sheet::read_points;
