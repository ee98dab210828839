//! Telling a vector layer from a raster.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};

use gridwave_base::text::{Origin, decode};

use super::gdal::as_file;
use super::signature::HEAD_BYTES;

const ENDINGS: [&str; 13] = [
    "shp", "shx", "dbf", "geojson", "geojsonl", "fgb", "kml", "kmz", "gml", "gpx", "gdb", "tab",
    "mif",
];

/// By its ending or its first bytes. A GeoPackage may hold either kind, so GDAL is asked.
pub fn is_layer(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    let mut head = Vec::new();
    // A pipe can be read only once.
    if path.is_file() {
        File::open(path).and_then(|it| it.take(HEAD_BYTES).read_to_end(&mut head)).ok();
    }
    path.exists() && ENDINGS.iter().any(|it| ending.eq_ignore_ascii_case(it))
        || decode(&head, Origin::Anywhere).text.trim_start().starts_with('{')
        || head.starts_with(b"SQLite format 3\0") && layers_in(path).is_none_or(|it| !it.is_empty())
}

/// The names of a file's vector layers; `None` without GDAL.
pub fn layers_in(path: &Path) -> Option<Vec<String>> {
    let mut command = Command::new("ogrinfo");
    let run = command
        .args(["-ro", "-q", "-nogeomtype"])
        .arg(as_file(path))
        .stdin(Stdio::null())
        .output()
        .ok()?;
    let name = |line: &str| {
        let (number, name) = line.split_once(": ")?;
        (number == "Layer" || number.parse::<u32>().is_ok()).then(|| name.to_owned())
    };
    // QGIS keeps its styles in a table of their own.
    Some(
        String::from_utf8_lossy(&run.stdout)
            .lines()
            .filter_map(name)
            .filter(|it| it != "layer_styles")
            .collect(),
    )
}
