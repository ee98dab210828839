//! Exact squared straight-line distances.
//!
//! If a source is `h` rows from this row in column `c`, then column `x` is `(x - c)² + h²` from it.
//! Less `x²`, that is a line in `x`, so the nearest sources are the lower convex hull of the points
//! `(c, c² + h²)`, in order from left to right.

use super::DistanceTransform;
use super::chamfer::{Chamfer, FAR};
use crate::BitGrid;

pub(in crate::connect) struct Euclidean<'a> {
    upright: Chamfer<'a>,
}

impl<'a> Euclidean<'a> {
    pub(in crate::connect) fn new(sources: &'a BitGrid) -> Self {
        Self { upright: Chamfer::new(sources, None) }
    }
}

impl DistanceTransform<u64> for Euclidean<'_> {
    fn rows(&self, visit: &mut dyn FnMut(usize, &[u64])) {
        let (mut hull, mut squares) = (Vec::new(), Vec::new());
        self.upright.rows(&mut |row, heights| {
            squares.clear();
            // No cell looks past a source of its own row, so the runs between them are independent.
            let mut start = 0;
            while start < heights.len() {
                let gap = heights[start..].iter().position(|&height| height != 0);
                let gap = gap.map_or(heights.len(), |offset| start + offset);
                squares.resize(gap, 0);
                let end = heights[gap..].iter().position(|&height| height == 0);
                start = end.map_or(heights.len(), |offset| gap + offset);
                let with_banks = gap.saturating_sub(1)..heights.len().min(start + 1);
                lower_hull(heights, with_banks, &mut hull);
                read_hull(&hull, gap..start, &mut squares);
            }
            visit(row, &squares);
        });
    }
}

/// A source as its column, and its squared distance from column 0 of this row.
type Lifted = (i64, i64);

fn lower_hull(heights: &[u32], cols: std::ops::Range<usize>, hull: &mut Vec<Lifted>) {
    hull.clear();
    for col in cols.filter(|&col| heights[col] != FAR) {
        let new = (col as i64, (col as i64).pow(2) + i64::from(heights[col]).pow(2));
        while let [.., before, last] = hull[..] {
            let product = |a: i64, b: i64| i128::from(a) * i128::from(b);
            if product(last.1 - before.1, new.0 - last.0)
                < product(new.1 - last.1, last.0 - before.0)
            {
                break;
            }
            hull.pop();
        }
        hull.push(new);
    }
}

fn read_hull(mut hull: &[Lifted], cols: std::ops::Range<usize>, squares: &mut Vec<u64>) {
    squares.extend(cols.map(|col| {
        let col = col as i64;
        let squared = |(source, lifted): Lifted| lifted + col * (col - 2 * source);
        while hull.len() > 1 && squared(hull[1]) <= squared(hull[0]) {
            hull = &hull[1..];
        }
        squared(hull[0]) as u64
    }));
}
