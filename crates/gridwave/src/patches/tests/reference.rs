//! The rules word for word: every pair of cells, with no code of the fast paths.

use std::collections::BTreeMap;
use std::f64::consts::PI;

pub type Cell = (usize, usize);

#[derive(Clone, Copy, Debug)]
pub enum Ground {
    Plane {
        across: [f64; 2],
        down: [f64; 2],
    },
    Sphere {
        latitude: f64,
        down: f64,
        across: f64,
    },
    /// `step` is a cell's side and `corner` the x and y of the map's, in radii.
    Projected {
        kind: Kind,
        corner: [f64; 2],
        step: f64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Mercator,
    Sinusoidal,
    /// About the north pole.
    Orthographic,
}

impl Ground {
    /// Of a place on a projected map; `None` off the globe.
    pub fn lon_lat(self, [row, col]: [f64; 2]) -> Option<[f64; 2]> {
        let Self::Projected { kind, corner, step } = self else { unreachable!() };
        let (x, y) = (corner[0] + step * col, corner[1] - step * row);
        let radians = match kind {
            Kind::Mercator => Some([x, y.sinh().atan()]),
            Kind::Sinusoidal => {
                (y.abs() < PI / 2.0 && x.abs() < PI * y.cos()).then(|| [x / y.cos(), y])
            }
            Kind::Orthographic => (x.hypot(y) < 0.99).then(|| [x.atan2(-y), x.hypot(y).acos()]),
        };
        radians.map(|it| it.map(f64::to_degrees))
    }
}

#[derive(Clone, Debug)]
pub struct Case {
    pub rows: usize,
    pub cols: usize,
    pub sources: Vec<Vec<bool>>,
    /// Infinite for a barrier.
    pub costs: Option<Vec<Vec<f64>>>,
    pub ground: Ground,
    pub has_eight: bool,
    pub min_area: f64,
    pub max_link: f64,
    pub points: Vec<Cell>,
}

pub const RADIUS: f64 = 6_371_008.8;

impl Case {
    pub fn cells(&self) -> Vec<Cell> {
        (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| (row, col))).collect()
    }

    pub fn straight(&self, a: Cell, b: Cell) -> f64 {
        let place = |(row, col): Cell| match self.ground {
            Ground::Plane { across, down } => {
                let along = |axis: usize| across[axis] * col as f64 + down[axis] * row as f64;
                [along(0), along(1), 0.0]
            }
            Ground::Sphere { latitude, down, across } => {
                let (north, east) = (
                    (latitude + down * row as f64).to_radians(),
                    (across * col as f64).to_radians(),
                );
                [north.cos() * east.cos(), north.cos() * east.sin(), north.sin()]
            }
            Ground::Projected { .. } => {
                let lon_lat = self.ground.lon_lat([row as f64 + 0.5, col as f64 + 0.5]);
                let [east, north] = lon_lat.unwrap_or([f64::NAN; 2]).map(f64::to_radians);
                [north.cos() * east.cos(), north.cos() * east.sin(), north.sin()]
            }
        };
        let (a, b) = (place(a), place(b));
        let norm = |sign: f64| (0..3).map(|at| (a[at] + sign * b[at]).powi(2)).sum::<f64>().sqrt();
        match self.ground {
            Ground::Plane { .. } => norm(-1.0),
            _ => 2.0 * RADIUS * norm(-1.0).atan2(norm(1.0)),
        }
    }

    pub fn area(&self, (row, col): Cell) -> f64 {
        match self.ground {
            Ground::Projected { kind, step, .. } => {
                let lon_lat = self.ground.lon_lat([row as f64 + 0.5, col as f64 + 0.5]);
                let north = lon_lat.map_or(1.0, |it| it[1].to_radians());
                (RADIUS * step).powi(2)
                    * match kind {
                        Kind::Mercator => north.cos().powi(2),
                        Kind::Sinusoidal => 1.0,
                        Kind::Orthographic => 1.0 / north.sin(),
                    }
            }
            Ground::Plane { across, down } => (across[0] * down[1] - across[1] * down[0]).abs(),
            Ground::Sphere { latitude, down, across } => {
                let sine = |row: f64| (latitude + down * row).clamp(-90.0, 90.0).to_radians().sin();
                RADIUS
                    * RADIUS
                    * across.to_radians()
                    * (sine(row as f64 + 0.5) - sine(row as f64 - 0.5)).abs()
            }
        }
    }

