//! Smooth shapes. A pixel is covered by as much as it lies within half a stroke of a segment, and
//! that one rule draws lines, discs and polygons.

use crate::symbol::Point;

pub type Segment = [Point; 2];

/// How much of each pixel in a box a shape covers, from 0 to 255.
pub struct Mask {
    /// The box's top left pixel.
    pub corner: [i32; 2],
    pub width: usize,
    pub cover: Vec<u8>,
}

impl Mask {
    /// A box that holds all within `reach` of `points`, and covers nothing yet.
    pub fn blank(points: &[Point], reach: f32) -> Self {
        let [corner, end] = bounds(points, reach);
        let [width, height] = [0, 1].map(|axis| (end[axis] - corner[axis]) as usize);
        Self { corner, width, cover: vec![0; width * height] }
    }

    /// Covers a pixel of the box by `share`, from 0 to 1, unless it is covered more already.
    #[inline]
    pub fn raise(&mut self, [x, y]: [i32; 2], share: f32) {
        let place = (y - self.corner[1]) as usize * self.width + (x - self.corner[0]) as usize;
        // The cast stops at 0 and at 255.
        self.cover[place] = self.cover[place].max((share * 255.0) as u8);
    }

    /// Takes time for the whole box round each segment, so short ones are quickest.
    pub fn stroke(segments: &[Segment], width: f32) -> Self {
        let reach = width / 2.0 + 0.5;
        let mut mask = Self::blank(segments.as_flattened(), reach);
        for segment in segments {
            let [[left, top], [right, bottom]] = bounds(segment, reach);
            for y in top..bottom {
                for x in left..right {
                    mask.raise([x, y], reach - distance([x as f32 + 0.5, y as f32 + 0.5], segment));
                }
            }
        }
        mask
    }

    /// A line through `points`; if `filled`, with all that it encloses.
    pub fn path(points: &[Point], width: f32, filled: bool) -> Self {
        let mut segments: Vec<Segment> = points.windows(2).map(|ends| [ends[0], ends[1]]).collect();
        if !filled {
            return Self::stroke(&segments, width);
        }
        segments.push([points[points.len() - 1], points[0]]);
        let mut mask = Self::stroke(&segments, width);
        for (at, pixel) in mask.cover.iter_mut().enumerate() {
            let x = mask.corner[0] as f32 + (at % mask.width) as f32 + 0.5;
            let y = mask.corner[1] as f32 + (at / mask.width) as f32 + 0.5;
            let crossings = segments.iter().filter(|&&[[x0, y0], [x1, y1]]| {
                (y0 > y) != (y1 > y) && x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)
            });
            if crossings.count() % 2 == 1 {
                *pixel = u8::MAX;
            }
        }
        mask
    }
}

/// The first pixel within `reach` of `points`, and the one past the last.
fn bounds(points: &[Point], reach: f32) -> [[i32; 2]; 2] {
    let extreme = |axis: usize, pick: fn(f32, f32) -> f32| {
        points.iter().map(|point| point[axis]).reduce(pick).unwrap_or(0.0)
    };
    [
        [0, 1].map(|axis| (extreme(axis, f32::min) - reach).floor() as i32),
        [0, 1].map(|axis| (extreme(axis, f32::max) + reach).ceil() as i32),
    ]
}

fn distance([x, y]: Point, &[[x0, y0], [x1, y1]]: &Segment) -> f32 {
    let ([x, y], [across, down]) = ([x - x0, y - y0], [x1 - x0, y1 - y0]);
    let length_squared = (across * across + down * down).max(f32::EPSILON);
    let along = ((x * across + y * down) / length_squared).clamp(0.0, 1.0);
    ((x - along * across).powi(2) + (y - along * down).powi(2)).sqrt()
}
