//! What all the searches from single patches share, and the tiles that each makes of it.

use std::borrow::Cow;

use super::site::Site;
use crate::grid::{Size, ones};
use crate::patches::costs::{CostGrid, Stored};
use crate::patches::pieces::{self, Pieces, cells_of};
use crate::patches::steps::{Lengths, STEPS};
use crate::patches::surface::{AREA, SIDE, Tiling};
use crate::{BitGrid, Pos, memory};

/// A cell as a search holds it. Its neighbours' come in the same few lines of the cache.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub(super) struct Cell {
    /// Of the best route so far.
    pub cost: f64,
    /// What a metre costs here; infinite on a barrier.
    pub rate: f32,
    /// Its patch's id, and the two flags.
    pub marks: u32,
}

impl Cell {
    /// What a route through it costs at the `next` cell, which is twice `half` away.
    #[inline(always)]
    pub fn through(self, next: &Self, half: f64) -> f64 {
        self.cost + (f64::from(self.rate) + f64::from(next.rate)) * half
    }
}

/// Not all of its steps are allowed, or stay in its tile.
pub(super) const ODD: u32 = 1 << 31;
/// Its neighbours have not been offered its cost yet.
pub(super) const WAITING: u32 = 1 << 30;
pub(super) const PATCH: u32 = WAITING - 1;

const OFF_THE_MAP: Cell = Cell { cost: f64::INFINITY, rate: f32::INFINITY, marks: ODD };

pub(super) struct Terrain<'a> {
    pub size: Size,
    /// Halves of the steps.
    pub lengths: Lengths,
    /// In a cost of 1.
    pub ticks: f64,
    wraps: bool,
    costs: Cow<'a, CostGrid>,
    closed: Option<&'a BitGrid>,
    pieces: &'a Pieces,
    /// The id, the corner and the cells of each piece, in order of id.
    by_patch: Vec<(u32, [u32; 2], u64)>,
}

impl<'a> Terrain<'a> {
    pub fn of(site: &'a Site) -> Self {
        let (window, costs, pieces) = (&site.window, site.costs(), &site.labels.pieces);
        let mut by_patch = memory::with_capacity(pieces.cells.len());
        for tile in
            (0..pieces.tiles[0]).flat_map(|row| (0..pieces.tiles[1]).map(move |col| [row, col]))
        {
            let corner = tile.map(|it| (it * pieces::SIDE) as u32);
            by_patch.extend(
                pieces.in_tile(tile).map(|it| (pieces.labels[it], corner, pieces.cells[it])),
            );
        }
        by_patch.sort_unstable();
        Self {
            size: site.labels.size,
            lengths: Lengths::of(window, 0.5),
            ticks: 1.0 / (window.span_of_steps()[0] * costs.cheap()),
            wraps: window.wraps(),
            closed: site.closed.as_deref(),
            costs,
            pieces,
            by_patch,
        }
    }

    pub fn cells_of(&self, id: u32) -> impl Iterator<Item = Pos> {
        let own = self.by_patch[self.by_patch.partition_point(|it| it.0 < id)..].iter();
        own.take_while(move |it| it.0 == id).flat_map(|&(_, [row, col], cells)| {
            cells_of(cells, Pos::new(row as usize, col as usize))
        })
    }

    /// Where each step from a cell leads, if it is allowed, and half of its length.
    pub fn steps(&self, from: Pos) -> [Option<(Pos, f64)>; 8] {
        let Size { rows, cols } = self.size;
        let is_closed = |row, col| self.closed.is_some_and(|it| it.get(Pos::new(row, col)));
        let ends = STEPS.map(|(down, across)| {
            let col = match from.col.wrapping_add_signed(across) {
                col if self.wraps && col >= cols => {
                    if col == cols {
                        0
                    } else {
                        cols - 1
                    }
                }
                col => col,
            };
            let row = from.row.wrapping_add_signed(down);
            let is_shut = || is_closed(row, from.col) && is_closed(from.row, col);
            (row < rows && col < cols && !is_shut()).then_some(Pos::new(row, col))
        });
        let places = ends.map(|to| self.size.index(to.unwrap_or(from)));
        let halves = self.lengths.from(from.row, self.size.index(from), places);
        std::array::from_fn(|step| Some((ends[step]?, halves[step])))
    }

    /// Adds the cells of a tile, which no route has reached.
    pub fn add_tile(&self, tile: usize, cells: &mut Vec<Cell>) {
        let ([rows, cols], first) = (Tiling(self.size).cells(tile), cells.len());
        let open = |rate: f32| Cell { cost: f64::INFINITY, rate, marks: 0 };
        memory::reserve(cells, AREA);
        for row in rows.clone() {
            let (start, span) =
                (cells.len(), row * self.size.cols + cols.start..row * self.size.cols + cols.end);
            match &self.costs.stored {
                Stored::Cells(costs) => cells.extend(costs[span].iter().map(|&it| open(it))),
                Stored::Classes { cells: classes, costs } => {
                    cells.extend(
                        classes[span].iter().map(|&it| open(costs[usize::from(it)] as f32)),
                    );
                }
            }
            let own = &mut cells[start..];
            (own[0].marks, own[cols.len() - 1].marks) = (ODD, ODD);
            if row == rows.start || row + 1 == rows.end {
                own.iter_mut().for_each(|cell| cell.marks = ODD);
            }
            cells.resize(start + SIDE, OFF_THE_MAP);
        }
        cells.resize(first + AREA, OFF_THE_MAP);

        let cells = &mut cells[first..];
        let place = |pos: Pos| (pos.row - rows.start) * SIDE + pos.col - cols.start;
        for (top, left) in rows
            .clone()
            .step_by(pieces::SIDE)
            .flat_map(|top| cols.clone().step_by(pieces::SIDE).map(move |left| (top, left)))
        {
            for piece in self.pieces.in_tile([top, left].map(|it| it / pieces::SIDE)) {
                let own = cells_of(self.pieces.cells[piece], Pos::new(top, left));
                own.for_each(|pos| cells[place(pos)].marks |= self.pieces.labels[piece]);
            }
        }
        let Some(closed) = self.closed else { return };
        for row in rows.clone() {
            let words = &closed.row(row)[cols.start / 64..cols.end.div_ceil(64)];
            for col in
                ones(words).map(|it| it + cols.start / 64 * 64).filter(|it| cols.contains(it))
            {
                let at = place(Pos::new(row, col));
                cells[at].rate = f32::INFINITY;
                // A step between two barriers starts above or below one of them.
                for beside in [at.wrapping_sub(SIDE), at + SIDE] {
                    cells.get_mut(beside).into_iter().for_each(|cell| cell.marks |= ODD);
                }
            }
        }
    }
}
