//! A network of patches and links, as a PNG or as a page with a slider for the distance.
//!
//! Patches are in one *group* at a distance if links of at most that length join them. The PNG and
//! the page take their colours, curve and words from the same modules, so they agree.

mod callout;
mod captions;
mod chart;
mod colouring;
mod curve;
mod merges;
mod page;
mod picture;
mod projection;
mod style;
mod unit;

pub use chart::{CLOSED, Chart, GAP, GAPS_LISTED, Gap, Link, Point};
pub use unit::{Unit, share, thousands};
