//! Where each cell of a projected map lies on the globe.
//!
//! To invert a projection for every cell would cost more than all the rest. So the map is cut into
//! squares, and a square into four, until each is one of these *blocks*:
//!
//! - smooth, so that a polynomial places each of its cells to within a 500th of a cell;
//! - wholly off the globe;
//! - a tile of 8×8 cells, which are then listed one by one.
//!
//! A regional map needs a few hundred blocks. Tiles are listed only where cells are hundreds of
//! kilometres wide, and along the edges of the globe.

mod block;
mod blocks;
mod space;
mod survey;

use std::ops::Range;
use std::sync::Arc;

use self::block::{Block, Square};
pub(super) use self::blocks::Region;
use self::blocks::{Blocks, Cursor, Measures};
pub(super) use self::space::{Hull, Spot, dot, squared_distance};
use crate::grid::Size;
use crate::{Error, Pos, memory};

/// The cells of a projected map, as they lie on a sphere. Lengths and areas are within 0.5% of those
/// on that sphere. A clone shares its memory.
///
/// Cells off the globe, such as the corners of an oval map of the world, are no habitat, and no
/// route enters them. A cylinder that goes right round has no left or right edge.
///
/// ```
/// use gridwave::patches::{Landscape, Projection};
/// use gridwave::{BitGrid, Error};
///
/// // Cells of 1 km in Mercator's projection, at 60°N, where they are half as wide on the ground.
/// let radius = 6_371_008.8_f64;
/// let lon_lat = |&[row, col]: &[f64; 2]| {
///     let (x, y) = (1000.0 * col / radius, 1.317 - 1000.0 * row / radius);
///     Some([x.to_degrees(), y.sinh().atan().to_degrees()])
/// };
/// let mut landscape = Landscape::new(BitGrid::from_fn(1, 5, |pos| pos.col % 4 == 0)?);
/// let locate = |places: &[[f64; 2]]| Ok::<_, Error>(places.iter().map(lon_lat).collect());
/// landscape.projection = Some(Projection::new(1, 5, radius, locate)?);
/// assert_eq!(landscape.network()?.links[0].length.round(), 2000.0);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone)]
pub struct Projection(Arc<Blocks>);

/// The weight of the largest cell.
const FULL_WEIGHT: f64 = (1 << 30) as f64;

impl Projection {
    /// Surveys a map of this size, on a sphere of this `radius`.
    ///
    /// `locate` is given places as rows and columns with fractions, so that the first cell's centre
    /// is `[0.5, 0.5]`. For each it gives the longitude and the latitude in degrees, or `None` if it
    /// is off the globe. It is called a dozen times or so, with some thousands of places in all for
    /// a region, and a million for the world.
    ///
    /// # Errors
    /// If `locate` fails, if the size or the radius is none, if no cell is on the globe, or if
    /// memory runs out.
    pub fn new<E: From<Error>>(
        rows: usize,
        cols: usize,
        radius: f64,
        mut locate: impl FnMut(&[[f64; 2]]) -> Result<Vec<Option<[f64; 2]>>, E>,
    ) -> Result<Self, E> {
        let size = Size::new(rows, cols, usize::MAX)?;
        super::geometry::check_radius(radius)?;
        let mut failure = None;
        let mut locate = |places: &[[f64; 2]]| {
            let found = locate(places).map_err(|error| failure = Some(error)).ok()?;
            (found.len() == places.len()).then_some(found)
        };
        match memory::recovering(|| survey::of(size, radius, &mut locate))? {
            Some(blocks) if blocks.measures.largest > 0.0 => Ok(Self(Arc::new(blocks))),
            _ => {
                Err(failure.unwrap_or(Error::BadGeometry { fault: "are all off the globe" }.into()))
            }
        }
    }

    /// Whether any cell is off the globe.
    pub fn has_cells_off_globe(&self) -> bool {
        self.0.has_cells_off_globe
    }

    /// How many columns go once round the globe, to the nearest one; `None` unless the rows run
    /// along the parallels, and the columns along evenly spaced meridians.
    pub fn columns_in_a_turn(&self) -> Option<usize> {
        self.0.columns_in_a_turn
    }

    /// The length of the great circle between the centres of two cells; `None` if one of them is
    /// off the map or the globe.
    pub fn distance(&self, one: Pos, other: Pos) -> Option<f64> {
        let spot = |pos| self.0.size.contains(pos).then(|| self.cursor().spot(pos));
        Some(self.length(squared_distance(spot(one)?, spot(other)?))).filter(|it| !it.is_nan())
    }

    pub(super) fn size(&self) -> Size {
        self.0.size
    }

    pub(super) fn radius(&self) -> f64 {
        self.0.radius
    }

    pub(super) fn measures(&self) -> Measures {
        self.0.measures
    }

    /// The length of the arc whose chord, in radii, has this square.
    pub(super) fn length(&self, square: f64) -> f64 {
        2.0 * self.0.radius * (square.sqrt() / 2.0).clamp(0.0, 1.0).asin()
    }

    /// The reverse; infinite for half a turn or more.
    pub(super) fn square_of(&self, length: f64) -> f64 {
        let angle = length / self.0.radius;
        if angle < std::f64::consts::PI {
            (2.0 * (angle / 2.0).sin()).powi(2)
        } else {
            f64::INFINITY
        }
    }

    pub(super) fn area_unit(&self) -> f64 {
        self.0.measures.largest * self.0.radius.powi(2) / FULL_WEIGHT
    }

    pub(super) fn cursor(&self) -> Cursor<'_> {
        self.0.cursor()
    }

    /// Writes where a row's cells are, from the column `left` on.
    pub(super) fn read_spots(&self, row: usize, left: usize, spots: &mut [Spot]) {
        self.along(row, left, spots, Block::read_spots);
    }

    /// Writes their areas, as whole numbers of [`Self::area_unit`]s.
    pub(super) fn read_weights(&self, row: usize, left: usize, weights: &mut [u32]) {
        let scale = FULL_WEIGHT / self.0.measures.largest;
        self.along(row, left, weights, |block, start, weights| {
            block.read_areas(start, scale, weights)
        });
    }

    /// Writes whether they are off the globe.
    pub(super) fn read_off_globe(&self, row: usize, left: usize, flags: &mut [bool]) {
        self.along(row, left, flags, Block::read_off_globe);
    }

    /// Hands `read` each block on a row, with the first of its cells there, and its part of `out`.
    fn along<T>(
        &self,
        row: usize,
        mut col: usize,
        mut out: &mut [T],
        read: impl Fn(&Block, Pos, &mut [T]),
    ) {
        while !out.is_empty() {
            let (square, block) = self.0.find(Pos::new(row, col));
            let part;
            (part, out) = out.split_at_mut(out.len().min(square.corner.col + square.side - col));
            read(block, square.local(Pos::new(row, col)), part);
            col += part.len();
        }
    }

    /// Finds rows and columns that hold every cell within `distance` of some `cells`.
    pub(super) fn find_near(
        &self,
        cells: &[Range<usize>; 2],
        distance: f64,
        found: &mut impl Region,
    ) {
        let target = self.0.hull_of(cells);
        self.0.search(Square::round(self.0.size), &target, self.square_of(distance), found);
    }
}

impl std::fmt::Debug for Projection {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Blocks { size, blocks, .. } = &*self.0;
        write!(f, "Projection({}×{}, {} blocks)", size.rows, size.cols, blocks.len())
    }
}
