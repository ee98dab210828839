//! Great circles on a map in degrees.

use super::extent::{Bounds, gap};
use super::keys::{Ruler, by_rows_and_columns, rank};
use crate::patches::geometry::{arc, haversine};
use crate::patches::leaps::Leaps;
use crate::patches::window::Window;
use crate::{Pos, memory};

pub struct Sphere<'a> {
    window: &'a Window,
    radius: f64,
    /// Of each row's latitude.
    cosines: Vec<f64>,
    /// The haversines of so many rows, and of so many of the map's columns.
    of_rows: Vec<f64>,
    of_cols: Vec<f64>,
}

impl<'a> Sphere<'a> {
    pub fn new(window: &'a Window, radius: f64, down: f64, across: f64) -> Self {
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
            radius,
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

    #[inline(always)]
    fn key(&self, a: Pos, b: Pos) -> f64 {
        let across = self.window.column(a.col).abs_diff(self.window.column(b.col));
        self.of_rows[a.row.abs_diff(b.row)]
            + self.cosines[a.row] * self.cosines[b.row] * self.of_cols[across]
    }
}

impl Ruler for Sphere<'_> {
    by_rows_and_columns!();

    #[inline(always)]
    fn least(&self, &a: &Bounds, &b: &Bounds) -> f64 {
        let (these, those) = (self.columns(a), self.columns(b));
        let nearest = these[0].saturating_sub(those[1]).max(those[0].saturating_sub(these[1]));
        // The farthest columns may be the nearest, the other way round the globe.
        let farthest = these[0].abs_diff(those[1]).max(those[0].abs_diff(these[1]));
        let across = self.of_cols[nearest].min(self.of_cols[farthest]);
        self.of_rows[gap(a.rows, b.rows) as usize] + self.narrowest(a) * self.narrowest(b) * across
    }

    fn least_within(&self, &bounds: &Bounds) -> f64 {
        let [first, last] = self.columns(bounds);
        let across = self.of_cols[1].min(self.of_cols[(last - first).max(1)]);
        self.of_rows[1].min(self.narrowest(bounds) * self.narrowest(bounds) * across)
    }

    fn finest(&self) -> f64 {
        self.of_rows[1] * self.of_cols[1].max(f64::EPSILON)
    }

    fn length(&self, key: f64) -> f64 {
        arc(self.radius, key)
    }

    fn key_of(&self, length: f64) -> f64 {
        let degrees = (length / self.radius).to_degrees();
        if degrees < 180.0 { haversine(degrees) } else { f64::INFINITY }
    }

    #[inline(always)]
    fn leaps(&self, _: Pos) -> Option<Leaps> {
        Some(Leaps::NONE)
    }
}
