//! From shapes on a map to cells.
//!
//! A polygon has the cells whose centres it holds. A line has to stop every route that would cross
//! it. So wherever it passes between the centres of two cells that share a side, the nearer is burnt.
//! A diagonal step is then shut too, since both ways round it are.
//!
//! ```text
//! # # . . .      The cells of a line that slopes down to the right.
//! . . # # .      No route slips between two barriers that touch at a corner.
//! ```

use std::ops::Range;

use gridwave::{BitGrid, Pos};
use gridwave_base::memory;
use gridwave_maps::{Error, Layer, Shape, Warning};

use super::setting::Setting;

type Place = [f64; 2];

/// Gives `take` each row and stretch of columns whose centres the polygon of these `rings` holds.
pub fn inside(rings: &[Vec<Place>], size: [usize; 2], mut take: impl FnMut(usize, Range<usize>)) {
    if rings.iter().flatten().any(|it| it[0].is_nan()) {
        return;
    }
    let mut crossings = Vec::new();
    for side in rings.iter().flat_map(|ring| sides(ring, true)) {
        crossing(side, 0, size[0]).for_each(|it| memory::push(&mut crossings, it));
    }
    crossings.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    for &[(row, left), (_, right)] in crossings.as_chunks().0 {
        let cols = first_past(left, size[1])..first_past(right, size[1]);
        if !cols.is_empty() {
            take(row, cols);
        }
    }
}

/// The cell that holds a place, if that is on the map.
pub fn cell_at(place: Place, size: [usize; 2]) -> Option<Pos> {
    let is_on_map = (0..2).all(|axis| (0.0..size[axis] as f64).contains(&place[axis]));
    is_on_map.then(|| Pos::new(place[0] as usize, place[1] as usize))
}

/// The cells of a layer's lines and polygons; `None` if there are none. `flag` is its option.
pub fn barriers(
    layer: &Layer,
    flag: &str,
    setting: &Setting,
    warnings: &mut Vec<Warning>,
) -> Result<Option<BitGrid>, Error> {
    let size = setting.extent();
    let (features, mut cells) =
        (layer.on(&setting.georeference, size, warnings)?, BitGrid::new(size[0], size[1])?);
    let shapes = || {
        (1..).zip(&features).flat_map(|(number, it)| it.shapes.iter().map(move |it| (number, it)))
    };
    for (number, shape) in shapes() {
        match shape {
            Shape::Point(_) => {
                return Err(Error::Unfit(format!(
                    "feature {number} of {} is a point, but {flag} takes lines and polygons; buffer it to its true size",
                    layer.name
                )));
            }
            Shape::Line(_) => {}
            Shape::Polygon(rings) => inside(rings, size, |row, cols| {
                cols.for_each(|col| cells.set(Pos::new(row, col), true))
            }),
        }
    }
    // A polygon's edge takes more cells only where it is too thin to hold their centres.
    let solid = cells.clone();
    for (_, shape) in shapes() {
        let (lines, is_polygon) = match shape {
            Shape::Polygon(rings) => (&rings[..], true),
            Shape::Line(line) => (std::slice::from_ref(line), false),
            Shape::Point(_) => continue,
        };
        let mut has_cell = false;
        for (side, axis) in
            lines.iter().flat_map(|it| sides(it, is_polygon)).flat_map(|it| [(it, 0), (it, 1)])
        {
            for (centre, along) in crossing(side, axis, size[axis]) {
                let cell = |along: f64| {
                    cell_at(
                        if axis == 0 { [centre as f64, along] } else { [along, centre as f64] },
                        size,
                    )
                };
                // An edge may run through the very centres.
                let beside = [-0.5 - 1e-6, 0.0, 0.5].map(|it| cell(along + it));
                let is_shut = is_polygon
                    && (beside.contains(&None)
                        || beside.into_iter().flatten().any(|it| solid.get(it)));
                cell(along).into_iter().filter(|_| !is_shut).for_each(|it| cells.set(it, true));
                has_cell = true;
            }
        }
        if !has_cell {
            shape
                .places()
                .find_map(|&it| cell_at(it, size))
                .into_iter()
                .for_each(|it| cells.set(it, true));
        }
    }
    Ok(Some(cells).filter(|it| it.iter().next().is_some()))
}

fn sides(line: &[Place], is_closed: bool) -> impl Iterator<Item = [Place; 2]> {
    let closing = line.last().zip(line.first()).filter(|_| is_closed);
    line.iter().zip(line.iter().skip(1)).chain(closing).map(|(&from, &to)| [from, to])
}

/// Each row of centres that a side crosses, or each column if the `axis` is 1, and how far along it.
fn crossing(
    [from, to]: [Place; 2],
    axis: usize,
    count: usize,
) -> impl Iterator<Item = (usize, f64)> {
    let [low, high] = if from[axis] <= to[axis] { [from, to] } else { [to, from] };
    let slope = (high[1 - axis] - low[1 - axis]) / (high[axis] - low[axis]);
    let centres = if slope.is_nan() {
        0..0
    } else {
        first_past(low[axis], count)..first_past(high[axis], count)
    };
    centres.map(move |at| (at, low[1 - axis] + slope * (at as f64 + 0.5 - low[axis])))
}

/// The first of `count` cells whose centre is not before a `place`.
fn first_past(place: f64, count: usize) -> usize {
    ((place - 0.5).ceil() as usize).min(count)
}
