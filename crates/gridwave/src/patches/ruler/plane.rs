//! Straight lines on a plane.

use super::extent::{Bounds, differences, gap};
use super::keys::{Ruler, by_rows_and_columns, rank};
use crate::Pos;
use crate::patches::leaps::Leaps;

/// `SLANTS` is whether each row is shifted along the last.
pub struct Plane<const SLANTS: bool> {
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

    #[inline(always)]
    fn key(&self, a: Pos, b: Pos) -> f64 {
        let down = f64::from(b.row as i32 - a.row as i32);
        let across = f64::from(b.col as i32 - a.col as i32);
        self.square(if SLANTS { across + self.slant * down } else { across }, down)
    }
}

impl<const SLANTS: bool> Ruler for Plane<SLANTS> {
    by_rows_and_columns!();

    #[inline(always)]
    fn least(&self, a: &Bounds, b: &Bounds) -> f64 {
        let across = if SLANTS {
            let [one, other] = differences(a.rows, b.rows).map(|it| self.slant * f64::from(it));
            let [least, most] = differences(a.cols, b.cols).map(f64::from);
            (least + one.min(other)).max(-(most + one.max(other))).max(0.0)
        } else {
            gap(a.cols, b.cols).into()
        };
        self.square(across, gap(a.rows, b.rows).into())
    }

    fn least_within(&self, _: &Bounds) -> f64 {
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

    #[inline(always)]
    fn leaps(&self, _: Pos) -> Option<Leaps> {
        if !SLANTS {
            return Some(Leaps::NONE);
        }
        Leaps::of([self.square(self.slant, 1.0), self.squares[0]], self.squares[0] * self.slant)
    }
}
