//! How distance is measured.

use crate::grid::Moves;
use crate::named;

/// How growth and routes move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Metric {
    /// Up, down, left and right.
    #[default]
    Manhattan,
    /// To all eight neighbours, also between two barriers that touch at a corner.
    Chebyshev,
    /// A gap opens at its exact straight-line distance from a source, and routes step to all eight
    /// neighbours. It allows no barriers.
    Euclidean,
}

named!(Metric, "metric", {
    Manhattan => "manhattan", Chebyshev => "chebyshev", Euclidean => "euclidean",
});

impl Metric {
    pub(super) fn moves(self) -> Moves {
        if self == Self::Manhattan { Moves::Four } else { Moves::Eight }
    }
}
