//! Signs that a sound map and sound points still don't ask what their user means.

use std::collections::BTreeSet;

use gridwave::connect::Map;
use gridwave::{BitGrid, Pos};
use gridwave_maps::{Place, Point, Raster, ValuesSeen, Warning};

/// On a map this wide, all longitudes taken as metres would fall within a hundredth of it.
const FAR_WIDER_THAN_DEGREES: f64 = 36_000.0;

/// Days that are no one distance, and degrees that were taken as metres.
pub fn of_place(raster: &Raster, points: &[Point]) -> Vec<Warning> {
    let (place, size) = (&raster.georeference, raster.size());
    let Some(transform) = place.transform else { return Vec::new() };
    let places = || points.iter().map(|point| point.place);
    let has_longitudes = places().any(|it| matches!(it, Place::LonLat(_)) && it.could_be_degrees());
    if place.is_in_degrees(size) || has_longitudes && place.may_be_in_degrees(size) {
        return vec![Warning::MapIsInDegrees];
    }
    let sides = transform.sides();
    let is_projected = !place.may_be_in_degrees(size);
    let is_origin = |it: &Place| *it == Place::Xy([0.0; 2]);
    let mut coordinates =
        places().filter(|it| matches!(it, Place::Xy(_)) && !is_origin(it)).peekable();
    let look_like_degrees = is_projected
        && sides[0] * size[1] as f64 > FAR_WIDER_THAN_DEGREES
        && coordinates.peek().is_some()
        && coordinates.all(Place::could_be_degrees);
    let oblong = (!transform.has_square_cells()).then_some(Warning::CellsAreNotSquare(sides));
    oblong
        .into_iter()
        .chain(look_like_degrees.then_some(Warning::CoordinatesLookLikeDegrees))
        .collect()
}

/// A map with no source but its points, or with no gap, suggests that the wrong values were chosen.
pub fn of_classes(map: &Map, seen: ValuesSeen) -> Option<Warning> {
    let point_cells = map.points().iter().collect::<BTreeSet<_>>().len();
    if map.sources().iter().nth(point_cells).is_none() {
        Some(Warning::NoSource(seen))
    } else if has_gap(map) {
        None
    } else if map.barriers().is_some() {
        Some(Warning::OnlySourcesAndBarriers(seen))
    } else {
        Some(Warning::OnlySources(seen))
    }
}

fn has_gap(map: &Map) -> bool {
    let grids = || [map.sources()].into_iter().chain(map.barriers());
    let (rows, cols) = (map.sources().rows(), map.sources().cols());
    // Nearly every map has a gap on its diagonal, which saves counting it all.
    let mut diagonal = (0..rows.min(cols)).map(|step| Pos::new(step, step));
    diagonal.any(|pos| grids().all(|grid| !grid.get(pos)))
        || grids().map(BitGrid::count).sum::<usize>() < rows * cols
}
