//! Which cells are next to each other.

use crate::Pos;

/// Which cells count as neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moves {
    Four,
    Eight,
}

impl Moves {
    /// The steps as rows down and columns right, in the order that breaks ties.
    #[inline]
    pub fn steps(self) -> &'static [(isize, isize)] {
        const STEPS: [(isize, isize); 8] =
            [(-1, 0), (0, -1), (0, 1), (1, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)];
        match self {
            Self::Four => &STEPS[..4],
            Self::Eight => &STEPS,
        }
    }

    /// The fewest steps between two cells when nothing is in the way.
    #[inline]
    pub fn distance(self, a: Pos, b: Pos) -> usize {
        let (down, across) = (a.row.abs_diff(b.row), a.col.abs_diff(b.col));
        match self {
            Self::Four => down + across,
            Self::Eight => down.max(across),
        }
    }
}
