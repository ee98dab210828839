//! Patches that the caller chooses, such as reserves: two may touch, and one may have several parts.

use super::labels::Labels;
use super::pieces::{Pieces, SIDE, first_piece, tiles_of};
use crate::grid::{DisjointSets, Moves, Size};
use crate::{BitGrid, Error, memory};

impl Labels {
    /// From each cell's id in reading order, or 0 for none. Ids count from 1, and each up to the
    /// greatest takes a few words of memory.
    ///
    /// ```
    /// use gridwave::BitGrid;
    /// use gridwave::patches::{Labels, Landscape};
    ///
    /// let mut landscape = Landscape::new(BitGrid::new(1, 5)?);
    /// landscape.patches = Some(Labels::of_ids(1, 5, &[2, 1, 0, 0, 2])?);
    /// assert_eq!(landscape.network()?.patches[1].cells, 2);
    /// # Ok::<(), gridwave::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the ids are not `rows` times `cols`, or if memory runs out.
    pub fn of_ids(rows: usize, cols: usize, ids: &[u32]) -> Result<Self, Error> {
        let size = Size::new(rows, cols, BitGrid::MAX_CELLS)?;
        if ids.len() != size.cells() {
            return Err(Error::WrongCellCount { rows, cols, cells: ids.len() });
        }
        memory::recovering(|| {
            let mut pieces =
                Pieces::by_tile([rows, cols].map(|it| it.div_ceil(SIDE)), |tile, found| {
                    let [top, left] = tile.map(|it| it * SIDE);
                    for row in top..rows.min(top + SIDE) {
                        let own = &ids[row * cols..][left..cols.min(left + SIDE)];
                        for (bit, &id) in (row % SIDE * SIDE..).zip(own).filter(|it| *it.1 != 0) {
                            add(found, 1 << bit, id);
                        }
                    }
                });
            pieces.count = pieces.labels.iter().fold(0, |last, &id| last.max(id as usize));
            Self { size, pieces }
        })
    }

    /// The same patches without the `lost` cells. Where those cut one apart, each side but the largest
    /// gets a new id, after all the others. Parts that were apart already stay together.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn cut(&self, lost: &BitGrid) -> Result<Self, Error> {
        memory::recovering(|| {
            let (own, mut left) = (&self.pieces, self.pieces.without(Some(lost)));
            left.labels.iter_mut().for_each(|label| *label += 1);
            let (wholes, mut sides) = (own.parts(), left.parts());
            // For each side: the part that it was of, its patch, and how many cells it has.
            let mut known = memory::filled((0, 0, 0), sides.count);
            for tile in own.each_tile() {
                for piece in sides.in_tile(tile) {
                    let (cells, side) =
                        (sides.cells[piece], &mut known[sides.labels[piece] as usize]);
                    let [whole, id] = [&wholes, own].map(|all| {
                        all.labels[all
                            .in_tile(tile)
                            .find(|&it| all.cells[it] & cells != 0)
                            .expect("it was there")]
                    });
                    *side = (whole as usize, id, side.2 + u64::from(cells.count_ones()));
                }
            }
            let mut largest = memory::filled((0, 0), wholes.count);
            known.iter().enumerate().for_each(|(side, &(whole, _, cells))| {
                largest[whole] = largest[whole].max((cells, side))
            });
            sides.count = own.count;
            for (_, (_, id, _)) in
                known.iter_mut().enumerate().filter(|(side, it)| largest[it.0].1 != *side)
            {
                sides.count += 1;
                *id = sides.count as u32;
            }
            sides.labels.iter_mut().for_each(|label| *label = known[*label as usize].1);
            let merged = Pieces::by_tile(own.tiles, |tile, found| {
                sides.in_tile(tile).for_each(|it| add(found, sides.cells[it], sides.labels[it]));
            });
            Self { size: self.size, pieces: Pieces { count: sides.count, ..merged } }
        })
    }
}

/// Adds some cells to the piece of a tile that has this id.
fn add(pieces: &mut Vec<(u64, u32)>, cells: u64, id: u32) {
    match pieces.iter_mut().find(|piece| piece.1 == id) {
        Some(piece) => piece.0 |= cells,
        None => pieces.push((cells, id)),
    }
}

impl Pieces {
    fn each_tile(&self) -> impl Iterator<Item = [usize; 2]> {
        (0..self.tiles[0]).flat_map(|row| (0..self.tiles[1]).map(move |col| [row, col]))
    }

    /// `list` adds the cells and the label of each of a tile's pieces.
    fn by_tile(tiles: [usize; 2], mut list: impl FnMut([usize; 2], &mut Vec<(u64, u32)>)) -> Self {
        let (mut all, mut found) = (Self::empty(tiles[1], tiles[0]), Vec::new());
        for tile in (0..tiles[0]).flat_map(|row| (0..tiles[1]).map(move |col| [row, col])) {
            list(tile, &mut found);
            for (cells, label) in found.drain(..).filter(|it| it.0 != 0) {
                memory::push(&mut all.cells, cells);
                memory::push(&mut all.labels, label);
            }
            all.starts.push(all.cells.len() as u32);
        }
        Self { tiles, are_given: true, ..all }
    }

    /// The pieces that have an id, less the `closed` cells. Their labels count from 0.
    pub(super) fn without(&self, closed: Option<&BitGrid>) -> Self {
        let left = Self::by_tile(self.tiles, |tile @ [row, col], found| {
            for piece in self.in_tile(tile).filter(|&it| self.labels[it] != 0) {
                let shut = closed.map_or(0, |it| tiles_of(it, row * SIDE, col / SIDE)[col % SIDE]);
                found.push((self.cells[piece] & !shut, self.labels[piece] - 1));
            }
        });
        Self { count: self.count, ..left }
    }

    /// The parts of the patches whose cells are linked by their sides, labelled from 0.
    pub(super) fn parts(&self) -> Self {
        let mut parts = Self::by_tile(self.tiles, |tile, found| {
            for piece in self.in_tile(tile).filter(|&it| self.labels[it] != 0) {
                let mut rest = self.cells[piece];
                while rest != 0 {
                    let cells = first_piece(rest, Moves::Four);
                    rest ^= cells;
                    found.push((cells, self.labels[piece]));
                }
            }
        });
        let mut sets = DisjointSets::new(parts.cells.len());
        for tile in self.each_tile() {
            for piece in parts.in_tile(tile) {
                parts.each_touched(tile, parts.cells[piece], Moves::Four, |other| {
                    if parts.labels[other] == parts.labels[piece] {
                        sets.join(piece as u32, other as u32);
                    }
                });
            }
        }
        (parts.labels, parts.count) = sets.into_numbers();
        parts
    }
}
