//! Map files in and out, one module a format.
//!
//! Each reader takes a few rows at a time, so a map is never held as numbers. Those of the binary
//! formats hand their rows to a [`Classifier`](crate::raster::Classifier).

mod band;
mod lake;
mod moving_ai;
mod npy;
mod pixels;
mod png;
mod read;
mod signature;
mod text_lines;
mod tiff;
mod write;

pub(crate) use band::Band;
pub use read::read_map;
pub use write::OutputFormat;
