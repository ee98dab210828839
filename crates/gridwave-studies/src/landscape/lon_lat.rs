//! Shapes for a web map, as RFC 7946 has them: in degrees, and cut at the 180th meridian.

use gridwave_maps::{Error, System};

use super::shape::{Shape, Xy};

/// Seven decimals of a degree are a centimetre.
const STEPS_IN_A_DEGREE: f64 = 1e7;

/// The `shapes` are in the `system`. All go at once, since GDAL may have to be started for them.
pub fn convert<'a>(
    shapes: impl Iterator<Item = &'a mut Shape>,
    system: &System,
) -> Result<(), Error> {
    let (mut shapes, mut places) = (Vec::from_iter(shapes), Vec::new());
    shapes.iter_mut().for_each(|shape| shape.change(|place| places.push(Some(*place))));
    let found = system.lon_lat(&places)?;
    // A corner of a cell may be just off the globe. It takes the place of the one before it.
    let (mut last, mut found) = (found.iter().find_map(|it| *it).unwrap_or_default(), found.iter());
    for shape in shapes {
        shape.change(|place| {
            last = found.next().and_then(|it| *it).unwrap_or(last);
            *place = last;
        });
        // Degrees of the map's own run on past the meridian, but those of a projection jump there.
        cut(shape, !system.kind.is_angular());
        shape.change(|place| {
            *place = place.map(|it| (it * STEPS_IN_A_DEGREE).round() / STEPS_IN_A_DEGREE + 0.0)
        });
    }
    Ok(())
}

fn cut(shape: &mut Shape, may_jump: bool) {
    let join_up = |line: &mut [Xy], mut last: f64| {
        for place in line.iter_mut().filter(|_| may_jump) {
            place[0] -= 360.0 * ((place[0] - last) / 360.0).round();
            last = place[0];
        }
    };
    let mut lines = match shape {
        Shape::Point([east, _]) => return *east -= 360.0 * turn_of(*east),
        Shape::LineString(line) => vec![std::mem::take(line)],
        Shape::MultiLineString(lines) => std::mem::take(lines),
        Shape::MultiPolygon(polygons) => {
            for mut rings in std::mem::take(polygons) {
                let start = rings[0][0][0];
                rings.iter_mut().for_each(|ring| join_up(ring, start));
                for turn in turns(&rings[0]) {
                    let closed = |ring: &Vec<Xy>| {
                        let mut ring = parts_within(ring, turn).concat();
                        ring.extend(ring.first().copied().filter(|it| Some(it) != ring.last()));
                        ring
                    };
                    polygons.push(rings.iter().map(closed).filter(|it| it.len() > 3).collect());
                }
            }
            return polygons.retain(|rings| !rings.is_empty());
        }
    };
    for line in &mut lines {
        let start = line[0][0];
        join_up(line, start);
    }
    *shape = Shape::of_lines(
        lines.iter().flat_map(|line| turns(line).flat_map(|it| parts_within(line, it))).collect(),
    );
}

/// How many turns east of the usual range a longitude is.
fn turn_of(east: f64) -> f64 {
    (east / 360.0).round_ties_even()
}

/// Those that a line has more than an end in.
fn turns(line: &[Xy]) -> impl Iterator<Item = f64> + use<> {
    let [west, east] =
        line.iter().fold([f64::MAX, f64::MIN], |all, it| [all[0].min(it[0]), all[1].max(it[0])]);
    let [first, last] = [west + 1e-9, east - 1e-9].map(|it| turn_of(it) as i32);
    (first..=last.max(first)).map(f64::from)
}

/// The parts of a line that are in one `turn`, brought into the usual range.
fn parts_within(line: &[Xy], turn: f64) -> Vec<Vec<Xy>> {
    let mut parts: Vec<Vec<Xy>> = Vec::new();
    for ends in line.windows(2) {
        let [from, to] = [ends[0], ends[1]].map(|[east, north]| [east - 360.0 * turn, north]);
        if from[0].min(to[0]) > 180.0 + 1e-9 || from[0].max(to[0]) < -180.0 - 1e-9 {
            continue;
        }
        let [from, to] = [from, to].map(|end| match end[0].clamp(-180.0, 180.0) {
            edge if (edge - end[0]).abs() <= 1e-9 => [edge, end[1]],
            edge => [edge, from[1] + (to[1] - from[1]) * (edge - from[0]) / (to[0] - from[0])],
        });
        match parts.last_mut().filter(|part| part.last() == Some(&from)) {
            Some(part) => part.push(to),
            None => parts.push(vec![from, to]),
        }
    }
    parts
}
