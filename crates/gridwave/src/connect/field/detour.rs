//! Distances round barriers, by breadth-first search from the sources' edges.

use super::Field;
use crate::BitGrid;
use crate::connect::day::Level;
use crate::connect::front::Front;
use crate::grid::Moves;

pub(in crate::connect) struct Detour {
    cols: usize,
    levels: Vec<u32>,
}

impl Detour {
    pub(in crate::connect) fn new(sources: &BitGrid, barriers: &BitGrid, moves: Moves) -> Self {
        let size = sources.size();
        let mut levels = vec![u32::NEVER; size.cells()];
        sources.iter().for_each(|source| levels[size.index(source)] = 0);
        let mut front =
            Front::new(sources, moves, |word| !(sources.words()[word] | barriers.words()[word]));
        front.start_along(sources);
        let mut day = 1;
        while front.advance(|cell| levels[cell] = day) {
            day += 1;
        }
        Self { cols: size.cols, levels }
    }
}

impl Field<u32> for Detour {
    fn rows(&self, visit: &mut dyn FnMut(usize, &[u32])) {
        self.levels
            .chunks_exact(self.cols)
            .enumerate()
            .for_each(|(row, levels)| visit(row, levels));
    }
}
