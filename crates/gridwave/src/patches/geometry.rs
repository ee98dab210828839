//! How far apart a map's cells are on the ground, and how large.

pub(super) use gridwave_base::noise::{NOISE, is_within};

use crate::Error;

/// The Earth's mean radius, in metres.
const EARTH_RADIUS: f64 = 6_371_008.8;

/// The lie of a map's cells: on a plane, or on the Earth as a sphere. By default each cell is a
/// square of side 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry(pub(super) Surface);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Surface {
    /// Each row lies `height` below the last, and is shifted along it by `slant` cells.
    Plane { width: f64, height: f64, slant: f64 },
    /// In degrees: the latitude of the first row's centres, and the steps down and across.
    Sphere { radius: f64, latitude: f64, down: f64, across: f64 },
}

impl Default for Geometry {
    fn default() -> Self {
        Self(Surface::Plane { width: 1.0, height: 1.0, slant: 0.0 })
    }
}

impl Geometry {
    /// Cells on a plane. `across` is the x and y of the step to the next column, and `down` that to
    /// the next row. Lengths and areas come out in their unit.
    ///
    /// # Errors
    /// If the cells have no area, or a side is not between 1e-30 and 1e30.
    pub fn plane(across: [f64; 2], down: [f64; 2]) -> Result<Self, Error> {
        let width = across[0].hypot(across[1]);
        let along = (across[0] * down[0] + across[1] * down[1]) / width;
        let height = (across[0] * down[1] - across[1] * down[0]).abs() / width;
        if ![width, height, height.hypot(along)].iter().all(|it| (1e-30..=1e30).contains(it)) {
            return Err(Error::BadGeometry { fault: "have no size that can be measured" });
        }
        let slant = if along.abs() < NOISE * height { 0.0 } else { along / width };
        let height = if (height - width).abs() < NOISE * width { width } else { height };
        Ok(Self(Surface::Plane { width, height, slant }))
    }

    /// Cells on a sphere of 6,371,008.8 m, with lengths and areas in metres. The centres of the
    /// first row are at `latitude`; each row adds `down` degrees to it, and each column is `across`
    /// degrees of longitude wide. A map whose columns make one turn, to the nearest column, has no
    /// left or right edge.
    ///
    /// # Errors
    /// If a step is under 1e-12 or over 360 degrees, or the latitude is no number.
    pub fn sphere(latitude: f64, down: f64, across: f64) -> Result<Self, Error> {
        Self::globe(EARTH_RADIUS, latitude, down, across)
    }

    /// The same on a sphere of any `radius`, such as that of Mars.
    ///
    /// # Errors
    /// As for [`Self::sphere`], and if the radius is not between 1e-15 and 1e15.
    pub fn globe(radius: f64, latitude: f64, down: f64, across: f64) -> Result<Self, Error> {
        check_radius(radius)?;
        let is_step = |step: f64| (1e-12..=360.0).contains(&step.abs());
        if !(is_step(down) && is_step(across) && latitude.is_finite()) {
            return Err(Error::BadGeometry { fault: "have no size that a globe could hold" });
        }
        Ok(Self(Surface::Sphere { radius, latitude, down, across: across.abs() }))
    }

    /// Whether the cells are on the sphere.
    pub fn is_sphere(self) -> bool {
        matches!(self.0, Surface::Sphere { .. })
    }

    /// How many columns go once round the globe, to the nearest one; `None` on a plane.
    pub fn columns_in_a_turn(self) -> Option<usize> {
        match self.0 {
            Surface::Plane { .. } => None,
            Surface::Sphere { across, .. } => Some((360.0 / across).round() as usize),
        }
    }

    /// The width and the height of a cell in this `row`, on the ground.
    pub fn sides(self, row: usize) -> [f64; 2] {
        match self.0 {
            Surface::Plane { width, height, .. } => [width, height],
            Surface::Sphere { radius, down, across, .. } => {
                [across * self.cosine(row), down.abs()].map(|it| radius * it.to_radians())
            }
        }
    }

