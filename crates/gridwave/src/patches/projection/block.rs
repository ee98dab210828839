//! A square of cells, and where they lie.

use std::array::from_fn;
use std::ops::Range;

use super::space::{Hull, NOWHERE, Spot, cross, difference, dot};
use crate::Pos;
use crate::grid::Size;

/// The side of a block whose cells are listed.
pub const TILE: usize = 8;

/// The shape of a cell.
#[derive(Clone, Copy)]
pub struct Shape {
    pub area: f64,
    /// No step, to any other cell, is shorter.
    pub finest: f64,
    /// No step to a neighbour is longer.
    pub longest: f64,
}

impl Shape {
    pub fn of([down, across]: [Spot; 2]) -> Self {
        let (normal, squares) = (cross(down, across), [dot(down, down), dot(across, across)]);
        let area = dot(normal, normal).sqrt();
        Self {
            area,
            finest: area / (squares[0] + squares[1]).sqrt(),
            longest: squares[0].sqrt() + squares[1].sqrt(),
        }
    }
}

/// Its side is a power of two, and its corner a multiple of that. It may reach past the map.
#[derive(Clone, Copy)]
pub struct Square {
    pub corner: Pos,
    pub side: usize,
}

impl Square {
    pub const NONE: Self = Self { corner: Pos::new(0, 0), side: 0 };

    pub fn round(size: Size) -> Self {
        Self {
            corner: Pos::new(0, 0),
            side: size.rows.max(size.cols).max(TILE).next_power_of_two(),
        }
    }

    pub fn quarters(self) -> [Self; 4] {
        let (Pos { row, col }, side) = (self.corner, self.side / 2);
        from_fn(|at| Self { corner: Pos::new(row + at / 2 * side, col + at % 2 * side), side })
    }

    #[inline(always)]
    pub fn holds(self, pos: Pos) -> bool {
        ((pos.row ^ self.corner.row) | (pos.col ^ self.corner.col)) < self.side
    }

    #[inline(always)]
    pub fn local(self, pos: Pos) -> Pos {
        Pos::new(pos.row - self.corner.row, pos.col - self.corner.col)
    }

    /// Those of some rows and columns that it holds.
    pub fn clip(self, [rows, cols]: &[Range<usize>; 2]) -> Option<[Range<usize>; 2]> {
        let clip = |range: &Range<usize>, start: usize| {
            range.start.max(start)..range.end.min(start + self.side)
        };
        Some([clip(rows, self.corner.row), clip(cols, self.corner.col)])
            .filter(|it| !it.iter().any(Range::is_empty))
    }
}

/// Positions count from its corner.
pub enum Block {
    /// The place of its first quarter.
    Fork(usize),
    Off,
    Smooth(Box<Smooth>),
    Listed(Box<Listed>),
}

pub struct Smooth {
    /// Of a cell's spot and its area.
    pub polynomial: Polynomial,
    pub finest: f64,
}

pub struct Listed {
    pub spots: [[Spot; TILE]; TILE],
    pub areas: [[f32; TILE]; TILE],
}

/// Four values, each of the second degree in the row and in the column. The terms go by the power
/// of the row, and then by that of the column.
#[derive(Clone, Copy)]
pub struct Polynomial([[[f64; 4]; 3]; 3]);

impl Polynomial {
    /// Through values at the start, the middle and the end of these rows and columns.
    pub fn through(values: [[[f64; 4]; 3]; 3], [rows, cols]: [[f64; 2]; 2]) -> Self {
        let terms = |[a, b, c]: [[f64; 4]; 3], [start, end]: [f64; 2]| -> [[f64; 4]; 3] {
            let half = (end - start) / 2.0;
            let bend: [f64; 4] =
                from_fn(|at| ((c[at] - b[at]) - (b[at] - a[at])) / (2.0 * half * half));
            let slope: [f64; 4] =
                from_fn(|at| (b[at] - a[at]) / half - bend[at] * (2.0 * start + half));
            [from_fn(|at| a[at] - start * (slope[at] + start * bend[at])), slope, bend]
        };
        let of_rows = values.map(|row| terms(row, cols));
        let by_column: [_; 3] = from_fn(|power| terms(of_rows.map(|row| row[power]), rows));
        Self(from_fn(|power| by_column.map(|it| it[power])))
    }

    #[inline(always)]
    fn in_row(&self, row: f64) -> [[f64; 4]; 3] {
        let [a, b, c] = &self.0;
        [
            horner([a[0], b[0], c[0]], row),
            horner([a[1], b[1], c[1]], row),
            horner([a[2], b[2], c[2]], row),
        ]
    }

