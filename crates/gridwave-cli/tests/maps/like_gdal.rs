//! A map means what GDAL says that it means: its sources, its nodata and its coordinates.

use std::num::NonZeroUsize;

use gridwave::Pos;
use gridwave_maps::{Input, Place, Point, ReadOptions, read_map};
use serde::Deserialize;

use crate::common::{installed, map_script};

/// What `maps/like_gdal.py` says of a file.
#[derive(Deserialize)]
struct Case {
    file: String,
    source: String,
    band: NonZeroUsize,
    unscale: bool,
    /// `s` is a source, `.` a gap and `#` nodata.
    cells: Vec<String>,
    /// Coordinates and their cells, on a map that has any.
    points: Option<Vec<([f64; 2], [usize; 2])>>,
}

fn agrees_with_gdal_on(group: &str) {
    if !installed("gdal_translate") {
        return;
    }
    let Some((folder, listing)) = map_script("like_gdal.py", group) else { return };
    let cases: Vec<Case> = serde_json::from_str(&listing).unwrap();
    assert!(cases.len() > 10);
    for case in cases {
        let mut options = ReadOptions::default();
        options.source = Some(case.source.parse().unwrap());
        (options.band, options.unscale) = (Some(case.band), case.unscale);
        let input = Input::open(folder.path().join(&case.file)).unwrap();
        let map = read_map(input, &options, &mut Vec::new(), &mut drop).unwrap();
        let letter = |cell| match map.barriers.as_ref().is_some_and(|it| it.get(cell)) {
            true => '#',
            false if map.sources.get(cell) => 's',
            false => '.',
        };
        let [rows, cols] = map.size();
        let row = |row| (0..cols).map(|col| letter(Pos::new(row, col))).collect::<String>();
        assert_eq!(Vec::from_iter((0..rows).map(row)), case.cells, "{}", case.file);
        assert_eq!(map.georeference.transform.is_some(), case.points.is_some(), "{}", case.file);
        for (xy, [row, col]) in case.points.unwrap_or_default() {
            let cell = Point::locate_all(&[Place::Xy(xy).into()], map.size(), &map.georeference)
                .map(|it| it[0])
                .map_err(|it| it.to_string());
            assert_eq!(cell, Ok(Pos::new(row, col)), "{}", case.file);
        }
    }
}

#[test]
fn nodata_masks_alpha_and_scales_in_every_type_and_compression() {
    agrees_with_gdal_on("masks");
}

#[test]
fn tags_side_files_and_world_files_place_a_map() {
    agrees_with_gdal_on("places");
}

#[test]
fn other_formats_come_through_gdal() {
    agrees_with_gdal_on("formats");
}
