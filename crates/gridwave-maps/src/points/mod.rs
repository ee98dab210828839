//! Points: from a CSV file or from the caller, to cells of a map.
//!
//! A file is a `table`, whose `headings` tell which `cells` of a row give a place. It is read into
//! a `sheet`, which may have several places for each `point` until the map shows which is meant.

mod cells;
mod headings;
mod placing;
mod point;
mod sheet;
mod table;

pub use headings::Headings;
pub use placing::Place;
pub use point::Point;
pub use sheet::{Sheet, read_points};
