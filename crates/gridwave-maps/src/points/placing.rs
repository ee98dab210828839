//! The cell that a place means on a map, or why it has none.

use gridwave::Pos;

use crate::error::PointError;
use crate::geo::{Georeference, SystemKind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Cell(Pos),
    /// Coordinates in the map's own system.
    Xy([f64; 2]),
    /// A longitude and a latitude, which on the Earth are those of WGS 84.
    LonLat([f64; 2]),
}

impl Place {
    pub fn could_be_degrees(self) -> bool {
        match self {
            Self::Cell(_) => false,
            Self::Xy([x, y]) | Self::LonLat([x, y]) => x.abs() <= 360.0 && y.abs() <= 90.0,
        }
    }
}

/// All are found in one go, since GDAL may have to be started for them.
pub fn cells(places: &[Option<Place>], size: [usize; 2], map: &Georeference) -> Vec<Option<Pos>> {
    let degrees = Vec::from_iter(places.iter().map(|&place| match place? {
        place @ Place::LonLat(it) if place.could_be_degrees() && is_on_a_globe(size, map) => {
            Some(it)
        }
        _ => None,
    }));
    let projected = degrees.iter().any(Option::is_some).then(|| map.cells_at(&degrees, size).ok());
    let projected = projected.flatten();
    let cell = |(at, place): (usize, &Option<Place>)| match (*place)? {
        Place::Cell(cell) => (cell.row < size[0] && cell.col < size[1]).then_some(cell),
        Place::Xy(xy) => cell_at_xy(xy, size, map),
        // Metres under the heading `lon` are no rarity, and on a map of no known system they pass.
        place @ Place::LonLat(xy) if !place.could_be_degrees() => {
            cell_at_xy(xy, size, map).filter(|_| map.system.kind == SystemKind::Unknown)
        }
        Place::LonLat(_) => projected.as_ref()?[at],
    };
    places.iter().enumerate().map(cell).collect()
}

/// Why a place that has no cell has none.
pub fn fault(place: Place, size @ [rows, cols]: [usize; 2], map: &Georeference) -> PointError {
    let fits = |place| cells(&[Some(place)], size, map)[0].is_some();
    let ([x, y], swapped) = match place {
        Place::Cell(Pos { row, col }) => {
            let fits_as_xy = fits(Place::Xy([row as f64, col as f64]));
            let fits_swapped = fits(Place::Cell(Pos::new(col, row)));
            return PointError::CellOffMap { rows, cols, fits_as_xy, fits_swapped };
        }
        Place::Xy([x, y]) => ([x, y], Place::Xy([y, x])),
        Place::LonLat([x, y]) => ([x, y], Place::LonLat([y, x])),
    };
    let Some(transform) = map.transform else {
        return if map.has_control_points {
            PointError::OnlyControlPoints
        } else {
            PointError::NotGeoreferenced
        };
    };
    let fits_swapped = fits(swapped);
    if matches!(place, Place::LonLat(_)) && !fits_swapped {
        match (place.could_be_degrees(), map.cells_at(&[Some([x, y])], size)) {
            (true, _) if !is_on_a_globe(size, map) => return PointError::NoSystem,
            (true, Err(cause)) => return PointError::System(cause),
            (false, _) if map.system.kind != SystemKind::Unknown => return PointError::NotDegrees,
            _ => {}
        }
    }
    let corner = |row, col| transform.show(transform.xy(row as f64, col as f64));
    let corners = [corner(0, 0), corner(rows, cols)];
    PointError::XyOffMap { corners, fits_swapped, fits_as_lon_lat: fits(Place::LonLat([x, y])) }
}

fn cell_at_xy(xy: [f64; 2], size: [usize; 2], map: &Georeference) -> Option<Pos> {
    let is_longitude = map.is_in_degrees(size) && (-180.0..=360.0).contains(&xy[0]);
    let turn = map.system.unit().ok().filter(|_| is_longitude).map(|unit| 360.0 / unit);
    map.transform?.cell_on(size, xy, turn)
}

fn is_on_a_globe(size: [usize; 2], map: &Georeference) -> bool {
    map.system.kind == SystemKind::Projected || map.may_be_in_degrees(size)
}
