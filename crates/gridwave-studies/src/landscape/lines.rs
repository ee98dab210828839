//! A link as it is drawn: lines through places that are given as rows and columns, with fractions.

use gridwave::Pos;
use gridwave::patches::study::Way;
use gridwave::patches::{Link, Projection};

use super::setting::Setting;

pub type Line = Vec<[f64; 2]>;

/// A great circle is drawn in pieces of about so many degrees.
const PIECE: f64 = 1.0;
/// On a projection it has so many, if it is longer than so many metres.
const PIECES_ON_A_PROJECTION: f64 = 64.0;
const LONGEST_STRAIGHT: f64 = 500e3;

/// More than one if it goes over the 180th meridian, or wherever else a globe's map is cut.
pub fn of_link(link: &Link, setting: &Setting) -> Vec<Line> {
    let route = link.route();
    through(if route.is_empty() { &link.ends } else { &route }, link.length, setting)
}

/// The same for a way whose cells are known.
pub fn of_way(way: &Way, setting: &Setting) -> Vec<Line> {
    through(&Vec::from_iter(way.cells.iter().map(|&it| setting.pos(it))), way.length, setting)
}

/// For a picture.
pub fn narrowed(lines: Vec<Line>) -> Vec<Vec<[f32; 2]>> {
    lines.iter().map(|line| line.iter().map(|place| place.map(|it| it as f32)).collect()).collect()
}

/// The `cells` are those of a route, or else the two ends of a straight line of this `length`.
fn through(cells: &[Pos], length: f64, setting: &Setting) -> Vec<Line> {
    let mut line =
        Vec::from_iter(cells.iter().map(|&Pos { row, col }| [row as f64 + 0.5, col as f64 + 0.5]));
    let (ground, place) = (&setting.ground, &setting.georeference);
    if let Some(projection) = ground.projection.as_ref().filter(|_| !setting.by_route) {
        return over_the_globe([cells[0], cells[1]], length, &line, projection, setting)
            .unwrap_or_else(|| vec![line]);
    }
    let Some(whole_turn) = ground.columns_in_a_turn() else { return vec![corners(line)] };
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
    if let Some([_, across, _, top, _, down]) = degrees.filter(|_| !setting.by_route) {
        let ends = [line[0], line[1]].map(|[row, col]| [top + row * down, col * across]);
        let between = great_circle(
            ends,
            ((ends[1][0] - ends[0][0]).hypot(ends[1][1] - ends[0][1]) / PIECE).ceil(),
        )
        .map(|[north, east]| [(north - top) / down, east / across]);
        line.splice(1..1, between);
    }
    cut(corners(line), turn)
}

/// The great circle between the `ends` of a link, cut where it leaves the map. `None` if the straight
/// line is as good.
fn over_the_globe(
    [from, to]: [Pos; 2],
    length: f64,
    ends: &Line,
    projection: &Projection,
    setting: &Setting,
) -> Option<Vec<Line>> {
    let middle = Pos::new(from.row.midpoint(to.row), from.col.midpoint(to.col));
    let is_direct = projection.distance(from, middle).is_some_and(|half| half <= 1.5 * length);
    if is_direct && length < LONGEST_STRAIGHT {
        return None;
    }
    let (place, size) = (&setting.georeference, setting.size.map(|it| it as f64));
    let found = place.on_globe(ends).ok()?;
    let on_globe = [found[0]?, found[1]?].map(|[east, north]| [north, east]);
    let between =
        great_circle(on_globe, PIECES_ON_A_PROJECTION).map(|[north, east]| Some([east, north]));
    let mut line = ends.clone();
    let is_on_map = |it: &[f64; 2]| (0..2).all(|axis| (0.0..=size[axis]).contains(&it[axis]));
    line.splice(
        1..1,
        place.on_map(&Vec::from_iter(between))?.into_iter().flatten().filter(is_on_map),
    );
    let step = |a: &[f64; 2], b: &[f64; 2]| (a[0] - b[0]).hypot(a[1] - b[1]);
    let mut steps = Vec::from_iter(line.windows(2).map(|pair| step(&pair[0], &pair[1])));
    steps.sort_by(f64::total_cmp);
    let parts = line.chunk_by(|a, b| step(a, b) <= 16.0 * steps[steps.len() / 2]);
    Some(parts.filter(|part| part.len() > 1).map(<[_]>::to_vec).collect())
}

/// The latitudes and longitudes of some places between two others.
fn great_circle([from, to]: [[f64; 2]; 2], pieces: f64) -> impl Iterator<Item = [f64; 2]> {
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
