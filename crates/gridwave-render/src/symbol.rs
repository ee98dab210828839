//! Small drawings as data, so that the images and the page draw the very same ones.

use serde::Serialize;

use crate::colour::Rgb;

/// Across and down.
pub type Point = [f32; 2];

/// Strokes, the lowest first, in a square from -0.5 to 0.5.
pub type Symbol = Vec<Stroke>;

/// A line with round ends and corners.
#[derive(Clone, Serialize)]
pub struct Stroke {
    pub points: Vec<Point>,
    pub width: f32,
    pub colour: Rgb,
    pub filled: bool,
}

impl Stroke {
    pub fn line(points: &[Point], width: f32, colour: Rgb) -> Self {
        Self { points: points.to_vec(), width, colour, filled: false }
    }

    pub fn disc(centre: Point, width: f32, colour: Rgb) -> Self {
        Self::line(&[centre, centre], width, colour)
    }

    /// The outline of a regular polygon round the centre, with a corner `turn` of a step past the
    /// top.
    pub fn polygon(corners: u8, turn: f32, radius: f32, width: f32, colour: Rgb) -> Self {
        let points = (0..=corners).map(|corner| {
            let angle = std::f32::consts::TAU * (f32::from(corner) + turn) / f32::from(corners);
            [radius * angle.sin(), -radius * angle.cos()]
        });
        Self { points: points.collect(), width, colour, filled: false }
    }

    pub fn filled(self) -> Self {
        Self { filled: true, ..self }
    }

    /// This stroke on a wider one, so that it shows on any ground.
    pub fn edged(self, edge: f32, colour: Rgb) -> Symbol {
        vec![Self { width: self.width + 2.0 * edge, colour, ..self.clone() }, self]
    }
}

/// The cells at which `route` starts, turns and ends.
pub fn corners(route: &[gridwave::Pos]) -> impl Iterator<Item = gridwave::Pos> {
    let is_corner = |&at: &usize| {
        let (Some(from), Some(to)) = (route.get(at.wrapping_sub(1)), route.get(at + 1)) else {
            return true;
        };
        (from.row + to.row, from.col + to.col) != (2 * route[at].row, 2 * route[at].col)
    };
    (0..route.len()).filter(is_corner).map(|at| route[at])
}
