//! Great circles on a projected map. Its cells are bounded by boxes in space.

use super::extent::{Bounds, Extent};
use super::keys::{Ruler, rank};
use crate::Pos;
use crate::patches::leaps::Leaps;
use crate::patches::pieces::SIDE;
use crate::patches::projection::{Hull, Projection, Spot, dot, squared_distance};
use crate::patches::window::Window;

pub struct Projected<'a> {
    pub window: &'a Window,
    pub projection: &'a Projection,
}

#[derive(Clone, Copy)]
pub struct InSpace {
    bounds: Bounds,
    hull: Hull,
    /// No two of the cells are nearer.
    clearance: f32,
}

impl Extent for InSpace {
    #[inline(always)]
    fn bounds(&self) -> Bounds {
        self.bounds
    }

    #[inline]
    fn with(self, other: Self) -> Self {
        let (bounds, hull) = (self.bounds.with(other.bounds), self.hull.with(other.hull));
        Self { bounds, hull, clearance: self.clearance.min(other.clearance) }
    }
}

impl Ruler for Projected<'_> {
    type Extent = InSpace;
    type Place = Spot;

    #[inline]
    fn extent(&self, bounds: Bounds, cells: impl Iterator<Item = Pos>) -> InSpace {
        let (mut cursor, mut clearance) = (self.projection.cursor(), f64::INFINITY);
        let hull = Hull::round(cells.map(|cell| {
            let spot = cursor.spot(self.window.on_map(cell));
            clearance = if cursor.clearance() < clearance { cursor.clearance() } else { clearance };
            spot
        }));
        // The map's left edge may overlap its right one.
        let is_on_edge = self.window.column(bounds.cols[0] as usize) == 0;
        InSpace { bounds, hull, clearance: if is_on_edge { 0.0 } else { clearance as f32 } }
    }

    #[inline(always)]
    fn places(&self, cells: impl Iterator<Item = Pos>) -> impl Iterator<Item = (Pos, Spot)> {
        let mut cursor = self.projection.cursor();
        cells.map(move |cell| (cell, cursor.spot(self.window.on_map(cell))))
    }

    #[inline(always)]
    fn nearest(
        &self,
        cells: impl Iterator<Item = Pos> + Clone,
        index: impl Fn(Pos) -> usize,
        is_near: impl Fn(Spot) -> bool,
    ) -> impl FnMut(Spot) -> u128 {
        // They are placed once, and only if they are asked about.
        let mut near = None;
        move |from| {
            let (spots, indices, count) = near.get_or_insert_with(|| {
                let (mut spots, mut indices, mut count) =
                    ([[0.0; 3]; SIDE * SIDE], [0; SIDE * SIDE], 0);
                for (cell, spot) in self.places(cells.clone()) {
                    (spots[count % (SIDE * SIDE)], indices[count % (SIDE * SIDE)]) =
                        (spot, index(cell) as u32);
                    count += usize::from(is_near(spot));
                }
                (spots, indices, count)
            });
            let mut best = (f64::INFINITY, 0);
            for (&to, &index) in spots[..*count].iter().zip(&*indices) {
                let key = squared_distance(from, to);
                best = std::hint::select_unpredictable(key < best.0, (key, index), best);
            }
            rank(best.0, best.1 as usize)
        }
    }

    #[inline(always)]
    fn least(&self, a: &InSpace, b: &InSpace) -> f64 {
        a.hull.squared_gap(&b.hull)
    }

    #[inline(always)]
    fn least_from(&self, spot: Spot, extent: &InSpace) -> f64 {
        extent.hull.squared_distance(spot)
    }

    fn least_within(&self, extent: &InSpace) -> f64 {
        f64::from(extent.clearance).powi(2)
    }

    fn finest(&self) -> f64 {
        // On square cells, that is their side.
        2.0 * self.projection.measures().finest.powi(2)
    }

    fn length(&self, key: f64) -> f64 {
        self.projection.length(key)
    }

    fn key_of(&self, length: f64) -> f64 {
        self.projection.square_of(length)
    }

    fn leaps(&self, corner: Pos) -> Option<Leaps> {
        let [rows, cols] = self.window.size();
        let middle =
            Pos::new((corner.row + SIDE / 2).min(rows - 1), (corner.col + SIDE / 2).min(cols - 1));
        let [down, across] = self.projection.cursor().steps(self.window.on_map(middle))?;
        Leaps::of([dot(down, down), dot(across, across)], dot(down, across))
    }
}
