//! Random landscapes, of every kind of distance.

use fastrand::Rng;

use super::reference::{Case, Ground, Kind, RADIUS};
use crate::patches::{CostGrid, Costs, Geometry, Landscape, Neighbours, Projection};
use crate::{BitGrid, Error, Pos};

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

/// The whole world, a continent or a district, which may be strongly slanted.
pub fn projected(rng: &mut Rng, rows: usize, cols: usize) -> Ground {
    let kind = [Kind::Mercator, Kind::Sinusoidal, Kind::Orthographic][below(rng, 3)];
    let ([rows, cols], turn) = ([rows, cols].map(|it| it as f64), std::f64::consts::TAU);
    let (middle, step) = match (kind, below(rng, 3)) {
        (Kind::Mercator, 0) if cols > 40.0 => ([0.0; 2], turn / cols),
        (Kind::Sinusoidal, 0) => ([0.0; 2], turn / cols.max(60.0)),
        (Kind::Orthographic, 0) => ([0.0; 2], 2.0 / cols.max(60.0)),
        (Kind::Sinusoidal, size) => ([1.5 * rng.f64(), rng.f64()], [1e-5, 0.01][size - 1]),
        (_, size) => ([0.6 * rng.f64(), 0.7 * rng.f64()], [1e-5, 0.003, 1e-7][size]),
    };
    Ground::Projected {
        kind,
        corner: [middle[0] - step * cols / 2.0, middle[1] + step * rows / 2.0],
        step,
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
    for (row, col) in case.cells() {
        // The cells on the very edge are kept out too, where a cell's shape can't be found.
        let ground = case.ground;
        let is_on = |[down, across]: [f64; 2]| {
            ground.lon_lat([row as f64 + down, col as f64 + across]).is_some()
        };
        if matches!(ground, Ground::Projected { .. })
            && ![[0.5, 0.5], [0.52, 0.5], [0.5, 0.52]].into_iter().all(is_on)
        {
            case.sources[row][col] = false;
            case.costs
                .iter_mut()
                .for_each(|costs: &mut Vec<Vec<f64>>| costs[row][col] = f64::INFINITY);
            case.points.retain(|&it| it != (row, col));
        }
    }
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
        Ground::Projected { .. } => Ok(Geometry::default()),
    };
    let projection = matches!(case.ground, Ground::Projected { .. }).then(|| {
        let locate = |all: &[[f64; 2]]| {
            Ok::<_, Error>(all.iter().map(|&it| case.ground.lon_lat(it)).collect())
        };
        Projection::new(case.rows, case.cols, RADIUS, locate).unwrap()
    });
    // Each form of the costs has its turn. What is off the globe is given as habitat, and open.
    let costs = case.costs.as_ref().map(|costs| {
        let cells = rows.iter().flat_map(|&row| cols.iter().map(move |&col| costs[row][col]));
        let class = |cost| COSTS.iter().position(|&it| it == cost).map_or(0, |at| at as u16 + 1);
        let by_class = CostGrid::of_classes(
            rows.len(),
            cols.len(),
            cells.map(class).collect(),
            [&[1.0], &COSTS[..]].concat(),
        );
        let classes = COSTS.map(|cost| (grid(&|row, col| costs[row][col] == cost), cost));
        let barriers =
            Some(grid(&|row, col| costs[row][col].is_infinite() && case.is_on_globe((row, col))));
        match case.rows % 2 {
            0 => Costs { cells: by_class.ok(), classes: Vec::new(), barriers },
            _ => Costs { cells: None, classes: classes.into(), barriers },
        }
    });
    Landscape {
        sources: grid(&|row, col| case.sources[row][col] || !case.is_on_globe((row, col))),
        patches: None,
        projection,
        geometry: geometry.unwrap(),
        neighbours: if case.has_eight { Neighbours::Eight } else { Neighbours::Four },
        min_area: case.min_area,
        max_link: case.max_link,
        costs,
        points: Vec::new(),
    }
}

pub fn whole(case: &Case) -> Landscape {
    let points = case.points.iter().map(|&(row, col)| Pos::new(row, col)).collect();
    Landscape { points, ..part(case, &Vec::from_iter(0..case.rows), &Vec::from_iter(0..case.cols)) }
}
