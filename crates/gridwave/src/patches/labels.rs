//! Which patch each cell is in, and what the patches measure.

use super::geometry::is_within;
use super::network::Patch;
use super::pieces::{LEFT, Pieces, SIDE, cells_of, tiles_of};
use super::window::Window;
use crate::grid::Size;
use crate::{BitGrid, Pos, memory};

/// Each cell's patch, by its id; 0 for a cell that is in none. It takes about a bit a cell.
#[derive(Clone)]
pub struct Labels {
    pub(super) size: Size,
    /// Their labels are the ids.
    pub(super) pieces: Pieces,
}

/// What is known of a patch, or of a part of one.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    /// Its first cell on the map, in reading order.
    pub first: Pos,
    /// How many cells it has.
    pub cells: u64,
    /// Its area, as the sum of its cells' weights.
    pub weight: u128,
}

impl Tally {
    pub(super) const NONE: Self = Self { first: Pos::new(usize::MAX, 0), cells: 0, weight: 0 };

    #[inline]
    pub(super) fn add(&mut self, part: Self) {
        self.first = self.first.min(part.first);
        self.cells += part.cells;
        self.weight += part.weight;
    }
}

impl Labels {
    /// Also gives the tallies, in the order of the ids.
    pub(super) fn of(
        mut pieces: Pieces,
        size: Size,
        window: &Window,
        min_area: f64,
    ) -> (Self, Vec<Tally>) {
        let (ids, tallies) = number(&tally(&pieces, window), window, min_area, pieces.are_given);
        pieces.labels.iter_mut().for_each(|label| *label = ids[*label as usize]);
        pieces.count = tallies.len();
        (Self { size, pieces }, tallies)
    }

    /// The number of patches, which is also the last id.
    pub fn count(&self) -> usize {
        self.pieces.count
    }

    /// The id at a cell; 0 off the map.
    pub fn get(&self, pos: Pos) -> u32 {
        let piece = self.size.contains(pos).then(|| self.pieces.at(pos)).flatten();
        piece.map_or(0, |piece| self.pieces.labels[piece])
    }

    /// Writes the ids of one row.
    ///
    /// # Panics
    /// If the row is off the map, or `ids` is not as long as a row.
    pub fn read_row(&self, row: usize, ids: &mut [u32]) {
        assert!(row < self.size.rows && ids.len() == self.size.cols, "that is no row of the map");
        ids.fill(0);
        for (col, ids) in ids.chunks_mut(SIDE).enumerate() {
            for piece in self.pieces.in_tile([row / SIDE, col]) {
                let cells = self.pieces.cells[piece].to_le_bytes()[row % SIDE];
                for (bit, id) in ids.iter_mut().enumerate() {
                    *id |= self.pieces.labels[piece] * u32::from(cells >> bit & 1);
                }
            }
        }
    }
}

impl std::fmt::Debug for Labels {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Labels({}×{}, {} patches)", self.size.rows, self.size.cols, self.count())
    }
}

fn tally(pieces: &Pieces, window: &Window) -> Vec<Tally> {
    let mut tallies = memory::filled(Tally::NONE, pieces.count);
    let mut weights = Weights::Alike(0);
    for row in 0..pieces.tiles[0] {
        weights.read(window, row * SIDE);
        for col in 0..pieces.tiles[1] {
            for piece in pieces.in_tile([row, col]) {
                let bits = pieces.cells[piece];
                let first = cells_of(bits, Pos::new(row * SIDE, col * SIDE)).next();
                let first = window.on_map(first.expect("a piece has a cell"));
                let part = Tally {
                    first,
                    cells: bits.count_ones().into(),
                    weight: weights.of(bits, col).into(),
                };
                tallies[pieces.labels[piece] as usize].add(part);
            }
        }
    }
    tallies
}