    #[inline(always)]
    pub fn spot(&self, [row, col]: [f64; 2]) -> Spot {
        let [x, y, z, _] = horner(self.in_row(row), col);
        [x, y, z]
    }

    /// Down, and across. For the second degree, a central difference is exact.
    pub fn steps(&self, [row, col]: [f64; 2]) -> [Spot; 2] {
        let step = |[down, across]: [f64; 2]| {
            difference(self.spot([row + down, col + across]), self.spot([row - down, col - across]))
        };
        [step([0.5, 0.0]), step([0.0, 0.5])]
    }
}

#[inline(always)]
fn horner([a, b, c]: [[f64; 4]; 3], x: f64) -> [f64; 4] {
    let value = |at: usize| a[at] + x * (b[at] + x * c[at]);
    [value(0), value(1), value(2), value(3)]
}

/// A block is far narrower than 2³¹ cells, and such numbers convert in one instruction.
#[inline(always)]
fn real(index: usize) -> f64 {
    f64::from(index as i32)
}

impl Block {
    #[inline(always)]
    pub fn spot(&self, Pos { row, col }: Pos) -> Spot {
        match self {
            Self::Smooth(block) => block.polynomial.spot([real(row), real(col)]),
            Self::Listed(block) => block.spots[row][col],
            _ => NOWHERE,
        }
    }

    pub fn steps(&self, Pos { row, col }: Pos) -> Option<[Spot; 2]> {
        let Self::Smooth(block) = self else { return None };
        Some(block.polynomial.steps([real(row), real(col)]))
    }

    /// A cell on the other side of a cut in the globe lies beyond at least this one's own half.
    pub fn clearance(&self) -> f64 {
        if let Self::Smooth(block) = self { block.finest / 2.0 } else { 0.0 }
    }

    pub fn read_spots(&self, start: Pos, spots: &mut [Spot]) {
        let Self::Smooth(block) = self else {
            return (start.col..)
                .zip(spots)
                .for_each(|(col, it)| *it = self.spot(Pos::new(start.row, col)));
        };
        let terms = block.polynomial.in_row(real(start.row));
        for (col, spot) in (start.col..).zip(spots) {
            let [x, y, z, _] = horner(terms, real(col));
            *spot = [x, y, z];
        }
    }

    /// Each times `scale`, which must leave it below 2³².
    pub fn read_areas(&self, start: Pos, scale: f64, areas: &mut [u32]) {
        // Unlike a cast, this is done on a whole vector.
        let rounded = |area: f64| (area * scale + (1u64 << 52) as f64).to_bits() as u32;
        match self {
            Self::Smooth(block) => {
                let [a, b, c] = block.polynomial.in_row(real(start.row)).map(|terms| terms[3]);
                for (at, area) in areas.iter_mut().enumerate() {
                    let col = real(start.col + at);
                    *area = rounded(a + col * (b + col * c));
                }
            }
            Self::Listed(block) => {
                let own = &block.areas[start.row][start.col..];
                areas.iter_mut().zip(own).for_each(|(area, &own)| *area = rounded(own.into()));
            }
            _ => areas.fill(0),
        }
    }

    pub fn read_off_globe(&self, start: Pos, flags: &mut [bool]) {
        match self {
            Self::Listed(block) => {
                let own = &block.spots[start.row][start.col..];
                flags.iter_mut().zip(own).for_each(|(flag, spot)| *flag = spot[0].is_nan());
            }
            block => flags.fill(matches!(block, Self::Off)),
        }
    }
}

impl Block {
    /// Round some of its cells. It is no fork.
    pub fn hull(&self, square: Square, [rows, cols]: &[Range<usize>; 2]) -> Hull {
        let Self::Smooth(block) = self else {
            let cells =
                rows.clone().flat_map(|row| cols.clone().map(move |col| Pos::new(row, col)));
            let cells = cells.take(TILE * TILE);
            return Hull::round(cells.map(|pos| self.spot(square.local(pos))));
        };
        let stops = |range: &Range<usize>, start: usize| {
            let [first, last] = [range.start, range.end - 1].map(|it| (it - start) as f64);
            [first, (first + last) / 2.0, last]
        };
        // A curve of the second degree lies within Bézier's three points.
        let controls =
            |[a, b, c]: [Spot; 3]| [a, from_fn(|at| 2.0 * b[at] - (a[at] + c[at]) / 2.0), c];
        let in_row = |row| {
            controls(stops(cols, square.corner.col).map(|col| block.polynomial.spot([row, col])))
        };
        let rows = stops(rows, square.corner.row).map(in_row);
        Hull::round((0..3).flat_map(|col| controls(rows.map(|row| row[col]))))
    }
}
