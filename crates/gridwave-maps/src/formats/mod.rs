//! Map files in and out, one module a format.
//!
//! A reader of numbers opens its file as an `image`: a description, which `side` files may amend,
//! and cells that are decoded a few rows at a time, so that a map is never held as numbers. What
//! no reader takes goes through `gdal`.

mod band;
mod gdal;
mod image;
mod lake;
mod metadata;
mod moving_ai;
mod npy;
mod pixels;
mod png;
mod read;
mod side;
mod signature;
mod text_lines;
mod tiff;
mod vector;
mod write;

pub use band::Band;
pub(crate) use gdal::{as_file, messages};
pub use image::Progress;
pub use read::read_map;
pub use side::stale_side_files;
pub use vector::is_layer;
pub(crate) use vector::layers_in;
pub use write::OutputFormat;