/// The area of a window's cells, but for the `missing` ones. A cell off the globe has none.
pub(super) fn area_without(missing: Option<&BitGrid>, window: &Window) -> f64 {
    let ([rows, cols], mut weights, mut sum) = (window.size(), Weights::Alike(0), 0);
    let off_globe = window.off_globe();
    for top in (0..rows).step_by(SIDE) {
        weights.read(window, top);
        let in_rows = u64::MAX >> (SIDE * (top + SIDE).saturating_sub(rows));
        for word in 0..cols.div_ceil(64) {
            let [these, those] = [missing, off_globe.as_ref()]
                .map(|grid| grid.map_or([0; SIDE], |it| tiles_of(it, top, word)));
            for col in (word * SIDE..cols.div_ceil(SIDE)).take(SIDE) {
                let in_cols = LEFT * (0xff >> (col * SIDE + SIDE).saturating_sub(cols));
                let cells = in_rows & in_cols & !these[col % SIDE] & !those[col % SIDE];
                sum += u128::from(weights.of(cells, col));
            }
        }
    }
    sum as f64 * window.area_unit()
}

/// The areas of the cells in one row of tiles.
enum Weights {
    Alike(u64),
    ByRow([u64; SIDE]),
    /// Each row is as long as its tiles.
    ByCell(Vec<u32>),
}

impl Weights {
    fn read(&mut self, window: &Window, top: usize) {
        let Some(projection) = &window.projection else {
            let rows =
                std::array::from_fn(|at| window.geometry.weight(window.rows.start + top + at));
            *self = if rows == [rows[0]; SIDE] { Self::Alike(rows[0]) } else { Self::ByRow(rows) };
            return;
        };
        let [rows, cols] = window.size();
        let mut cells = match std::mem::replace(self, Self::Alike(0)) {
            Self::ByCell(cells) => cells,
            _ => memory::zeros(SIDE * cols.next_multiple_of(SIDE)),
        };
        for (row, weights) in (top..rows).zip(cells.chunks_mut(cols.next_multiple_of(SIDE))) {
            window.along(row, &mut weights[..cols], |row, left, it| {
                projection.read_weights(row, left, it)
            });
        }
        *self = Self::ByCell(cells);
    }

    /// Of some `cells` of the tile in this column.
    #[inline(always)]
    fn of(&self, cells: u64, col: usize) -> u64 {
        match self {
            Self::Alike(each) => u64::from(cells.count_ones()) * each,
            Self::ByRow(rows) => cells
                .to_le_bytes()
                .iter()
                .zip(rows)
                .map(|(bits, each)| u64::from(bits.count_ones()) * each)
                .sum(),
            Self::ByCell(all) => {
                let weight = |Pos { row, col }| u64::from(all[row * (all.len() / SIDE) + col]);
                cells_of(cells, Pos::new(0, col * SIDE)).map(weight).sum()
            }
        }
    }
}

/// Gives each tally its id, or 0 if it is too small; and those that have one, in that order.
/// That is the order of their first cells, unless it `keeps_order`.
pub(super) fn number(
    tallies: &[Tally],
    window: &Window,
    min_area: f64,
    keeps_order: bool,
) -> (Vec<u32>, Vec<Tally>) {
    let (unit, cols) = (window.area_unit(), window.whole[1] as u64);
    let mut order = memory::with_capacity(tallies.len());
    let kept = tallies
        .iter()
        .zip(0..)
        .filter(|(it, _)| it.cells > 0 && is_within(min_area, it.weight as f64 * unit));
    order.extend(kept.map(|(it, place)| (it.first.row as u64 * cols + it.first.col as u64, place)));
    if !keeps_order {
        order.sort_unstable_by_key(|&(first, _): &(u64, usize)| first);
    }
    let (mut ids, mut kept) = (memory::zeros(tallies.len()), memory::with_capacity(order.len()));
    for ((_, place), id) in order.into_iter().zip(1..) {
        ids[place] = id;
        kept.push(tallies[place]);
    }
    (ids, kept)
}

/// The patches of the tallies, with no nearest neighbour yet.
pub(super) fn patches(tallies: &[Tally], window: &Window) -> Vec<Patch> {
    let unit = window.area_unit();
    let mut patches = memory::with_capacity(tallies.len());
    patches.extend(tallies.iter().zip(1..).map(|(tally, id)| Patch {
        id,
        first: tally.first,
        cells: tally.cells,
        area: tally.weight as f64 * unit,
        nearest: None,
        nearest_distance: None,
    }));
    patches
}
