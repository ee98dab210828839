//! Map files in and out, one module a format.
//!
//! The reader of a binary format decodes a few rows at a time and hands them to a
//! [`Classifier`](crate::raster::Classifier), so its map is never held as numbers.

mod band;
mod lake;
mod moving_ai;
mod npy;
mod pixels;
mod png;
mod read;
mod signature;
mod tiff;
mod write;

pub(crate) use band::Band;
pub use read::read_map;
pub use write::OutputFormat;
