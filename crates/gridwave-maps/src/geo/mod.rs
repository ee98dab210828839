//! Where a map lies: a `transform` from its cells to coordinates, and the `system` of those.
//!
//! A system is read from `wkt`, a PROJ string, a code or `cf` attributes, with its `units`. Its
//! `projector` is the library proj4rs. What that doesn't know is asked of `gdal`.

mod cf;
mod gdal;
mod georeference;
mod kind;
mod projector;
mod system;
mod transform;
mod units;
mod wkt;

pub use georeference::Georeference;
pub(crate) use georeference::{GeoTags, TagValue};
pub use kind::{Body, SystemKind};
pub use system::System;
pub use transform::{Coordinates, Transform};
pub(crate) use units::Unit;
