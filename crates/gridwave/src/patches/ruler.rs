//! Straight lines between cells, and between boxes of cells, on a plane and on the sphere.
//!
//! A *key* stands for a length, and is cheaper: its square on a plane, its haversine on the sphere.
//! The bound for two boxes is worked out by the same steps as the key of two cells, and rounding
//! keeps the order of numbers, so no bound is above a key that it bounds.

use super::geometry::{RADIUS, arc, haversine};
use super::window::Window;
use crate::{Pos, memory};

/// A box of cells, by its first and last row and column.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub rows: [i32; 2],
    pub cols: [i32; 2],
}

impl Bounds {
    #[inline(always)]
    pub fn of(pos: Pos) -> Self {
        Self { rows: [pos.row as i32; 2], cols: [pos.col as i32; 2] }
    }

    #[inline]
    pub fn with(self, other: Self) -> Self {
        let join = |a: [i32; 2], b: [i32; 2]| [a[0].min(b[0]), a[1].max(b[1])];
        Self { rows: join(self.rows, other.rows), cols: join(self.cols, other.cols) }
    }

    #[inline(always)]
    pub fn longer_side(self) -> i32 {
        (self.rows[1] - self.rows[0]).max(self.cols[1] - self.cols[0])
    }
}

pub(super) trait Ruler: Sync {
    fn key(&self, a: Pos, b: Pos) -> f64;
    /// No cell of one box has a lower key with a cell of the other.
    fn least(&self, a: Bounds, b: Bounds) -> f64;
    /// No two cells of the box have a lower key.
    fn least_within(&self, bounds: Bounds) -> f64;
    /// The key of a step that is above 0, and about as short as any. Those at a pole are 0.
    fn finest(&self) -> f64;
    fn length(&self, key: f64) -> f64;
    fn key_of(&self, length: f64) -> f64;
    /// Whether a step along a row or a column always leads nearer to another cell, so that only the
    /// rim of a patch can be nearest to anything.
    fn is_upright(&self) -> bool;
}

/// The least and the greatest that a number of `b` is above one of `a`.
#[inline(always)]
fn differences(a: [i32; 2], b: [i32; 2]) -> [i32; 2] {
    [b[0] - a[1], b[1] - a[0]]
}

#[inline(always)]
fn gap(a: [i32; 2], b: [i32; 2]) -> i32 {
    let [least, most] = differences(a, b);
    least.max(-most).max(0)
}

/// `SLANTS` is whether each row is shifted along the last.
pub(super) struct Plane<const SLANTS: bool> {
    /// The squares of a cell's width and height, in `unit`s.
    squares: [f64; 2],
    unit: f64,
    slant: f64,
}

impl<const SLANTS: bool> Plane<SLANTS> {
    pub fn new(width: f64, height: f64, slant: f64) -> Self {
        // Square cells of any size then have whole keys, whose ties are exact.
        let unit = if width == height { width } else { 1.0 };
        Self { squares: [width, height].map(|side| (side / unit).powi(2)), unit, slant }
    }

    #[inline(always)]
    fn square(&self, across: f64, down: f64) -> f64 {
        self.squares[0] * (across * across) + self.squares[1] * (down * down)
    }
}

impl<const SLANTS: bool> Ruler for Plane<SLANTS> {
    #[inline(always)]
    fn key(&self, a: Pos, b: Pos) -> f64 {
        let down = f64::from(b.row as i32 - a.row as i32);
        let across = f64::from(b.col as i32 - a.col as i32);
        self.square(if SLANTS { across + self.slant * down } else { across }, down)
    }

    #[inline(always)]
    fn least(&self, a: Bounds, b: Bounds) -> f64 {
        let across = if SLANTS {
            let [one, other] = differences(a.rows, b.rows).map(|it| self.slant * f64::from(it));
            let [least, most] = differences(a.cols, b.cols).map(f64::from);
            (least + one.min(other)).max(-(most + one.max(other))).max(0.0)
        } else {
            gap(a.cols, b.cols).into()
        };
        self.square(across, gap(a.rows, b.rows).into())
    }

