//! The network of a landscape's patches, as text, JSON, layers and a picture.

mod chart;
mod json;
mod layers;
mod report;
mod text;

pub use report::Report;
