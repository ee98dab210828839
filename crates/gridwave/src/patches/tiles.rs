//! A number for each cell of a map, in square tiles. Only the tiles that have any take memory.

use std::ops::Range;

use crate::grid::Size;
use crate::{Pos, memory, parallel};

/// A tile's side: a multiple of that of a piece. A few tiles fit in the fastest cache.
pub(super) const SIDE: usize = if cfg!(test) { 8 } else { 32 };
pub(super) const AREA: usize = SIDE * SIDE;

const NOT_HELD: u32 = u32::MAX;

/// Tiles are numbered in reading order, and each has its own cells in reading order.
#[derive(Clone, Debug)]
pub struct Tiles<T> {
    size: Size,
    /// For each tile, its place among those that are held.
    slots: Vec<u32>,
    held: Vec<usize>,
    cells: Vec<T>,
}

/// Costs on a map. A cell that has none is infinite.
pub type Surface = Tiles<f32>;

impl<T: Copy + From<f32> + Send> Tiles<T> {
    pub(super) fn empty(size: Size) -> Self {
        let slots = memory::filled(NOT_HELD, size.rows.div_ceil(SIDE) * size.cols.div_ceil(SIDE));
        Self { size, slots, held: Vec::new(), cells: Vec::new() }
    }

    /// With every tile. `fill` is given each one's number and its cells, which are infinite.
    pub(super) fn full(size: Size, fill: impl Fn(usize, &mut [T]) + Sync) -> Self
    where
        T: zerocopy::FromZeros,
    {
        let count = Self::empty(size).count();
        let (mut cells, threads) =
            (memory::zeros(count * AREA), parallel::threads_for(4 * size.cells()));
        parallel::each(threads, cells.chunks_mut(64 * AREA).enumerate(), |(batch, cells)| {
            for (tile, cells) in (64 * batch..).zip(cells.chunks_mut(AREA)) {
                cells.fill(f32::INFINITY.into());
                fill(tile, cells);
            }
        });
        Self { size, slots: (0..count as u32).collect(), held: (0..count).collect(), cells }
    }

    /// How many tiles the map has.
    pub(super) fn count(&self) -> usize {
        self.slots.len()
    }

    pub(super) fn clear(&mut self) {
        self.held.drain(..).for_each(|tile| self.slots[tile] = NOT_HELD);
        self.cells.clear();
    }

    /// Each tile that is held, with its number.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (usize, &[T])> {
        self.held.iter().copied().zip(self.cells.chunks_exact(AREA))
    }

    #[inline(always)]
    pub(super) fn tile(&self, tile: usize) -> Option<&[T; AREA]> {
        self.cells.as_chunks().0.get(self.slots[tile] as usize)
    }

    /// A tile that was not held has only infinite cells.
    pub(super) fn tile_mut(&mut self, tile: usize) -> &mut [T; AREA] {
        if self.slots[tile] == NOT_HELD {
            self.slots[tile] = self.held.len() as u32;
            memory::push(&mut self.held, tile);
            memory::reserve(&mut self.cells, AREA);
            self.cells.resize(self.cells.len() + AREA, f32::INFINITY.into());
        }
        &mut self.cells.as_chunks_mut().0[self.slots[tile] as usize]
    }

    #[inline(always)]
    pub(super) fn get(&self, pos: Pos) -> T {
        let (tile, place) = find(self.size, pos);
        self.tile(tile).map_or(f32::INFINITY.into(), |cells| cells[place])
    }

    /// The same tiles, with other numbers.
    pub(super) fn map<U>(&self, change: impl Fn(T) -> U) -> Tiles<U> {
        let mut cells = memory::with_capacity(self.cells.len());
        cells.extend(self.cells.iter().map(|&it| change(it)));
        Tiles {
            size: self.size,
            slots: memory::copy(&self.slots),
            held: memory::copy(&self.held),
            cells,
        }
    }
}

impl Surface {
    /// Takes those `costs` of a tile that are less than its own.
    pub fn lower(&mut self, tile: usize, costs: &[f32]) {
        self.tile_mut(tile).iter_mut().zip(costs).for_each(|(own, &cost)| *own = own.min(cost));
    }

    /// Writes the costs of one row.
    pub fn read_row(&self, row: usize, costs: &mut [f32]) {
        let (first, place) = find(self.size, Pos::new(row, 0));
        for (tile, costs) in (first..).zip(costs.chunks_mut(SIDE)) {
            match self.tile(tile) {
                Some(own) => costs.copy_from_slice(&own[place..place + costs.len()]),
                None => costs.fill(f32::INFINITY),
            }
        }
    }
}

/// A cell's tile on a map of this size, and its place in that.
#[inline(always)]
pub(super) fn find(size: Size, Pos { row, col }: Pos) -> (usize, usize) {
    (row / SIDE * size.cols.div_ceil(SIDE) + col / SIDE, row % SIDE * SIDE + col % SIDE)
}

/// The rows and the columns of the map that a tile has.
pub(super) fn extent(size: Size, tile: usize) -> [Range<usize>; 2] {
    let across = size.cols.div_ceil(SIDE);
    let span = |at: usize, end: usize| at * SIDE..end.min((at + 1) * SIDE);
    [span(tile / across, size.rows), span(tile % across, size.cols)]
}
