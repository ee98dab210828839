//! Smooth shapes. A pixel is covered by as much as it lies within half a stroke of a segment, and
//! that one rule draws lines, discs, polygons and letters.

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
    pub fn stroke(segments: &[Segment], width: f32) -> Self {
        let reach = width / 2.0 + 0.5;
        let [corner, end] = bounds(segments.as_flattened(), reach);
        let [columns, rows] = [0, 1].map(|axis| (end[axis] - corner[axis]) as usize);
        let mut cover = vec![0; columns * rows];
        for segment in segments {
            let [[left, top], [right, bottom]] = bounds(segment, reach);
            for y in top..bottom {
                let row = &mut cover[(y - corner[1]) as usize * columns..];
                for x in left..right {
                    let depth = reach - distance([x as f32 + 0.5, y as f32 + 0.5], segment);
                    let pixel = &mut row[(x - corner[0]) as usize];
                    // The cast stops at 0 and at 255.
                    *pixel = ((depth * 255.0) as u8).max(*pixel);
                }
            }
        }
        Self { corner, width: columns, cover }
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
