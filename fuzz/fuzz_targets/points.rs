//! A file of points, on a map of the globe.

#![no_main]

use std::alloc;

use gridwave::BitGrid;
use gridwave_maps::{Headings, Input, Raster, Transform, read_points};

/// Leaves room under 256 MiB for the fuzzer itself.
#[global_allocator]
static CAPPED: cap::Cap<alloc::System> = cap::Cap::new(alloc::System, 128 << 20);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut globe = Raster::new(BitGrid::new(18, 36).unwrap(), None);
    globe.georeference.transform = Transform::new([0.0, 90.0], [10.0, 0.0], [0.0, -10.0]);
    let position = ["", "", "y,x", "WKT", "a,b"][bytes.len() % 5].parse::<Headings>().ok();

    let mut warnings = Vec::new();
    let sheet = read_points(Input::stream(bytes, "points"), position.as_ref(), &mut warnings);
    let cells = sheet.and_then(|sheet| sheet.points_on(&globe)).and_then(|points| {
        assert!(!points.is_empty());
        let cells = gridwave_maps::Point::locate_all(&points, globe.size(), &globe.georeference);
        cells.map(|cells| assert!(!cells.into_iter().any(|at| globe.sources.get(at))))
    });
    let said = warnings.iter().map(ToString::to_string).chain(cells.err().map(|it| it.to_string()));
    gridwave_fuzz::check_messages(said);
});
