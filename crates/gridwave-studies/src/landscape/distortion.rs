//! How far a projection's metres are from those of the ground.

use gridwave_maps::{Body, Georeference, SystemError};

/// How many places are tried along each side of the map, from edge to edge.
const STOPS: usize = 13;
/// The step by which a scale is found, in metres of the projection.
const STEP: f64 = 10.0;

/// The greatest share by which the projection stretches or shrinks any length or area on the map.
/// Infinite if a part of the map is off the globe. `steps` are those down and across, in metres.
pub fn greatest(
    place: &Georeference,
    size: [usize; 2],
    steps: [[f64; 2]; 2],
) -> Result<f64, SystemError> {
    let stops = |side: usize| {
        (0..STOPS).map(move |at| 0.5 + (side - 1) as f64 * at as f64 / (STOPS - 1) as f64)
    };
    // The rows and columns of a step east, and of one north.
    let [[down_x, down_y], [across_x, across_y]] = steps;
    let cells = STEP / (across_x * down_y - across_y * down_x);
    let (east, north) = ([-across_y * cells, down_y * cells], [across_x * cells, -down_x * cells]);
    let centres = stops(size[0]).flat_map(|row| stops(size[1]).map(move |col| [row, col]));
    let places =
        centres.flat_map(|[row, col]| [[0.0; 2], east, north].map(|it| [row + it[0], col + it[1]]));
    let found = place.on_globe(&Vec::from_iter(places))?;

    let body = place.system.body();
    let error = |&[centre, east, north]: &[_; 3]| {
        let [centre, east, north] = [centre?, east?, north?].map(|it| in_space(body, it));
        let dot = |a: [f64; 3], b: [f64; 3]| {
            (0..3).map(|at| (a[at] - centre[at]) * (b[at] - centre[at])).sum::<f64>()
                / (STEP * STEP)
        };
        // The two axes of Tissot's ellipse.
        let (mean, lean) = (
            (dot(east, east) + dot(north, north)) / 2.0,
            (dot(east, east) - dot(north, north)) / 2.0,
        );
        let [long, short] =
            [1.0, -1.0].map(|sign| (mean + sign * lean.hypot(dot(east, north))).max(0.0).sqrt());
        Some(
            [long, short, long * short]
                .iter()
                .fold(0f64, |most, it| most.max((1.0 / it - 1.0).abs())),
        )
    };
    Ok(found
        .as_chunks()
        .0
        .iter()
        .fold(0.0, |most, it| error(it).unwrap_or(f64::INFINITY).max(most)))
}

fn in_space(Body([major, minor]): Body, lon_lat: [f64; 2]) -> [f64; 3] {
    let [(east_sin, east_cos), (north_sin, north_cos)] =
        lon_lat.map(|it| it.to_radians().sin_cos());
    let normal = (major * north_cos).hypot(minor * north_sin);
    let from_axis = major * major * north_cos / normal;
    [from_axis * east_cos, from_axis * east_sin, minor * minor * north_sin / normal]
}