    /// The geometry of a map of this size. A file keeps a step such as 1/120 of a degree with few
    /// digits, so columns that make a turn but for that rounding are taken to make it.
    pub(super) fn of_map(self, [rows, cols]: [usize; 2]) -> Result<Self, Error> {
        let (Surface::Sphere { radius, latitude, down, across }, Some(turn)) =
            (self.0, self.columns_in_a_turn())
        else {
            return Ok(self);
        };
        let last = latitude + down * (rows - 1) as f64;
        if latitude.abs().max(last.abs()) > 90.0 + down.abs() / 4.0 {
            return Err(Error::BadGeometry { fault: "reach past a pole" });
        }
        if cols > turn {
            return Err(Error::BadGeometry { fault: "go more than once round the globe" });
        }
        let even = 360.0 / cols as f64;
        let across = if (across / even - 1.0).abs() < 1e-6 { even } else { across };
        Ok(Self(Surface::Sphere { radius, latitude, down, across }))
    }

    /// How much narrower a row's cells are than at the equator.
    pub(super) fn cosine(self, row: usize) -> f64 {
        match self.0 {
            Surface::Plane { .. } => 1.0,
            Surface::Sphere { latitude, down, .. } => {
                (90.0 - (latitude + down * row as f64).abs()).max(0.0).to_radians().sin()
            }
        }
    }

    /// The length of the step from a cell of this `row` to one that is so far `down` and `across`.
    pub(super) fn step(self, row: usize, rows_down: usize, cols_across: f64) -> f64 {
        match self.0 {
            Surface::Plane { width, height, slant } => {
                let rows_down = rows_down as f64;
                (width * (cols_across + slant * rows_down)).hypot(height * rows_down)
            }
            Surface::Sphere { radius, down, across, .. } => {
                let narrowing = self.cosine(row) * self.cosine(row + rows_down);
                arc(
                    radius,
                    haversine(down * rows_down as f64)
                        + narrowing * haversine(across * cols_across),
                )
            }
        }
    }

    /// The area of a cell in this `row`, as a whole number of [`Self::area_unit`]s. Sums of those
    /// don't depend on their order, and a tile's sum fits in 64 bits.
    pub(super) fn weight(self, row: usize) -> u64 {
        let Surface::Sphere { latitude, down, .. } = self.0 else { return 1 };
        let edge = |rows: f64| (latitude + down * (row as f64 + rows)).clamp(-90.0, 90.0);
        let (middle, half) = ((edge(0.5) + edge(-0.5)) / 2.0, (edge(0.5) - edge(-0.5)) / 2.0);
        let band = 2.0 * middle.to_radians().cos() * half.to_radians().sin();
        ((band / down.to_radians() * FULL_WEIGHT) as u64).max(1)
    }

    pub(super) fn area_unit(self) -> f64 {
        match self.0 {
            Surface::Plane { width, height, .. } => width * height,
            Surface::Sphere { radius, down, across, .. } => {
                radius * radius * down.abs().to_radians() * across.to_radians() / FULL_WEIGHT
            }
        }
    }
}

/// The weight of a cell at the equator.
const FULL_WEIGHT: f64 = (1u64 << 56) as f64;

pub(super) fn haversine(degrees: f64) -> f64 {
    (degrees / 2.0).to_radians().sin().powi(2)
}

/// The length of the great circle's arc that has this haversine.
pub(super) fn arc(radius: f64, haversine: f64) -> f64 {
    2.0 * radius * haversine.min(1.0).sqrt().asin()
}

pub(super) fn check_radius(radius: f64) -> Result<(), Error> {
    let refusal = Error::BadNumber { what: "a radius", rule: "from 1e-15 to 1e15", value: radius };
    (1e-15..=1e15).contains(&radius).then_some(()).ok_or(refusal)
}
