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

use crate::grid::{DisjointSets, Moves, ones};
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
    pub starts: Vec<u32>,
    pub cells: Vec<u64>,
    /// From 0, in the order of the tiles.
    pub labels: Vec<u32>,
    pub count: usize,
    /// Whether the caller chose the labels. Two that touch may then differ.
    pub are_given: bool,
}

impl Pieces {
    /// Two cells don't touch at a corner at which two `barriers` do. If the grid `wraps`, its last
    /// column lies next to its first.
    pub fn of(grid: &BitGrid, moves: Moves, barriers: Option<&BitGrid>, wraps: bool) -> Self {
        let (own_moves, barriers) = (moves, barriers.filter(|_| moves == Moves::Eight));
        // With barriers, the corners are looked at one by one afterwards.
        let moves = if barriers.is_some() { Moves::Four } else { moves };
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
        barriers.iter().for_each(|barriers| all.join_at_corners(grid, barriers, &mut sets));
        if wraps {
            all.join_at_the_seam(grid, own_moves, barriers, &mut sets);
        }
        let (numbers, count) = sets.into_numbers();
        all.labels.iter_mut().for_each(|label| *label = numbers[*label as usize]);
        Self { count, ..all }
    }

    /// With room for so many rows of tiles.
    pub fn empty(across: usize, room: usize) -> Self {
        let mut starts = memory::with_capacity(room * across + 1);
        starts.push(0);
        Self {
            tiles: [0, across],
            starts,
            cells: Vec::new(),
            labels: Vec::new(),
            count: 0,
            are_given: false,
        }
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
        self.cells[self.in_any_tile(tile)].iter().fold(0, |all, cells| all | cells)
    }

    /// Those of them that have this `label`.
    #[inline]
    pub fn cover_by(&self, tile: [usize; 2], label: u32) -> u64 {
        self.in_any_tile(tile)
            .filter(|&it| self.labels[it] == label)
            .fold(0, |all, it| all | self.cells[it])
    }

    #[inline]
    fn in_any_tile(&self, tile: [usize; 2]) -> Range<usize> {
        if tile[0] < self.tiles[0] && tile[1] < self.tiles[1] { self.in_tile(tile) } else { 0..0 }
    }

    /// The piece that holds a cell of the grid.
    pub fn at(&self, pos: Pos) -> Option<usize> {
        let bit = 1 << (pos.row % SIDE * SIDE + pos.col % SIDE);
        self.in_tile([pos.row / SIDE, pos.col / SIDE]).find(|&piece| self.cells[piece] & bit != 0)
    }

    /// Visits the pieces of earlier tiles that touch these `cells` of a tile.
    #[inline(always)]
    pub fn each_touched(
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

    /// Joins the cells that touch only at a corner, where a route could step between them.
    fn join_at_corners(&self, grid: &BitGrid, barriers: &BitGrid, sets: &mut DisjointSets) {
        // A word's cells, and those on their right.
        let pair = |words: &[u64], at: usize| {
            [words[at], words[at] >> 1 | words.get(at + 1).map_or(0, |it| it << 63)]
        };
        for (row, at) in
            (1..grid.rows()).flat_map(|row| (0..grid.stride()).map(move |at| (row, at)))
        {
            let [above, below] = [row - 1, row].map(|row| pair(grid.row(row), at));
            let [shut_above, shut_below] = [row - 1, row].map(|row| pair(barriers.row(row), at));
            for (upper, lower) in [(0, 1), (1, 0)] {
                let is_alone = above[upper] & below[lower] & !above[lower] & !below[upper];
                for col in ones(&[is_alone & !(shut_above[lower] & shut_below[upper])])
                    .map(|it| 64 * at + it)
                {
                    self.join([Pos::new(row - 1, col + upper), Pos::new(row, col + lower)], sets);
                }
            }
        }
    }

    fn join_at_the_seam(
        &self,
        grid: &BitGrid,
        moves: Moves,
        barriers: Option<&BitGrid>,
        sets: &mut DisjointSets,
    ) {
        let (reach, last) = (usize::from(moves == Moves::Eight), grid.cols() - 1);
        for row in 0..grid.rows() {
            for other in row.saturating_sub(reach)..grid.rows().min(row + reach + 1) {
                if !barriers
                    .is_some_and(|it| it.get(Pos::new(other, last)) && it.get(Pos::new(row, 0)))
                {
                    self.join([Pos::new(row, last), Pos::new(other, 0)], sets);
                }
            }
        }
    }

    /// Joins the labels of two cells, if both have one.
    fn join(&self, cells: [Pos; 2], sets: &mut DisjointSets) {
        if let [Some(one), Some(other)] = cells.map(|cell| self.at(cell)) {
            sets.join(self.labels[one], self.labels[other]);
        }
    }
}

/// The cells of a piece whose tile has this `corner`, in reading order.
#[inline(always)]
pub(super) fn cells_of(mut cells: u64, corner: Pos) -> impl Iterator<Item = Pos> + Clone {
    std::iter::from_fn(move || {
        let bit = (cells != 0).then(|| cells.trailing_zeros() as usize)?;
        cells &= cells - 1;
        Some(Pos::new(corner.row + bit / SIDE, corner.col + bit % SIDE))
    })
}

/// The eight tiles that lie in one word of the rows from `top`: their bytes, transposed.
#[inline]
pub(super) fn tiles_of(grid: &BitGrid, top: usize, word: usize) -> [u64; SIDE] {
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
pub(super) fn first_piece(tile: u64, moves: Moves) -> u64 {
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
