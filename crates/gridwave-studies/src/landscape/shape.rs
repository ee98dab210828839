//! The shapes of a layer that is written.

use gridwave::Pos;
use gridwave::patches::outlines::Polygon;
use serde::Serialize;

/// A row and a column with fractions, until it is written; then an x and a y.
pub type Xy = [f64; 2];

#[derive(Serialize)]
#[serde(tag = "type", content = "coordinates")]
pub enum Shape {
    Point(Xy),
    LineString(Vec<Xy>),
    MultiLineString(Vec<Vec<Xy>>),
    /// Its rings are closed.
    MultiPolygon(Vec<Vec<Vec<Xy>>>),
}

impl Shape {
    pub fn of_cell(cell: Pos) -> Self {
        Self::Point([cell.row, cell.col].map(|it| it as f64 + 0.5))
    }

    pub fn of_lines(mut lines: Vec<Vec<Xy>>) -> Self {
        if lines.len() == 1 {
            Self::LineString(lines.remove(0))
        } else {
            Self::MultiLineString(lines)
        }
    }

    pub fn of_outline(polygons: Vec<Polygon>) -> Self {
        let ring = |corners: &Vec<[u32; 2]>| {
            corners.iter().chain(corners.first()).map(|it| it.map(f64::from)).collect()
        };
        Self::MultiPolygon(polygons.iter().map(|rings| rings.iter().map(ring).collect()).collect())
    }

    pub(super) fn change(&mut self, change: impl FnMut(&mut Xy)) {
        match self {
            Self::Point(place) => std::iter::once(place).for_each(change),
            Self::LineString(line) => line.iter_mut().for_each(change),
            Self::MultiLineString(lines) => lines.iter_mut().flatten().for_each(change),
            Self::MultiPolygon(polygons) => {
                polygons.iter_mut().flatten().flatten().for_each(change)
            }
        }
    }

    /// Puts each polygon on the left of its rings, as GeoJSON has it.
    pub(super) fn orient(&mut self) {
        let Self::MultiPolygon(polygons) = self else { return };
        for (place, ring) in polygons.iter_mut().flat_map(|rings| rings.iter_mut().enumerate()) {
            let [x, y] = ring[0];
            let twice_area = ring
                .windows(2)
                .map(|it| (it[0][0] - x) * (it[1][1] - y) - (it[1][0] - x) * (it[0][1] - y));
            if (twice_area.sum::<f64>() > 0.0) != (place == 0) {
                ring.reverse();
            }
        }
    }

    pub(super) fn well_known_text(&self) -> String {
        fn list<T>(items: &[T], text: impl Fn(&T) -> String) -> String {
            format!("({})", Vec::from_iter(items.iter().map(text)).join(", "))
        }
        let line = |places: &Vec<Xy>| list(places, |[x, y]| format!("{x} {y}"));
        match self {
            Self::Point(place) => format!("POINT {}", line(&vec![*place])),
            Self::LineString(places) => format!("LINESTRING {}", line(places)),
            Self::MultiLineString(lines) => format!("MULTILINESTRING {}", list(lines, line)),
            Self::MultiPolygon(polygons) => {
                format!("MULTIPOLYGON {}", list(polygons, |rings| list(rings, line)))
            }
        }
    }
}
