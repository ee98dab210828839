//! Where a program takes the swans to be, and how it knows that one has reached the other.

use super::thaw::Pond;
use crate::spreading::Spot;

#[derive(Clone, Copy)]
pub enum Lookout {
    Right,
    Tests(fn(Spot, Spot) -> bool),
    /// This swan's place is never stored, so it stays at the first cell.
    Forgets(usize),
    /// A first swan on such a spot is taken for none yet, so the second is stored in its place.
    Overwrites(fn(usize, usize) -> bool),
    /// The same, and the place that is left unset is no cell.
    Loses(fn(usize, usize) -> bool),
}

impl Lookout {
    pub fn mislead(self, pond: &mut Pond) {
        let first = pond.swans[0].min(pond.swans[1]);
        let (row, col) = (first / pond.size.1, first % pond.size.1);
        match self {
            Self::Tests(is_goal) => pond.is_goal = is_goal,
            Self::Forgets(swan) => pond.swans[swan] = 0,
            Self::Overwrites(looks_unset) if looks_unset(row, col) => {
                pond.swans = pond.swans.map(|swan| if swan == first { 0 } else { swan });
            }
            Self::Loses(looks_unset) if looks_unset(row, col) => pond.is_goal = |_, _| false,
            Self::Right | Self::Overwrites(_) | Self::Loses(_) => {}
        }
    }
}
