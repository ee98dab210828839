//! The network of a map's patches. [`gridwave::patches`] knows cells and their geometry; this finds
//! that geometry in a map's coordinates, and gives the answer as text, JSON, layers and pictures.

// From the top down: a `report` of the answer to a `question`, in the `setting` that a `request`
// and the map's `ground` make.
mod chart;
mod distortion;
mod ground;
mod json;
mod layers;
mod lines;
mod quantity;
mod question;
mod report;
mod setting;
mod table;
mod text;

pub use gridwave_render::network::{Unit, thousands};
pub use ground::Ground;
pub use layers::{Layer, LayerFormat};
pub use quantity::{Area, CellSize, Distance};
pub use question::Question;
pub use report::Report;
pub use setting::{Request, Setting};
pub use text::Part;
