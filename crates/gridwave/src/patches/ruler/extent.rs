//! Boxes of cells.

use crate::Pos;

/// A box of cells, by its first and last row and column.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub rows: [i32; 2],
    pub cols: [i32; 2],
}

impl Bounds {
    #[inline(always)]
    pub fn of(pos: Pos) -> Self {
        Self { rows: [pos.row as i32; 2], cols: [pos.col as i32; 2] }
    }

    #[inline(always)]
    pub fn longer_side(self) -> i32 {
        (self.rows[1] - self.rows[0]).max(self.cols[1] - self.cols[0])
    }
}

/// What is known of a set of cells, to bound their distances.
pub trait Extent: Copy + Send + Sync {
    fn bounds(&self) -> Bounds;
    fn with(self, other: Self) -> Self;
}

impl Extent for Bounds {
    #[inline(always)]
    fn bounds(&self) -> Bounds {
        *self
    }

    #[inline]
    fn with(self, other: Self) -> Self {
        let join = |a: [i32; 2], b: [i32; 2]| [a[0].min(b[0]), a[1].max(b[1])];
        Self { rows: join(self.rows, other.rows), cols: join(self.cols, other.cols) }
    }
}

/// The least and the greatest that a number of `b` is above one of `a`.
#[inline(always)]
pub fn differences(a: [i32; 2], b: [i32; 2]) -> [i32; 2] {
    [b[0] - a[1], b[1] - a[0]]
}

#[inline(always)]
pub fn gap(a: [i32; 2], b: [i32; 2]) -> i32 {
    let [least, most] = differences(a, b);
    least.max(-most).max(0)
}
