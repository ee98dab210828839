//! Random landscapes, of every kind of distance.

use fastrand::Rng;

use super::reference::{Case, Ground};
use crate::patches::{Costs, Geometry, Landscape, Neighbours};
use crate::{BitGrid, Pos};

pub const COSTS: [f64; 4] = [0.3, 2.0, 7.0, 1000.0];

pub fn below(rng: &mut Rng, end: usize) -> usize {
    rng.u32(..end as u32) as usize
}

pub fn square(_: &mut Rng, _: usize, _: usize) -> Ground {
    Ground::Plane { across: [30.0, 0.0], down: [0.0, -30.0] }
}

/// Oblong, turned, and now and then slanted.
pub fn skewed(rng: &mut Rng, _: usize, _: usize) -> Ground {
    let (sin, cos) = if rng.bool() { (0.0, 1.0) } else { (7.0 * rng.f64()).sin_cos() };
    let (width, height) = (1.0 + rng.f64(), [0.02, 0.7, 3.0, 40.0][below(rng, 4)]);
    let slant = [0.0, 0.0, 0.4, -5.3][below(rng, 4)];
    let down = [slant * cos + height * sin, slant * sin - height * cos];
    Ground::Plane { across: [width * cos, width * sin], down }
}

/// A whole globe, one with rows at the poles, one that lacks a sliver, or a part.
pub fn globe(rng: &mut Rng, rows: usize, cols: usize) -> Ground {
    let across = 360.0 / (cols as f64 + [0.0, 0.0, 0.7, 2.0, 500.0][below(rng, 5)]);
    let (span, rows) = (180.0, rows as f64);
    match below(rng, 4) {
        0 => Ground::Sphere { latitude: 90.0 - span / rows / 2.0, down: -span / rows, across },
        1 => Ground::Sphere { latitude: -90.0, down: span / (rows - 1.0).max(1.0), across },
        _ => Ground::Sphere { latitude: 89.0 * rng.f64(), down: -rng.f64() * 80.0 / rows, across },
    }
}

pub fn case(
    rng: &mut Rng,
    side: usize,
    ground: fn(&mut Rng, usize, usize) -> Ground,
    has_costs: bool,
) -> Case {
    let (rows, cols) = (1 + below(rng, side), 1 + below(rng, 2 * side));
    let density = [0.004, 0.02, 0.1, 0.35, 0.6][below(rng, 5)];
    let mut sources = vec![vec![false; cols]; rows];
    sources.iter_mut().flatten().for_each(|it| *it = rng.f64() < density);
    for _ in 0..below(rng, 5) {
        let (top, left, is_source) = (below(rng, rows), below(rng, cols), rng.bool());
        for row in sources.iter_mut().skip(top).take(below(rng, side)) {
            row.iter_mut().skip(left).take(side / 2).for_each(|it| *it = is_source);
        }
    }
    let (walls, kinds) = ([0.0, 0.1, 0.45][below(rng, 3)], below(rng, COSTS.len() + 1));
    let mut cost = |is_source: bool| match !is_source && rng.f64() < walls {
        true => f64::INFINITY,
        false => COSTS[..kinds].get(below(rng, kinds + 1)).copied().unwrap_or(1.0),
    };
    let costs = has_costs
        .then(|| sources.iter().map(|row| row.iter().map(|&it| cost(it)).collect()).collect());
    let mut case = Case {
        rows,
        cols,
        sources,
        costs,
        ground: ground(rng, rows, cols),
        has_eight: rng.bool(),
        min_area: 0.0,
        max_link: f64::INFINITY,
        points: (0..below(rng, 5)).map(|_| (below(rng, rows), below(rng, cols))).collect(),
    };
    if below(rng, 3) == 0 {
        case.min_area = case.area((rows / 2, 0)) * (1.0 + 3.0 * rng.f64());
    }
    if below(rng, 3) == 0 {
        case.max_link = some_length(&case, rng);
    }
    case
}

/// That of a few cells.
pub fn some_length(case: &Case, rng: &mut Rng) -> f64 {
    case.area((case.rows / 2, 0)).sqrt() * 7.0 * rng.f64()
}

/// The part of a case in these rows and columns.
pub fn part(case: &Case, rows: &[usize], cols: &[usize]) -> Landscape {
    let grid = |is_set: &dyn Fn(usize, usize) -> bool| {
        BitGrid::from_fn(rows.len(), cols.len(), |pos| is_set(rows[pos.row], cols[pos.col]))
            .unwrap()
    };
    let geometry = match case.ground {
        Ground::Plane { across, down } => Geometry::plane(across, down),
        Ground::Sphere { latitude, down, across } => Geometry::sphere(latitude, down, across),
    };
    Landscape {
        sources: grid(&|row, col| case.sources[row][col]),
        geometry: geometry.unwrap(),
        neighbours: if case.has_eight { Neighbours::Eight } else { Neighbours::Four },
        min_area: case.min_area,
        max_link: case.max_link,
        costs: case.costs.as_ref().map(|costs| Costs {
            classes: COSTS.map(|cost| (grid(&|row, col| costs[row][col] == cost), cost)).into(),
            barriers: Some(grid(&|row, col| costs[row][col].is_infinite())),
        }),
        points: Vec::new(),
    }
}

pub fn whole(case: &Case) -> Landscape {
    let points = case.points.iter().map(|&(row, col)| Pos::new(row, col)).collect();
    Landscape { points, ..part(case, &Vec::from_iter(0..case.rows), &Vec::from_iter(0..case.cols)) }
}
