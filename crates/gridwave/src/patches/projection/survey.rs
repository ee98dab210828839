//! Cutting a map into blocks. All squares of one size are asked about together.

use std::array::from_fn;
use std::ops::Range;

use super::block::{Block, Listed, Polynomial, Shape, Smooth, Square, TILE};
use super::blocks::{Blocks, Measures};
use super::space::{Hull, NOWHERE, Spot, cross, difference, dot, squared_distance};
use crate::grid::Size;
use crate::{memory, parallel};

/// Gives the longitudes and latitudes of rows and columns; `None` if it fails.
type Locate<'a> = dyn FnMut(&[[f64; 2]]) -> Option<Vec<Option<[f64; 2]>>> + 'a;

/// How far a smooth block may misplace a cell, as a share of its shortest step.
const TOLERANCE: f64 = 0.002;
/// Where a square is sampled, as shares of its sides: nine places that make its polynomial, and the
/// four at which that errs the most.
#[rustfmt::skip]
const SAMPLES: [[f64; 2]; 13] = [
    [0.0, 0.0], [0.0, 0.5], [0.0, 1.0], [0.5, 0.0], [0.5, 0.5], [0.5, 1.0], [1.0, 0.0], [1.0, 0.5], [1.0, 1.0],
    [0.21, 0.21], [0.21, 0.79], [0.79, 0.21], [0.79, 0.79],
];
/// Samples may miss a cut in the globe, in a block that is more than one part in so many of the
/// map's longer side.
const SMOOTH_PARTS: usize = 8;
/// The most places that are asked about at a time.
const BATCH: usize = 1 << 18;
/// How many places, or squares, a thread takes at a time.
const PART: usize = 1 << 10;
/// The step by which a listed cell's shape is found, in cells.
const NUDGE: f64 = 1.0 / 1024.0;

/// `None` if `locate` fails.
pub fn of(size: Size, radius: f64, locate: &mut Locate) -> Option<Blocks> {
    let (frame, columns_in_a_turn) = bearings(size, locate)?;
    let mut spots_at = |places: &[[f64; 2]]| {
        let mut spots = memory::zeros(places.len());
        for (places, spots) in places.chunks(BATCH).zip(spots.chunks_mut(BATCH)) {
            let found = locate(places)?;
            let parts = found.chunks(PART).zip(spots.chunks_mut(PART));
            parallel::each(parallel::threads_for(64 * found.len()), parts, |(found, spots)| {
                spots
                    .iter_mut()
                    .zip(found)
                    .for_each(|(spot, it)| *spot = it.map_or(NOWHERE, |it| frame.spot(it)));
            });
        }
        Some(spots)
    };
    let measures = Measures::NONE;
    let (blocks, hulls) = (vec![Block::Off], Vec::new());
    let mut all = Blocks {
        size,
        radius,
        blocks,
        hulls,
        measures,
        columns_in_a_turn,
        has_cells_off_globe: false,
    };
    let (mut squares, mut rough) = (vec![Square::round(size)], Vec::new());
    let mut first = 0;
    while first < squares.len() {
        let on_map = |&place: &usize| squares[place].clip(&all.all()).is_some();
        let waiting = gather((first..squares.len()).filter(on_map));
        first = squares.len();
        let places = waiting.iter().flat_map(|&place| {
            let (Square { corner, .. }, extent) = (squares[place], all.extent(squares[place]));
            samples(extent).map(move |[row, col]| {
                [corner.row as f64 + row + 0.5, corner.col as f64 + col + 0.5]
            })
        });
        let spots = spots_at(&gather(places))?;
        let mut settled = gather(waiting.iter().map(|_| None));
        let parts = settled
            .chunks_mut(PART)
            .zip(waiting.chunks(PART))
            .zip(spots.as_chunks().0.chunks(PART));
        parallel::each(
            parallel::threads_for(8 * size_of_val(&spots[..])),
            parts,
            |((settled, places), spots)| {
                for ((settled, &place), spots) in settled.iter_mut().zip(places).zip(spots) {
                    *settled = all.settle(squares[place], spots);
                }
            },
        );
        for (place, settled) in waiting.into_iter().zip(settled) {
            match settled {
                Some((block, measures)) => {
                    all.has_cells_off_globe |= matches!(block, Block::Off);
                    (all.blocks[place], all.measures) = (block, all.measures.with(measures));
                }
                None if squares[place].side == TILE => memory::push(&mut rough, place),
                None => {
                    all.blocks[place] = Block::Fork(squares.len());
                    for quarter in squares[place].quarters() {
                        memory::push(&mut squares, quarter);
                        memory::push(&mut all.blocks, Block::Off);
                    }
                }
            }
        }
    }
    all.list(&rough, &squares, &mut spots_at)?;
    all.find_hulls(&squares);
    Some(all)
}

