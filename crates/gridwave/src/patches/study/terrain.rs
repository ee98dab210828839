//! What all the searches from single patches share: the map's costs, its steps and its patches.

use std::borrow::Cow;
use std::ops::Range;

use super::site::Site;
use crate::grid::{Size, ones};
use crate::patches::costs::{CostGrid, Stored};
use crate::patches::pieces::{self, Pieces, cells_of};
use crate::patches::steps::{Lengths, STEPS};
use crate::patches::tiles;
use crate::{BitGrid, Pos, memory};

pub(super) struct Terrain<'a> {
    pub size: Size,
    /// Halves of the steps.
    pub lengths: Lengths,
    wraps: bool,
    costs: Cow<'a, CostGrid>,
    closed: Option<&'a BitGrid>,
    pieces: &'a Pieces,
    /// In order: each id, with each tile that has any of its cells.
    by_patch: Vec<(u32, u32)>,
}

impl<'a> Terrain<'a> {
    pub fn of(site: &'a Site) -> Self {
        let Site { window, labels, .. } = site;
        let (size, pieces, lengths) = (labels.size, &labels.pieces, Lengths::of(window, 0.5));
        let (wraps, costs, closed) = (window.wraps(), site.costs(), site.closed.as_deref());
        let mut terrain =
            Self { size, lengths, wraps, costs, closed, pieces, by_patch: Vec::new() };
        let mut by_patch = memory::with_capacity(pieces.cells.len());
        for tile in 0..=tiles::find(size, size.pos(size.cells() - 1)).0 {
            by_patch.extend(terrain.pieces_in(tile).map(|(id, _)| (id, tile as u32)));
        }
        by_patch.sort_unstable();
        by_patch.dedup();
        terrain.by_patch = by_patch;
        terrain
    }

    pub fn tiles_of(&self, id: u32) -> impl Iterator<Item = usize> {
        let own = self.by_patch[self.by_patch.partition_point(|it| it.0 < id)..].iter();
        own.take_while(move |it| it.0 == id).map(|it| it.1 as usize)
    }

    /// The id and the cells of each piece of a patch in a tile.
    #[inline(always)]
    pub fn pieces_in(&self, tile: usize) -> impl Iterator<Item = (u32, impl Iterator<Item = Pos>)> {
        let [rows, cols] = tiles::extent(self.size, tile).map(|it| it.step_by(pieces::SIDE));
        let corners = rows.flat_map(move |row| cols.clone().map(move |col| Pos::new(row, col)));
        corners.flat_map(move |corner| {
            let own = self.pieces.in_tile([corner.row, corner.col].map(|it| it / pieces::SIDE));
            let own = own
                .map(move |it| (self.pieces.labels[it], cells_of(self.pieces.cells[it], corner)));
            own.filter(|it| it.0 != 0)
        })
    }

    pub fn id_at(&self, pos: Pos) -> u32 {
        self.pieces.at(pos).map_or(0, |piece| self.pieces.labels[piece])
    }

    /// The cell in a `row` and a `col` that may each be one off the map, which may go right round.
    #[inline(always)]
    pub fn cell(&self, row: usize, col: usize) -> Option<Pos> {
        let col = match col {
            usize::MAX if self.wraps => self.size.cols - 1,
            _ if self.wraps && col == self.size.cols => 0,
            _ => col,
        };
        Some(Pos::new(row, col)).filter(|&it| self.size.contains(it))
    }

    /// What a metre costs in a cell; infinite on a barrier.
    #[inline(always)]
    pub fn rate(&self, pos: Pos) -> f64 {
        let is_closed = self.closed.is_some_and(|it| it.get(pos));
        if is_closed { f64::INFINITY } else { self.costs.stored.cost(self.size.index(pos)) }
    }

    /// Brings those of a tile into the cache all together, which is far faster than row by row.
    #[inline(always)]
    pub fn fetch(&self, rows: &Range<usize>, cols: &Range<usize>) {
        let (first, last) = (cols.start.saturating_sub(1), cols.end.min(self.size.cols - 1));
        let cols = [first, (2 * first + last) / 3, (first + 2 * last) / 3, last];
        for row in rows.start.saturating_sub(1)..self.size.rows.min(rows.end + 1) {
            let start = row * self.size.cols;
            std::hint::black_box(match &self.costs.stored {
                Stored::Cells(costs) => {
                    cols.iter().fold(0, |all, col| all | costs[start + col].to_bits())
                }
                Stored::Classes { cells, .. } => {
                    u32::from(cells[start + first] | cells[start + last])
                }
            });
        }
    }

    /// Writes those of some cells of a row, from `start` on.
    #[inline(always)]
    pub fn read_rates(&self, start: Pos, rates: &mut [f64]) {
        let first = self.size.index(start);
        match &self.costs.stored {
            Stored::Cells(costs) => {
                rates.iter_mut().zip(&costs[first..]).for_each(|(it, &cost)| *it = cost.into())
            }
            Stored::Classes { cells, costs } => {
                rates
                    .iter_mut()
                    .zip(&cells[first..])
                    .for_each(|(it, &class)| *it = costs[usize::from(class)]);
            }
        }
        if let Some(closed) = self.closed {
            // A tile's row lies in one word.
            let word = closed.row(start.row)[start.col / 64] >> (start.col % 64)
                & ((1 << rates.len()) - 1);
            ones(&[word]).for_each(|at| rates[at] = f64::INFINITY);
        }
    }

    /// Each step that a route may take from a cell: where it leads, its length and its price.
    pub fn steps(&self, from: Pos) -> impl Iterator<Item = (Pos, f64, f64)> {
        let ends = STEPS.map(|(down, across)| {
            self.cell(from.row.wrapping_add_signed(down), from.col.wrapping_add_signed(across))
        });
        let places = ends.map(|to| self.size.index(to.unwrap_or(from)));
        let halves = self.lengths.from(from.row, self.size.index(from), places);
        ends.into_iter().zip(halves).filter_map(move |(to, half)| {
            let to = to?;
            let beside = [Pos::new(to.row, from.col), Pos::new(from.row, to.col)];
            let price =
                price([from, to].map(|it| self.rate(it)), beside.map(|it| self.rate(it)), half);
            price.is_finite().then_some((to, 2.0 * half, price))
        })
    }
}

/// Of a step that is twice `half` long, from the rates of its two cells and of the two `beside` it.
#[inline(always)]
pub(super) fn price([from, to]: [f64; 2], beside: [f64; 2], half: f64) -> f64 {
    let is_shut =
        (beside[0] == f64::INFINITY) & (beside[1] == f64::INFINITY) | (from + to == f64::INFINITY);
    if is_shut { f64::INFINITY } else { (from + to) * half }
}
