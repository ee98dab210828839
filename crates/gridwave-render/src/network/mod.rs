//! A network of patches and links, as a PNG or as a page with a slider for the distance.
//!
//! Patches are in one *group* at a distance if links of at most that length join them. The PNG and
//! the page take their colours, curve and words from the same modules, so they agree. A `study`
//! shows corridors, or the patches' importance, on the same map.

mod backdrop;
mod callout;
mod captions;
mod chart;
mod colouring;
mod curve;
mod merges;
mod page;
mod picture;
mod projection;
mod study;
mod style;
mod unit;

pub use backdrop::{Backdrop, Legend};
pub use chart::{CLOSED, Chart, GAP, GAPS_LISTED, Gap, Link, Point};
pub use study::{Glow, Study};
pub use unit::{Unit, rounded, share, thousands};