impl Blocks {
    /// The rows and columns of a square that are sampled, from the centre of its first cell. They
    /// keep clear of the map's edge, which may be that of the globe.
    fn extent(&self, square: Square) -> [[f64; 2]; 2] {
        let cells = square.clip(&self.all()).expect("the square is on the map");
        cells.map(|range| [-0.25, range.len() as f64 - 0.75])
    }

    /// `None` if the square is neither smooth nor off the globe.
    fn settle(&self, square: Square, spots: &[Spot; SAMPLES.len()]) -> Option<(Block, Measures)> {
        let parts = self.size.rows.max(self.size.cols) / square.side;
        match spots.iter().filter(|it| it[0].is_nan()).count() {
            0 if parts >= SMOOTH_PARTS || square.side == TILE => {}
            // The globe then bulges between two samples by a small part of a cell.
            count if count == SAMPLES.len() && parts >= 4 * square.side => {
                return Some((Block::Off, Measures::NONE));
            }
            _ => return None,
        }
        let extent = self.extent(square);
        let places = samples(extent);
        let through = |areas: [f64; 9]| {
            let value = |at: usize| [spots[at][0], spots[at][1], spots[at][2], areas[at]];
            Polynomial::through(from_fn(|row| from_fn(|col| value(3 * row + col))), extent)
        };
        let polynomial = through([0.0; 9]);
        let shapes: [Shape; 9] = from_fn(|at| Shape::of(polynomial.steps(places[at])));
        let finest = shapes.iter().fold(f64::INFINITY, |least, it| least.min(it.finest));
        let is_near = |(&place, &spot)| {
            squared_distance(polynomial.spot(place), spot) < (TOLERANCE * finest).powi(2)
        };
        let fits =
            shapes.iter().all(|it| it.area > 0.0) && places.iter().zip(spots).skip(9).all(is_near);
        fits.then(|| {
            let block = Smooth { polynomial: through(shapes.map(|it| it.area)), finest };
            let measures = shapes.iter().map(Measures::of).fold(Measures::NONE, Measures::with);
            (Block::Smooth(Box::new(block)), Measures { finest, ..measures })
        })
    }

    /// Lists the cells of the `rough` squares.
    fn list(
        &mut self,
        rough: &[usize],
        squares: &[Square],
        spots_at: &mut impl FnMut(&[[f64; 2]]) -> Option<Vec<Spot>>,
    ) -> Option<()> {
        let whole = self.all();
        let cells = |&place: &usize| {
            let [rows, cols] = squares[place].clip(&whole).expect("the square is on the map");
            rows.flat_map(move |row| Range::clone(&cols).map(move |col| [row, col]))
        };
        let places = rough.iter().flat_map(cells).flat_map(|cell| {
            let [row, col] = cell.map(|it| it as f64 + 0.5);
            [[row, col], [row + NUDGE, col], [row, col + NUDGE]]
        });
        let spots = spots_at(&gather(places))?;
        let mut spots = spots.as_chunks().0.iter();
        memory::require(rough.len() * size_of::<Listed>()).unwrap_or_else(|it| memory::give_up(it));
        for place in rough {
            let mut tile =
                Box::new(Listed { spots: [[NOWHERE; TILE]; TILE], areas: [[0.0; TILE]; TILE] });
            for ([row, col], &[spot, below, after]) in cells(place).zip(&mut spots) {
                let shape =
                    Shape::of([below, after].map(|it| difference(it, spot).map(|it| it / NUDGE)));
                if shape.area > 0.0 {
                    self.measures = self.measures.with(Measures::of(&shape));
                    tile.spots[row % TILE][col % TILE] = spot;
                    tile.areas[row % TILE][col % TILE] = shape.area as f32;
                } else {
                    self.has_cells_off_globe = true;
                }
            }
            self.blocks[*place] = Block::Listed(tile);
        }
        self.measures.finest = self.measures.finest.min(self.measures.longest / 2.0);
        Some(())
    }

