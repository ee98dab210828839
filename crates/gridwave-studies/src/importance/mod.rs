//! How well connected a landscape is, which of its patches and gaps matter, and what a loss would cost.

mod chart;
mod conefor;
mod loss;
mod output;
mod report;
mod text;

pub use conefor::Conefor;
pub use loss::{Loss, PatchLoss};
pub use report::{Asked, Report};
