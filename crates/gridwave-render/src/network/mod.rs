//! A network of patches and links, as a PNG or as a page with a slider for the distance.
//!
//! Patches are in one *group* at a distance if links of at most that length join them.

mod chart;
mod unit;

pub use chart::{CLOSED, Chart, GAP, Link, Point};
pub use unit::{Unit, thousands};
