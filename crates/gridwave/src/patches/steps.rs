//! How long each step of a route is, on the ground.

use super::projection::{Projection, Spot, squared_distance};
use super::window::Window;
use crate::{memory, parallel};

/// The steps to the neighbours, as rows down and columns across. Step `7 - i` undoes step `i`.
pub(super) const STEPS: [(isize, isize); 8] =
    [(-1, 0), (0, -1), (-1, -1), (-1, 1), (1, -1), (1, 1), (0, 1), (1, 0)];

/// How many rows a thread measures at a time.
const BAND: usize = if cfg!(test) { 3 } else { 128 };

pub(super) enum Lengths {
    /// Of the [`STEPS`] from each row; or from any, if there is only one.
    ByRow(Vec<[f64; 8]>),
    /// Of the last four from each cell, as [`packed`] shares of the `unit`.
    ByCell { cells: Vec<[u16; 4]>, unit: f64 },
}

impl Lengths {
    /// Each is multiplied by `scale`.
    pub fn of(window: &Window, scale: f64) -> Self {
        if let Some(projection) = &window.projection {
            // The cells at the limb of a globe may be far longer than their shape foretells.
            let unit = 64.0 * projection.measures().longest;
            return Self::ByCell {
                cells: by_cell(projection, window, unit),
                unit: unit * projection.radius() * scale,
            };
        }
        let rows =
            window.rows.clone().take(if window.geometry.is_sphere() { usize::MAX } else { 1 });
        let mut lengths = memory::with_capacity(rows.len());
        lengths.extend(rows.map(|row| {
            STEPS.map(|(down, across)| {
                // A step up is measured as the step down that undoes it.
                let (row, across) =
                    if down < 0 { (row.saturating_sub(1), -across) } else { (row, across) };
                window.geometry.step(row, down.unsigned_abs(), across as f64) * scale
            })
        }));
        Self::ByRow(lengths)
    }

    /// Of the steps from a `cell` of this `row` to its `neighbours`.
    #[inline(always)]
    pub fn from(&self, row: usize, cell: usize, neighbours: [usize; 8]) -> [f64; 8] {
        match self {
            Self::ByRow(rows) => rows[row.min(rows.len() - 1)],
            Self::ByCell { cells, unit } => {
                let ([a, b, c, d], back) =
                    (cells[cell], |step: usize| cells[neighbours[step]][3 - step]);
                let mut lengths = [0.0; 8];
                for (length, share) in
                    lengths.iter_mut().zip([back(0), back(1), back(2), back(3), a, b, c, d])
                {
                    *length = unpacked(share) * unit;
                }
                lengths
            }
        }
    }

    /// Of one of the last four steps from a `cell` of this `row`.
    #[inline(always)]
    pub fn onward(&self, row: usize, cell: usize, step: usize) -> f64 {
        match self {
            Self::ByRow(rows) => rows[row.min(rows.len() - 1)][step],
            Self::ByCell { cells, unit } => unpacked(cells[cell][step - 4]) * unit,
        }
    }

    pub fn least(&self) -> f64 {
        match self {
            Self::ByRow(rows) => {
                rows.as_flattened().iter().fold(f64::INFINITY, |least, &it| least.min(it))
            }
            Self::ByCell { cells, unit } => {
                unpacked(cells.as_flattened().iter().fold(u16::MAX, |least, &it| least.min(it)))
                    * unit
            }
        }
    }
}

/// The bits of the least share that is kept, 2⁻³², as an `f32`.
const LEAST: u32 = (127 - 32) << 23;

/// A share below 1 as a float with five bits of exponent, to one part in 4,000. NaN is the greatest.
#[inline(always)]
fn packed(share: f32) -> u16 {
    let bits = (share.abs().to_bits() as i32 - LEAST as i32 + (1 << 11)) >> 12;
    bits.clamp(0, u16::MAX.into()) as u16
}

#[inline(always)]
fn unpacked(share: u16) -> f64 {
    f32::from_bits(LEAST + (u32::from(share) << 12)).into()
}

fn by_cell(projection: &Projection, window: &Window, unit: f64) -> Vec<[u16; 4]> {
    let ([rows, cols], wraps, scale) = (window.size(), window.wraps(), unit.powi(-2));
    // With one more cell at each end.
    let read = |row: usize, spots: &mut [Spot]| {
        spots.fill([f64::NAN; 3]);
        if row < rows {
            window.along(row, &mut spots[1..=cols], |row, left, spots| {
                projection.read_spots(row, left, spots)
            });
        }
        if wraps {
            (spots[0], spots[cols + 1]) = (spots[cols], spots[1]);
        }
    };
    let mut cells = memory::zeros(rows * cols);
    let threads = parallel::threads_for(size_of_val(&cells[..]));
    parallel::each(threads, cells.chunks_mut(BAND * cols).enumerate(), |(band, cells)| {
        let (mut own, mut below) = (memory::zeros(cols + 2), memory::zeros(cols + 2));
        read(band * BAND, &mut below);
        for (row, cells) in (band * BAND..).zip(cells.chunks_mut(cols)) {
            std::mem::swap(&mut own, &mut below);
            read(row + 1, &mut below);
            for ((cell, own), below) in cells.iter_mut().zip(own.windows(3)).zip(below.windows(3)) {
                let share =
                    |to: Spot| packed(((squared_distance(own[1], to) * scale) as f32).sqrt());
                *cell = [share(below[0]), share(below[2]), share(own[2]), share(below[1])];
            }
        }
    });
    cells
}
