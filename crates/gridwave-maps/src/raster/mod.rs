//! From a map's values to its sources and barriers, whatever file they came from.
//!
//! A reader gives a `description` of the map, and the caller lists `values` in its `options`. These
//! become `rules` about the bit patterns of one type of `sample`. The `classifier` then makes a
//! `selection` of the sources, of the barriers and for each of the `masks`, and a `pricing`.
//! With what else is to be `kept`, from those comes a `Raster`.

mod array;
mod classifier;
mod cost;
mod description;
mod distinct;
mod kept;
pub(crate) mod limits;
mod masks;
mod model;
mod nodata;
mod options;
mod pricing;
mod rules;
pub(crate) mod sample;
mod scale;
mod selection;
mod values;

pub use array::{ArrayInfo, ArrayMap};
pub(crate) use classifier::Classifier;
pub use cost::Cost;
pub(crate) use description::{BandInfo, Channel, Description};
pub use kept::{Ids, Keep, Kept, Overview};
pub use model::{Closure, Raster};
pub(crate) use nodata::Nodata;
pub use options::ReadOptions;
pub use scale::Scale;
pub(crate) use selection::{Run, Selection};
pub use values::Values;