    fn find_hulls(&mut self, squares: &[Square]) {
        self.hulls = memory::filled(Hull::EMPTY, squares.len());
        for (place, &square) in squares.iter().enumerate().rev() {
            let Some(cells) = square.clip(&self.all()) else { continue };
            self.hulls[place] = match &self.blocks[place] {
                &Block::Fork(first) => {
                    self.hulls[first..][..4].iter().copied().fold(Hull::EMPTY, Hull::with)
                }
                block => block.hull(square, &cells),
            };
        }
    }
}

impl Measures {
    const NONE: Self = Self { finest: f64::INFINITY, longest: 0.0, largest: 0.0 };

    fn of(shape: &Shape) -> Self {
        Self { longest: shape.longest, largest: shape.area, ..Self::NONE }
    }

    fn with(self, other: Self) -> Self {
        let (longest, largest) = (self.longest.max(other.longest), self.largest.max(other.largest));
        Self { finest: self.finest.min(other.finest), longest, largest }
    }
}

fn samples(extent: [[f64; 2]; 2]) -> [[f64; 2]; SAMPLES.len()] {
    SAMPLES.map(|shares| {
        from_fn(|axis| extent[axis][0] + shares[axis] * (extent[axis][1] - extent[axis][0]))
    })
}

fn gather<T>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut all = Vec::new();
    items.for_each(|item| memory::push(&mut all, item));
    all
}

/// Axes along a row, across it and upwards, in the middle of the map. Boxes in them fit closely.
struct Frame([Spot; 3]);

impl Frame {
    const PLAIN: Self = Self([[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]);

    fn at(middle: [f64; 2], next: [f64; 2]) -> Option<Self> {
        let up = direction(middle);
        let across = cross(up, difference(direction(next), up));
        let across = across.map(|it| it / dot(across, across).sqrt());
        across[0].is_finite().then(|| Self([cross(across, up), across, up]))
    }

    fn spot(&self, lon_lat: [f64; 2]) -> Spot {
        let from_middle = difference(direction(lon_lat), self.0[2]);
        self.0.map(|axis| dot(axis, from_middle))
    }
}

fn direction(lon_lat: [f64; 2]) -> Spot {
    let [(east_sin, east_cos), (north_sin, north_cos)] =
        lon_lat.map(|it| it.to_radians().sin_cos());
    [north_cos * east_cos, north_cos * east_sin, north_sin]
}

/// The map's frame, and the columns in a turn if it is a cylinder.
fn bearings(Size { rows, cols }: Size, locate: &mut Locate) -> Option<(Frame, Option<usize>)> {
    let stops = |count: usize| [0.5, count as f64 / 2.0, count as f64 - 0.5];
    let pairs =
        stops(rows).map(|row| stops(cols).map(|col| [[row, col - 0.25], [row, col + 0.25]]));
    let found = locate(pairs.as_flattened().as_flattened())?;
    let frame = found[8].zip(found[9]).and_then(|(middle, next)| Frame::at(middle, next));

    let turn = || {
        let found: Vec<_> = found.iter().copied().collect::<Option<_>>()?;
        let east =
            |from: [f64; 2], to: [f64; 2]| (to[0] - from[0] + 540.0).rem_euclid(360.0) - 180.0;
        let across = 2.0 * east(found[0], found[1]);
        let is_alike = |(at, &[left, right]): (usize, &[[f64; 2]; 2])| {
            let off = [
                2.0 * east(left, right) - across,
                east(found[at % 3 * 2], left),
                left[1] - found[at / 3 * 6][1],
            ];
            off.iter().all(|it| it.abs() < 1e-5 * across.abs())
        };
        found
            .as_chunks()
            .0
            .iter()
            .enumerate()
            .all(is_alike)
            .then(|| (360.0 / across.abs()).round() as usize)
    };
    Some((frame.unwrap_or(Frame::PLAIN), turn().filter(|&it| it > 0)))
}