    fn least_within(&self, _: Bounds) -> f64 {
        self.finest()
    }

    fn finest(&self) -> f64 {
        self.squares[0].min(self.squares[1])
    }

    fn length(&self, key: f64) -> f64 {
        key.sqrt() * self.unit
    }

    fn key_of(&self, length: f64) -> f64 {
        (length / self.unit).powi(2)
    }

    fn is_upright(&self) -> bool {
        !SLANTS
    }
}

pub(super) struct Sphere<'a> {
    window: &'a Window,
    /// Of each row's latitude.
    cosines: Vec<f64>,
    /// The haversines of so many rows, and of so many of the map's columns.
    of_rows: Vec<f64>,
    of_cols: Vec<f64>,
}

impl<'a> Sphere<'a> {
    pub fn new(window: &'a Window, down: f64, across: f64) -> Self {
        fn table(count: usize, entry: impl Fn(usize) -> f64) -> Vec<f64> {
            let mut table = memory::with_capacity(count);
            table.extend((0..count).map(entry));
            table
        }
        let [rows, cols] = window.size();
        let span = window.column(cols - 1) - window.column(0) + 1;
        // Both ways round the globe get the same number, so that their ties are exact.
        let turn = Some(window.whole[1]).filter(|&cols| across == 360.0 / cols as f64);
        let shorter_way = |cols: usize| turn.map_or(cols, |turn| cols.min(turn.abs_diff(cols)));
        Self {
            window,
            cosines: table(rows, |row| window.geometry.cosine(window.rows.start + row)),
            of_rows: table(rows + 1, |rows| haversine((down.abs() * rows as f64).min(180.0))),
            of_cols: table(span + 1, |cols| haversine(across * shorter_way(cols) as f64)),
        }
    }

    #[inline(always)]
    fn narrowest(&self, bounds: Bounds) -> f64 {
        self.cosines[bounds.rows[0] as usize].min(self.cosines[bounds.rows[1] as usize])
    }

    #[inline(always)]
    fn columns(&self, bounds: Bounds) -> [usize; 2] {
        bounds.cols.map(|col| self.window.column(col as usize))
    }
}

impl Ruler for Sphere<'_> {
    #[inline(always)]
    fn key(&self, a: Pos, b: Pos) -> f64 {
        let across = self.window.column(a.col).abs_diff(self.window.column(b.col));
        self.of_rows[a.row.abs_diff(b.row)]
            + self.cosines[a.row] * self.cosines[b.row] * self.of_cols[across]
    }

    #[inline(always)]
    fn least(&self, a: Bounds, b: Bounds) -> f64 {
        let (these, those) = (self.columns(a), self.columns(b));
        let nearest = these[0].saturating_sub(those[1]).max(those[0].saturating_sub(these[1]));
        // The farthest columns may be the nearest, the other way round the globe.
        let farthest = these[0].abs_diff(those[1]).max(those[0].abs_diff(these[1]));
        let across = self.of_cols[nearest].min(self.of_cols[farthest]);
        self.of_rows[gap(a.rows, b.rows) as usize] + self.narrowest(a) * self.narrowest(b) * across
    }

    fn least_within(&self, bounds: Bounds) -> f64 {
        let [first, last] = self.columns(bounds);
        let across = self.of_cols[1].min(self.of_cols[(last - first).max(1)]);
        self.of_rows[1].min(self.narrowest(bounds) * self.narrowest(bounds) * across)
    }

    fn finest(&self) -> f64 {
        self.of_rows[1] * self.of_cols[1].max(f64::EPSILON)
    }

    fn length(&self, key: f64) -> f64 {
        arc(key)
    }

    fn key_of(&self, length: f64) -> f64 {
        let degrees = (length / RADIUS).to_degrees();
        if degrees < 180.0 { haversine(degrees) } else { f64::INFINITY }
    }

    fn is_upright(&self) -> bool {
        true
    }
}
