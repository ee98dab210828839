//! GeoTIFF and plain TIFF.
//!
//! The `tiff` crate reads and writes the tags, but the cells are decoded here, because a map needs
//! what the decoders of images don't give:
//!
//! - **A few rows at a time.** The crate decodes a strip or a tile whole, and one strip may be the
//!   whole map: gigabytes, of which one bit a cell is kept. Here memory is a block of rows.
//! - **The stored number, as GDAL gives it**: a palette's index and not its colour, a white 0 not
//!   turned into black, and samples of odd widths such as 12 bits.
//! - **GDAL's own habits**: sparse files, whose missing tiles are nodata, and internal masks.
//!
//! GDAL does all this, but it is a large C++ library that every user would have to install.
//!
//! `read` gets the tags from `directory`, and `rows` walks the `layout`: each strip or tile goes
//! through its `codec`, and `bands` picks one value a cell.

mod bands;
mod codec;
mod directory;
mod geo_tags;
mod layout;
mod read;
mod rows;
mod write;

pub use read::read;
pub use write::write;
