//! Labelling the pieces of a grid: its islands, or its parts of an iceberg.

use std::collections::VecDeque;

use gridwave_base::text::Table;

use super::moves::{Met, Moves, Walk};

/// Pieces count from 1, in the reading order of their first cells.
pub struct Pieces {
    labels: Vec<u32>,
    /// Each one's first cell, and its number of cells.
    found: Vec<(usize, usize)>,
}

impl Pieces {
    /// The pieces that `walk` joins, of the cells that are members. Each is among `cells`.
    pub fn find(
        walk: Walk,
        cells: impl IntoIterator<Item = usize>,
        is_member: impl Fn(usize) -> bool,
    ) -> Self {
        let (mut labels, mut found, mut queue) =
            (vec![0; walk.area()], Vec::new(), VecDeque::new());
        for first in cells.into_iter().filter(|&cell| is_member(cell)) {
            if labels[walk.mark(first)] != 0 {
                continue;
            }
            let Some(spot) = walk.source(first) else { continue };
            let (label, mut size) = (found.len() as u32 + 1, 1);
            labels[walk.mark(first)] = label;
            queue.push_back(spot);
            while let Some(from) = walk.take(&mut queue) {
                walk.around(from, |to, cell| match &mut labels[walk.mark(cell)] {
                    1.. => Met::Seen,
                    _ if !is_member(cell) => Met::Wall,
                    unlabelled => {
                        (*unlabelled, size) = (label, size + 1);
                        queue.push_back(to);
                        Met::New
                    }
                });
            }
            found.push((first, size));
        }
        Self { labels, found }
    }

    /// Of the cells that are not token 0, joined by their sides.
    pub fn of_cells(size: (usize, usize), cells: &[u8]) -> Self {
        Self::find(Moves::RIGHT.on(size), 0..cells.len(), |cell| cells[cell] != 0)
    }

    pub fn of(table: &Table) -> Self {
        Self::of_cells((table.rows, table.cols), &table.cells)
    }

    pub fn count(&self) -> u32 {
        self.found.len() as u32
    }

    /// 0 for a cell that is in none.
    pub fn at(&self, cell: usize) -> u32 {
        self.labels[cell]
    }

    pub fn first_cells(&self) -> impl Iterator<Item = usize> {
        self.found.iter().map(|&(first, _)| first)
    }

    pub fn size(&self, piece: u32) -> usize {
        self.found[piece as usize - 1].1
    }
}
