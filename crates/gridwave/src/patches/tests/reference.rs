//! The rules word for word: every pair of cells, with no code of the fast paths.

use std::collections::BTreeMap;

pub type Cell = (usize, usize);

#[derive(Clone, Copy, Debug)]
pub enum Ground {
    Plane { across: [f64; 2], down: [f64; 2] },
    Sphere { latitude: f64, down: f64, across: f64 },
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

const RADIUS: f64 = 6_371_008.8;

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
        };
        let (a, b) = (place(a), place(b));
        let norm = |sign: f64| (0..3).map(|at| (a[at] + sign * b[at]).powi(2)).sum::<f64>().sqrt();
        match self.ground {
            Ground::Plane { .. } => norm(-1.0),
            Ground::Sphere { .. } => 2.0 * RADIUS * norm(-1.0).atan2(norm(1.0)),
        }
    }

    pub fn area(&self, (row, _): Cell) -> f64 {
        match self.ground {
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
        let wraps = matches!(self.ground, Ground::Sphere { across, .. } if (across * cols as f64 - 360.0).abs() < 1e-6);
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
                    waiting.extend(self.neighbours((row, col), self.has_eight));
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
