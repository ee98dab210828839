//! The long tail of formats, through GDAL's `gdal_translate`.
//!
//! It is run once to describe the map as a VRT, and once more for each channel that is needed, to
//! copy that as a plain TIFF. All that it writes goes through a pipe into a file without a name,
//! so nothing is left behind however either program ends.

mod inquire;
mod netcdf;
mod read;
mod translate;

pub use read::open;
pub use translate::{as_file, messages};
