//! Where a map lies on the Earth: a `transform` from its cells to coordinates, and the `system` of
//! those coordinates.

mod georeference;
mod register;
mod system;
mod transform;

pub use georeference::Georeference;
pub(crate) use georeference::{GeoTags, TagValue};
pub(crate) use register::metres_in;
pub use system::{System, SystemKind};
pub use transform::Transform;
