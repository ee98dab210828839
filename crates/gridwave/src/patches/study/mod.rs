//! Not a public API: the corridors between a landscape's patches, and each patch's importance.

// From the top down: a `site` is a landscape whose patches are known. Its `searches` each move a
// `front` over the `terrain`, in `sweeps`, and `trace` routes; `extra` makes corridors
// of them. `importance` chooses `links` for a `graph`, follows its `paths` and their `detours` to its `flows`, and
// finds the `gains` of its gaps. All of them keep to a `pace`.
mod detours;
mod extra;
mod flows;
mod front;
mod gains;
mod graph;
mod importance;
mod links;
mod pace;
mod paths;
mod searches;
mod site;
mod sweeps;
mod terrain;
mod trace;
mod view;

pub use self::gains::Gap;
pub use self::importance::{Importance, Share, Species};
pub use self::pace::{Step, Watch};
pub use self::searches::{Found, Searches};
pub use self::site::Site;
pub use self::trace::Way;
pub use super::cheapest::Regions;
pub use super::tiles::Surface;
