//! What `patches`, `corridors` and `importance` share: a landscape, from its files to its layers and
//! its picture. [`gridwave::patches`] knows cells and their geometry; this finds that geometry in a
//! map's coordinates.

// From the top down: a `question` is made of the `inputs`, in the `setting` that a `request` and the
// map's `ground` make. It has its `reserves` on a `roster` by their `fields`, a `resistance`, and obstacles that are
// `burnt` in. Its `work` ends in `parts` of text, a `table` of shapes, `rasters` and a `chart`.
mod burnt;
mod chart;
mod distortion;
mod fields;
mod ground;
mod inputs;
pub(crate) mod lines;
mod list;
mod lon_lat;
mod mentions;
mod painting;
pub(crate) mod parts;
mod quantity;
mod question;
mod rasters;
mod reserves;
mod resistance;
mod roster;
mod setting;
mod shape;
mod table;
mod work;

pub use gridwave_render::network::{Unit, thousands};
pub use ground::Ground;
pub use inputs::{Features, Inputs, Reserves, Role};
pub(crate) use list::List;
pub use parts::Part;
pub use quantity::{Area, CellSize, Distance};
pub use question::Question;
pub use roster::{Id, Roster};
pub use setting::{Request, Setting};
pub(crate) use shape::Shape;
pub(crate) use table::csv_cell;
pub use table::{LayerForm, Table};
pub use work::{Elsewhere, Task, Work};
