//! Connected-component labelling, 64 cells at a time.
//!
//! The map is cut into *tiles* of 8×8 cells, each of which is one word. A flood within the word
//! splits a tile into *pieces*, and union-find joins the pieces that touch over a tile's edge. So a
//! label is kept for each piece, and not for each cell.
//!
//! ```text
//! a a . . | . c c .      Two tiles, drawn as 4×4, with four pieces.
//! . a . b | c c . .      b and c touch, so they get one label.
//! . . . b | . . . d
//! ```

use std::convert::Infallible;
use std::ops::Range;

use crate::grid::{DisjointSets, Moves};
use crate::{BitGrid, Pos, memory, parallel};

/// The cell in a tile's row `r` and column `c` is bit `8r + c`.
pub(super) const SIDE: usize = 8;
pub(super) const LEFT: u64 = 0x0101_0101_0101_0101;
pub(super) const RIGHT: u64 = LEFT << 7;

/// A thread labels about so many tiles at a time.
const BAND_TILES: usize = if cfg!(test) { 12 } else { 1 << 15 };

#[derive(Clone)]
pub(super) struct Pieces {
    /// The rows and columns of tiles.
    pub tiles: [usize; 2],
    /// For each tile, and for one more, its first piece.
    starts: Vec<u32>,
    pub cells: Vec<u64>,
    /// From 0, in the order of the tiles.
    pub labels: Vec<u32>,
    pub count: usize,
}

impl Pieces {
    /// If the grid `wraps`, its last column lies next to its first.
    pub fn of(grid: &BitGrid, moves: Moves, wraps: bool) -> Self {
        let [down, across] = [grid.rows(), grid.cols()].map(|it| it.div_ceil(SIDE));
        let height = BAND_TILES.div_ceil(across);
        let mut all = Self::empty(across, down);
        let mut sets = DisjointSets::new(0);
        let threads = parallel::threads_for(SIDE * down * across);
        let Ok(_) = parallel::in_turns(
            threads,
            down.div_ceil(height),
            (&mut all, &mut sets),
            |_: &mut (), band, turn| {
                let band = Self::of_band(grid, band * height..down.min((band + 1) * height), moves);
                turn.wait().into_iter().for_each(|(all, sets)| all.append(&band, moves, sets));
                Ok::<_, Infallible>(())
            },
        );
        if wraps {
            all.join_at_the_seam(grid, moves, &mut sets);
        }
        let (numbers, count) = sets.into_numbers();
        all.labels.iter_mut().for_each(|label| *label = numbers[*label as usize]);
        Self { count, ..all }
    }

    /// With room for so many rows of tiles.
    fn empty(across: usize, room: usize) -> Self {
        let mut starts = memory::with_capacity(room * across + 1);
        starts.push(0);
        Self { tiles: [0, across], starts, cells: Vec::new(), labels: Vec::new(), count: 0 }
    }

    /// Some rows of tiles, as if they were all.
    fn of_band(grid: &BitGrid, rows: Range<usize>, moves: Moves) -> Self {
        let across = grid.cols().div_ceil(SIDE);
        let (mut band, mut sets) = (Self::empty(across, rows.len()), DisjointSets::new(0));
        for (row, top) in rows.map(|row| row * SIDE).enumerate() {
            band.tiles[0] += 1;
            for word in 0..grid.stride() {
                for (col, mut rest) in (word * SIDE..across).zip(tiles_of(grid, top, word)) {
                    while rest != 0 {
                        let cells = first_piece(rest, moves);
                        rest ^= cells;
                        memory::push(&mut band.cells, cells);
                        let mut root = sets.add();
                        band.each_touched([row, col], cells, moves, |other| {
                            root = sets.join(root, other as u32)
                        });
                    }
                    band.starts.push(band.cells.len() as u32);
                }
            }
        }
        (band.labels, band.count) = sets.into_numbers();
        band
    }

    /// Adds a band below, whose labels become members of the `sets`.
    fn append(&mut self, band: &Self, moves: Moves, sets: &mut DisjointSets) {
        let (row, first_piece, first_label) =
            (self.tiles[0], self.cells.len() as u32, self.count as u32);
        memory::reserve(&mut self.cells, band.cells.len());
        memory::reserve(&mut self.labels, band.labels.len());
        self.cells.extend(&band.cells);
        self.labels.extend(band.labels.iter().map(|label| first_label + label));
        self.starts.extend(band.starts[1..].iter().map(|start| first_piece + start));
        (self.tiles[0], self.count) = (row + band.tiles[0], self.count + band.count);
        sets.extend(band.count);
        for tile in (0..self.tiles[1]).map(|col| [row, col]) {
            for piece in self.in_tile(tile) {
                let join = |other: usize| _ = sets.join(self.labels[piece], self.labels[other]);
                self.each_touched(tile, self.cells[piece], moves, join);
            }
        }
    }

