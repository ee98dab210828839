//! A link as it is drawn: lines through places that are given as rows and columns, with fractions.

use gridwave::Pos;
use gridwave::patches::{Link, Projection};

use super::setting::Setting;

pub type Line = Vec<[f64; 2]>;

/// A great circle is drawn in pieces of about so many degrees.
const PIECE: f64 = 1.0;

/// More than one if it goes over the 180th meridian, or wherever else a globe's map is cut.
pub fn of(link: &Link, setting: &Setting) -> Vec<Line> {
    let route = link.route();
    let cells = if route.is_empty() { &link.ends[..] } else { &route };
    let mut line =
        Vec::from_iter(cells.iter().map(|&Pos { row, col }| [row as f64 + 0.5, col as f64 + 0.5]));
    let (ground, place) = (&setting.ground, &setting.georeference);
    let Some(whole_turn) = ground.columns_in_a_turn() else {
        let is_cut =
            |projection: &Projection| route.is_empty() && goes_over_an_edge(link, projection);
        return if ground.projection.as_ref().is_some_and(is_cut) {
            stubs(&line)
        } else {
            vec![corners(line)]
        };
    };
    let degrees =
        place.transform.zip(place.system.unit().ok()).filter(|_| ground.projection.is_none());
    let degrees = degrees.map(|(transform, unit)| transform.to_gdal().map(|it| it * unit));
    let turn = match degrees {
        Some([_, across, ..]) if whole_turn != setting.distinct_cols => 360.0 / across.abs(),
        _ => whole_turn as f64,
    };
    // Each place goes to the side of the cut on which it is nearest to the last.
    for at in 1..line.len() {
        line[at][1] -= ((line[at][1] - line[at - 1][1]) / turn).round() * turn;
    }
    if let Some([_, across, _, top, _, down]) = degrees.filter(|_| route.is_empty()) {
        let ends = [line[0], line[1]].map(|[row, col]| [top + row * down, col * across]);
        let between = great_circle(ends).map(|[north, east]| [(north - top) / down, east / across]);
        line.splice(1..1, between);
    }
    cut(corners(line), turn)
}

/// Whether the line between its ends on the map is far from the way that it takes on the globe.
fn goes_over_an_edge(link: &Link, projection: &Projection) -> bool {
    let [from, to] = link.ends;
    let middle = Pos::new(from.row.midpoint(to.row), from.col.midpoint(to.col));
    projection.distance(from, middle).is_none_or(|half| half > 1.5 * link.length)
}

/// A line of a cell's length from each end, away from the other.
fn stubs(ends: &Line) -> Vec<Line> {
    let stub = |from: [f64; 2], other: [f64; 2]| {
        let away = [from[0] - other[0], from[1] - other[1]];
        vec![from, [0, 1].map(|axis| from[axis] + away[axis] / away[0].hypot(away[1]))]
    };
    vec![stub(ends[0], ends[1]), stub(ends[1], ends[0])]
}

/// The latitudes and longitudes of some places between two others.
fn great_circle([from, to]: [[f64; 2]; 2]) -> impl Iterator<Item = [f64; 2]> {
    let pieces = ((to[0] - from[0]).hypot(to[1] - from[1]) / PIECE).ceil();
    let [start, end] = [from, to].map(|[north, east]| {
        let (north, east) = (north.to_radians(), (east - from[1]).to_radians());
        [north.cos() * east.cos(), north.cos() * east.sin(), north.sin()]
    });
    (1..pieces as usize).map(move |piece| {
        let [x, y, z] =
            [0, 1, 2].map(|at| start[at] + (end[at] - start[at]) * piece as f64 / pieces);
        [z.atan2(x.hypot(y)).to_degrees(), from[1] + y.atan2(x).to_degrees()]
    })
}

/// Without the places at which it goes straight on.
fn corners(line: Line) -> Line {
    let step = |at: usize| [0, 1].map(|axis| line[at + 1][axis] - line[at][axis]);
    let is_corner = |&at: &usize| at == 0 || at + 1 == line.len() || step(at - 1) != step(at);
    (0..line.len()).filter(is_corner).map(|at| line[at]).collect()
}

/// Brings a line back onto a map whose columns run from 0 to `turn`.
fn cut(line: Line, turn: f64) -> Vec<Line> {
    let (mut lines, mut part, mut shift) = (Vec::new(), vec![line[0]], 0.0);
    for pair in line.windows(2) {
        let [from, to] = [pair[0], pair[1]];
        while !(0.0..=turn).contains(&(to[1] + shift)) {
            let edge = if to[1] + shift < 0.0 { 0.0 } else { turn };
            let row = from[0] + (to[0] - from[0]) * (edge - shift - from[1]) / (to[1] - from[1]);
            part.push([row, edge]);
            lines.push(std::mem::replace(&mut part, vec![[row, turn - edge]]));
            shift += turn - 2.0 * edge;
        }
        part.push([to[0], to[1] + shift]);
    }
    lines.push(part);
    lines
}
