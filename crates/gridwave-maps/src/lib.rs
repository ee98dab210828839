//! Not a public API: the map and point files of the `gridwave` command and Python module.
//!
//! Nothing is printed. A step that may doubt its input adds [`Warning`]s to the caller's list, so
//! those that came before an error are not lost, and a long read tells a callback of its
//! [`Progress`].

// From the top down: `points` and `layers` lie on a `raster`, which `formats` reads. All of them share `geo`,
// `input`, `error` and `warning`.
mod error;
mod formats;
mod geo;
mod input;
mod layers;
mod need;
mod points;
mod raster;
mod warning;

pub use error::{Error, GdalError, OtherFormats, PatchesError, PointError, ReadError, SystemError};
pub use formats::{Band, OutputFormat, Progress, is_layer, read_map, stale_side_files};
pub use geo::{Body, Coordinates, Georeference, System, SystemKind, Transform};
pub use input::Input;
pub use layers::{Converted, Driver, Feature, Layer, Shape};
pub use need::Need;
pub use points::{Headings, Place, Point, Sheet, read_points};
pub use raster::sample::{Kind, SampleType};
pub use raster::{
    ArrayInfo, ArrayMap, Closure, Cost, Ids, Keep, Kept, Overview, Raster, ReadOptions, Scale,
    Values,
};
pub use warning::{MaskKind, PatchesDoubt, PointsDoubt, ValuesSeen, Warning};