    #[inline]
    pub fn in_tile(&self, [row, col]: [usize; 2]) -> Range<usize> {
        let tile = row * self.tiles[1] + col;
        self.starts[tile] as usize..self.starts[tile + 1] as usize
    }

    /// All the cells of a tile; none off the grid.
    #[inline]
    pub fn cover(&self, tile: [usize; 2]) -> u64 {
        let is_on_grid = tile[0] < self.tiles[0] && tile[1] < self.tiles[1];
        let pieces = if is_on_grid { &self.cells[self.in_tile(tile)] } else { &[] };
        pieces.iter().fold(0, |all, cells| all | cells)
    }

    /// The piece that holds a cell of the grid.
    pub fn at(&self, pos: Pos) -> Option<usize> {
        let bit = 1 << (pos.row % SIDE * SIDE + pos.col % SIDE);
        self.in_tile([pos.row / SIDE, pos.col / SIDE]).find(|&piece| self.cells[piece] & bit != 0)
    }

    /// Visits the pieces of earlier tiles that touch these `cells` of a tile.
    #[inline(always)]
    fn each_touched(
        &self,
        [row, col]: [usize; 2],
        cells: u64,
        moves: Moves,
        mut visit: impl FnMut(usize),
    ) {
        let mut look = |tile: [usize; 2], touched: u64| {
            if touched != 0 && tile[0] <= row && tile[1] < self.tiles[1] {
                self.in_tile(tile).filter(|&it| self.cells[it] & touched != 0).for_each(&mut visit);
            }
        };
        let (above, before) = (row.wrapping_sub(1), col.wrapping_sub(1));
        let (leftwards, upwards) = ((cells & LEFT) << 7, cells << 56);
        if moves == Moves::Eight {
            look([row, before], up_and_down(leftwards));
            look([above, col], sideways(upwards));
            look([above, before], cells << 63);
            look([above, col + 1], cells >> 7 << 63 >> 7);
        } else {
            look([row, before], leftwards);
            look([above, col], upwards);
        }
    }

    fn join_at_the_seam(&self, grid: &BitGrid, moves: Moves, sets: &mut DisjointSets) {
        let reach = usize::from(moves == Moves::Eight);
        for row in 0..grid.rows() {
            let Some(last) = self.at(Pos::new(row, grid.cols() - 1)) else { continue };
            let near = row.saturating_sub(reach)..grid.rows().min(row + reach + 1);
            for first in near.filter_map(|row| self.at(Pos::new(row, 0))) {
                sets.join(self.labels[last], self.labels[first]);
            }
        }
    }
}

/// The cells of a piece whose tile has this `corner`, in reading order.
#[inline(always)]
pub(super) fn cells_of(mut cells: u64, corner: Pos) -> impl Iterator<Item = Pos> {
    std::iter::from_fn(move || {
        let bit = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(Pos::new(corner.row + bit / SIDE, corner.col + bit % SIDE))
    })
}

/// The eight tiles that lie in one word of the rows from `top`: their bytes, transposed.
#[inline]
fn tiles_of(grid: &BitGrid, top: usize, word: usize) -> [u64; SIDE] {
    let mut words = [0; SIDE];
    for (bits, row) in words.iter_mut().zip(top..grid.rows()) {
        *bits = grid.words()[row * grid.stride() + word];
    }
    for (side, low) in [(4, 0xffff_ffff), (2, 0xffff_0000_ffff), (1, 0x00ff_00ff_00ff_00ff)] {
        for upper in (0..SIDE).filter(|upper| upper & side == 0) {
            let differ = (words[upper] >> (8 * side) ^ words[upper + side]) & low;
            words[upper] ^= differ << (8 * side);
            words[upper + side] ^= differ;
        }
    }
    words
}

/// The cells that are linked to the first of a `tile`.
#[inline]
fn first_piece(tile: u64, moves: Moves) -> u64 {
    let mut piece = if tile == u64::MAX { tile } else { tile & tile.wrapping_neg() };
    loop {
        let grown = match moves {
            Moves::Four => up_and_down(sideways(piece) & tile) & tile,
            Moves::Eight => up_and_down(sideways(piece)) & tile,
        };
        if grown == piece || grown == tile {
            return grown;
        }
        piece = grown;
    }
}

#[inline(always)]
fn sideways(cells: u64) -> u64 {
    cells | cells << 1 & !LEFT | cells >> 1 & !RIGHT
}

#[inline(always)]
fn up_and_down(cells: u64) -> u64 {
    cells | cells << 8 | cells >> 8
}
