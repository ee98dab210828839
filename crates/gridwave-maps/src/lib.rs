//! Not a public API: the map and point files of the `gridwave` command and Python module.
//!
//! Rasters and points go in, and rasters and reports come out. Nothing is printed. A step that may
//! doubt its input adds [`Warning`]s to the caller's list, so those that came before an error are
//! not lost, and a long read tells a callback of its [`Progress`].
//!
//! ```
//! use gridwave::connect::Metric;
//! use gridwave_maps::connect::Question;
//! use gridwave_maps::{Input, Place, ReadOptions, read_map, read_points};
//!
//! # let (cover, reserves) = ("../../examples/cover.tif", "../../examples/reserves.csv");
//! let mut options = ReadOptions::default();
//! options.source = Some("10..20".parse()?);
//! options.barrier = Some("80".parse()?);
//! let mut warnings = Vec::new();
//! let raster = read_map(Input::open(cover)?, &options, &mut warnings, &mut |_progress| ())?;
//!
//! let sheet = read_points(Input::open(reserves)?, None, &mut warnings)?;
//! let mut points = sheet.points_on(&raster)?;
//! points.push(Place::Xy([407_100.0, 4_098_500.0]).into());
//!
//! let question = Question::new(raster, points, Metric::Manhattan, &mut warnings)?;
//! assert_eq!(question.map().day().and_then(|day| day.whole()), Some(14));
//! assert_eq!(warnings, []);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// From the top down: `connect` and `patches` ask their questions of `points` on a `raster`, which
// `formats` reads. All of them share `geo`, `input`, `error` and `warning`.
pub mod connect;
pub mod patches;

mod error;
mod formats;
mod geo;
mod input;
mod points;
mod raster;
mod warning;

pub use error::{Error, GdalError, OtherFormats, PatchesError, PointError, ReadError};
pub use formats::{OutputFormat, Progress, read_map, stale_side_files};
pub use geo::{Georeference, System, SystemKind, Transform};
pub use input::Input;
pub use points::{Headings, Place, Point, Sheet, read_points};
pub use raster::sample::{Kind, SampleType};
pub use raster::{ArrayInfo, ArrayMap, Cost, Raster, ReadOptions, Scale, Values};
pub use warning::{MaskKind, PatchesDoubt, PointsDoubt, ValuesSeen, Warning};
