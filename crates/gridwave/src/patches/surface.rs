//! A number for each cell of a map, in tiles. A tile that has none takes no memory.

use std::ops::Range;

use crate::grid::Size;
use crate::{Pos, memory, parallel};

/// A tile's side: a multiple of that of a piece, and no power of two, which would crowd the cache.
pub(super) const SIDE: usize = if cfg!(test) { 8 } else { 104 };
pub(super) const AREA: usize = SIDE * SIDE;

/// Costs on a map. A cell that has none is infinite.
#[derive(Clone, Debug, PartialEq)]
pub struct Surface {
    size: Size,
    /// In reading order. Each is empty, or has its own cells in reading order.
    pub tiles: Vec<Vec<f32>>,
}

/// How a map is cut into tiles.
#[derive(Clone, Copy)]
pub(super) struct Tiling(pub Size);

impl Tiling {
    pub fn count(self) -> usize {
        self.0.rows.div_ceil(SIDE) * self.0.cols.div_ceil(SIDE)
    }

    /// A cell's tile, and its place in that.
    #[inline(always)]
    pub fn find(self, Pos { row, col }: Pos) -> (usize, usize) {
        (row / SIDE * self.0.cols.div_ceil(SIDE) + col / SIDE, row % SIDE * SIDE + col % SIDE)
    }

    /// The rows and the columns of the map that a tile has.
    pub fn cells(self, tile: usize) -> [Range<usize>; 2] {
        let across = self.0.cols.div_ceil(SIDE);
        let span = |at: usize, end: usize| at * SIDE..end.min((at + 1) * SIDE);
        [span(tile / across, self.0.rows), span(tile % across, self.0.cols)]
    }
}

impl Surface {
    pub(super) fn empty(size: Size) -> Self {
        Self { size, tiles: memory::filled(Vec::new(), Tiling(size).count()) }
    }

    /// From the cost of each place in reading order.
    pub(super) fn from_fn(size: Size, cost: impl Fn(usize) -> f32 + Sync) -> Self {
        let (mut surface, threads) = (Self::empty(size), parallel::threads_for(4 * size.cells()));
        parallel::each(threads, surface.tiles.iter_mut().enumerate(), |(tile, costs)| {
            let [rows, cols] = Tiling(size).cells(tile);
            *costs = memory::filled(f32::INFINITY, AREA);
            for (row, costs) in rows.zip(costs.chunks_mut(SIDE)) {
                cols.clone().zip(costs).for_each(|(col, it)| *it = cost(row * size.cols + col));
            }
        });
        surface
    }

    /// Takes those `costs` of a tile that are less than its own.
    pub fn lower(&mut self, tile: usize, costs: Vec<f32>) {
        match &mut self.tiles[tile] {
            own if own.is_empty() => *own = costs,
            own => own.iter_mut().zip(costs).for_each(|(own, cost)| *own = own.min(cost)),
        }
    }

    /// Writes the costs of one row.
    pub fn read_row(&self, row: usize, costs: &mut [f32]) {
        let (first, place) = Tiling(self.size).find(Pos::new(row, 0));
        for (costs, tile) in costs.chunks_mut(SIDE).zip(&self.tiles[first..]) {
            match tile.get(place..place + costs.len()) {
                Some(own) => costs.copy_from_slice(own),
                None => costs.fill(f32::INFINITY),
            }
        }
    }
}
