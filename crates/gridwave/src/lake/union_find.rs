//! Label the ponds, let melted ice take the label of the pond that melted it, and merge ponds as
//! they touch. The sets are then exactly the ponds of the day, so the swans meet when theirs are
//! one.
//!
//! ```text
//! lake     L X X X X . X L
//! day 0    a X X X X b X c    {a} {b} {c}
//! day 1    a a X X b b b c    {a} {b c}
//! day 2    a a a b b b b c    {a b c}
//! ```
//!
//! It stays small because a cell is one 32-bit label, a queue holds only one day's shore, and the
//! labelling uses a queue instead of recursion.

use std::collections::VecDeque;

use gridwave_base::memory;

use super::Lake;
use crate::Pos;
use crate::grid::{DisjointSets, Moves, Size};

const ICE: u32 = u32::MAX;

struct Ponds {
    size: Size,
    /// Each cell's pond, or `ICE`.
    labels: Vec<u32>,
    merged: DisjointSets,
}

pub(super) fn meeting_day(lake: &Lake) -> u32 {
    let bytes = size_of::<u32>() as u64 * lake.water().size().cells() as u64;
    memory::foresee(bytes, || "a label for each cell".into(), "use the fast method");
    let (mut ponds, mut shore) = Ponds::label(lake);
    let [swan, mate] = lake.swans().map(|swan| ponds.at(swan));
    let mut day = 0;
    while ponds.merged.root(swan) != ponds.merged.root(mate) {
        shore = ponds.melt(&shore);
        day += 1;
    }
    day
}

impl Ponds {
    /// The ponds of day 0, and their cells that touch ice.
    fn label(lake: &Lake) -> (Self, Vec<Pos>) {
        let (water, size) = (lake.water(), lake.water().size());
        let mut ponds =
            Self { size, labels: vec![ICE; size.cells()], merged: DisjointSets::new(0) };
        let (mut shore, mut queue) = (Vec::new(), VecDeque::new());
        for spring in water.iter() {
            if ponds.at(spring) != ICE {
                continue;
            }
            let pond = ponds.merged.add();
            ponds.labels[size.index(spring)] = pond;
            queue.push_back(spring);
            while let Some(here) = queue.pop_front() {
                let mut touches_ice = false;
                for next in size.neighbours(here, Moves::Four) {
                    if !water.get(next) {
                        touches_ice = true;
                    } else if ponds.at(next) == ICE {
                        ponds.labels[size.index(next)] = pond;
                        queue.push_back(next);
                    }
                }
                if touches_ice {
                    shore.push(here);
                }
            }
        }
        (ponds, shore)
    }

    /// Melts the ice next to the shore, and returns it as the new shore.
    fn melt(&mut self, shore: &[Pos]) -> Vec<Pos> {
        let mut melted = Vec::new();
        for &here in shore {
            for next in self.size.neighbours(here, Moves::Four) {
                if self.at(next) == ICE {
                    self.labels[self.size.index(next)] = self.at(here);
                    self.merge_around(next);
                    melted.push(next);
                }
            }
        }
        melted
    }

    fn merge_around(&mut self, here: Pos) {
        for next in self.size.neighbours(here, Moves::Four) {
            if self.at(next) != ICE {
                self.merged.join(self.at(here), self.at(next));
            }
        }
    }

    fn at(&self, pos: Pos) -> u32 {
        self.labels[self.size.index(pos)]
    }
}
