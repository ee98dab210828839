//! The day on which each cell opens, a row at a time.

mod chamfer;
mod euclidean;
mod geodesic;
mod transform;

pub(super) use chamfer::Chamfer;
pub(super) use euclidean::Euclidean;
pub(super) use geodesic::Geodesic;
pub(super) use transform::DistanceTransform;
