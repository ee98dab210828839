//! From a map's values to its sources and barriers, whatever file they came from.
//!
//! The caller lists `values` in its `options`. These become `rules` about the bit patterns of one
//! type of `sample`, by which the `classifier` turns rows of samples into a `Raster`.

mod classifier;
mod distinct;
pub(crate) mod limits;
mod model;
mod options;
mod rules;
pub(crate) mod sample;
mod values;

pub(crate) use classifier::Classifier;
pub use classifier::Progress;
pub use model::Raster;
pub use options::ReadOptions;
pub(crate) use values::Number;
pub use values::Values;
