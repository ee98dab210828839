//! GeoTIFF and plain TIFF.
//!
//! The `tiff` crate writes them, but they are read here, because a map needs what the decoders of
//! images don't give:
//!
//! - **A few rows at a time.** The crate decodes a strip or a tile whole, and one strip may be the
//!   whole map: gigabytes, of which one bit a cell is kept. Here memory is a block of rows.
//! - **No allocation on a header's word.** The crate reserves what a damaged tag claims, up to
//!   256 MB, and that aborts a process whose memory is capped.
//! - **The stored number, as GDAL gives it**: a palette's index and not its colour, a white 0 not
//!   turned into black, and samples of odd widths such as 12 bits.
//! - **GDAL's own habits**: sparse files, whose missing tiles are nodata, and internal masks.
//!
//! GDAL does all this, but it is a large C++ library that every user would have to install. So only
//! the rarer kinds of TIFF are left to it.
//!
//! `read` describes the map from the tags of a `directory`, and `rows` walks the `layout`, in which
//! each strip or tile goes through its `codec` and its `predictor`.

mod codec;
mod directory;
mod geo_tags;
mod keys;
mod layout;
mod predictor;
mod projection;
mod read;
mod rows;
mod streamed;
mod write;

pub use read::{metadata_item, open};
pub use streamed::open_streamed;
pub use write::write;
