//! From cells to pixels, in the proportions of the ground.

use super::chart::Chart;
use crate::symbol::Point;

/// A map that would be thinner is stretched to this, in pixels.
const THINNEST: f64 = 48.0;

/// The map at one size, in pixels.
#[derive(Clone, Copy)]
pub struct Projection {
    /// Its width and height.
    pub size: [i32; 2],
    extent: [usize; 2],
    /// The ground that a pixel covers along a side that is not stretched.
    pub ground_per_pixel: f64,
    /// Across and down.
    pub is_stretched: [bool; 2],
}

impl Projection {
    /// As large as fits `room`.
    pub fn fit(chart: &Chart, room: [i32; 2]) -> Self {
        let ground = chart.ground();
        let [across, down] = [0, 1].map(|axis| ground[axis] / f64::from(room[axis]));
        let ground_per_pixel = across.max(down);
        let sides = ground.map(|side| side / ground_per_pixel);
        Self {
            size: sides.map(|side| side.max(THINNEST).round() as i32),
            extent: chart.extent,
            ground_per_pixel,
            is_stretched: sides.map(|side| side < THINNEST),
        }
    }

    /// The point of the map, or of its edge, for a row and a column.
    pub fn point(self, [row, col]: [f32; 2]) -> Point {
        let shares = [col / self.extent[1] as f32, row / self.extent[0] as f32];
        let inside = |share: f32| if share > 0.0 { share.min(1.0) } else { 0.0 };
        [0, 1].map(|axis| inside(shares[axis]) * self.size[axis] as f32)
    }
}

/// Of the line through `points`.
pub fn length(points: &[Point]) -> f32 {
    points.windows(2).map(|ends| (ends[1][0] - ends[0][0]).hypot(ends[1][1] - ends[0][1])).sum()
}
