//! Not a public API: the questions that the `gridwave` command and Python module ask of a map, and
//! their answers as text, JSON, layers and pictures. Nothing is printed.
//!
//! ```
//! use gridwave::connect::Metric;
//! use gridwave_studies::connect::Question;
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

pub mod connect;
pub mod corridors;
pub mod importance;
pub mod landscape;
pub mod needs;
pub mod patches;