    pub fn neighbours(&self, (row, col): Cell, has_eight: bool) -> Vec<Cell> {
        let cols = self.cols as i64;
        let wraps = match self.ground {
            Ground::Sphere { across, .. } => (across * cols as f64 - 360.0).abs() < 1e-6,
            Ground::Projected { kind: Kind::Mercator, step, .. } => {
                (step * cols as f64 - 2.0 * PI).abs() < 1e-9
            }
            _ => false,
        };
        let steps = (-1..=1).flat_map(|down| (-1..=1).map(move |across| (down, across)));
        let steps = steps
            .filter(|&step: &(i64, i64)| step != (0, 0) && (has_eight || step.0 * step.1 == 0));
        let cells = steps.map(|(down, across)| (row as i64 + down, col as i64 + across));
        let cells = cells.map(|(row, col)| (row, if wraps { col.rem_euclid(cols) } else { col }));
        let cells = cells
            .filter(|(row, col)| (0..self.rows as i64).contains(row) && (0..cols).contains(col));
        cells.map(|(row, col)| (row as usize, col as usize)).collect()
    }

    /// Each patch's cells, in the order of the ids.
    pub fn patches(&self) -> Vec<Vec<Cell>> {
        let (mut left, mut patches) = (self.sources.clone(), Vec::new());
        for cell in self.cells() {
            let (mut patch, mut waiting) = (Vec::new(), vec![cell]);
            while let Some((row, col)) = waiting.pop() {
                if std::mem::take(&mut left[row][col]) {
                    patch.push((row, col));
                    let near = self.neighbours((row, col), self.has_eight).into_iter();
                    waiting.extend(near.filter(|&it| self.touch((row, col), it)));
                }
            }
            if !patch.is_empty()
                && patch.iter().map(|&it| self.area(it)).sum::<f64>() >= self.min_area
            {
                patch.sort_unstable();
                patches.push(patch);
            }
        }
        patches
    }

    /// Whether two neighbours, if they are sources, are of one patch.
    pub fn touch(&self, a: Cell, b: Cell) -> bool {
        self.costs.is_none() || self.step_cost(a, b).is_finite()
    }

    pub fn is_on_globe(&self, (row, col): Cell) -> bool {
        let place = [row as f64 + 0.5, col as f64 + 0.5];
        !matches!(self.ground, Ground::Projected { .. }) || self.ground.lon_lat(place).is_some()
    }

    /// Infinite if the step is not allowed.
    pub fn step_cost(&self, a: Cell, b: Cell) -> f64 {
        let cost = |row: usize, col: usize| self.costs.as_ref().unwrap()[row][col];
        let is_shut = cost(a.0, b.1).min(cost(b.0, a.1)).is_infinite();
        let mean = (cost(a.0, a.1) + cost(b.0, b.1)) / 2.0;
        if is_shut || mean.is_infinite() { f64::INFINITY } else { self.straight(a, b) * mean }
    }

    /// The distance to every cell from the nearest of `starts`.
    pub fn distances(&self, starts: &[Cell]) -> BTreeMap<Cell, f64> {
        if self.costs.is_none() {
            let nearest = |cell| {
                starts.iter().map(|&it| self.straight(it, cell)).fold(f64::INFINITY, f64::min)
            };
            return self.cells().into_iter().map(|cell| (cell, nearest(cell))).collect();
        }
        let mut known = BTreeMap::from_iter(self.cells().into_iter().map(|it| (it, f64::INFINITY)));
        let mut waiting = std::collections::BTreeSet::from_iter(starts.iter().map(|&it| (0, it)));
        while let Some((bits, cell)) = waiting.pop_first() {
            let far = f64::from_bits(bits);
            if far < known[&cell] {
                known.insert(cell, far);
                let onwards = |next| ((far + self.step_cost(cell, next)).to_bits(), next);
                waiting.extend(self.neighbours(cell, true).into_iter().map(onwards));
            }
        }
        known
    }
}

/// The edges that Kruskal's method keeps of `edges`, which are in order.
pub fn forest<T: Copy>(count: usize, edges: &[(T, usize, usize)]) -> Vec<(T, usize, usize)> {
    let (mut group, mut kept) = (Vec::from_iter(0..count), Vec::new());
    for &edge in edges {
        let (one, other) = (group[edge.1], group[edge.2]);
        if one != other {
            group.iter_mut().filter(|it| **it == one).for_each(|it| *it = other);
            kept.push(edge);
        }
    }
    kept
}
