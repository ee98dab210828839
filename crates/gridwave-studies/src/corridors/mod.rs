//! The least-cost routes and the corridors between a landscape's patches.

mod chart;
mod output;
mod report;
mod text;

pub use report::{Asked, Extra, Pairs, Report};
