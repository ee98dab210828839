//! A folder with the example of docs/study.md, in which the tests of a study write their own inputs.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{Run, feed, gridwave, repository};

pub const EXAMPLE: &str = "--resistance resistance.tif --reserves reserves.geojson";

pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        for name in
            ["cover.tif", "resistance.tif", "reserves.geojson", "reserves.csv", "bypass.geojson"]
        {
            fs::copy(repository().join("examples").join(name), desk.path(name)).unwrap();
        }
        let ids = repository().join("crates/gridwave-cli/tests/maps/faults/reserve-ids.tif");
        fs::copy(ids, desk.path("reserve-ids.tif")).unwrap();
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn run(&self, args: &str) -> Run {
        feed(gridwave().current_dir(&self.0).args(args.split(' ')), b"")
    }

    #[track_caller]
    pub fn json(&self, args: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{args} --json")).ok()).unwrap()
    }

    /// Runs one of GDAL's programs, and gives what it prints.
    pub fn gdal(&self, line: &str) -> String {
        let (program, args) = line.split_once(' ').unwrap();
        feed(std::process::Command::new(program).current_dir(&self.0).args(args.split(' ')), b"")
            .ok()
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn features(&self, name: &str) -> Vec<Value> {
        serde_json::from_str::<Value>(&self.text(name)).unwrap()["features"]
            .as_array()
            .unwrap()
            .clone()
    }

    /// Writes a `.npy` of floats.
    pub fn grid(&self, name: &str, rows: &[impl AsRef<[f32]>]) {
        let shape = format!("({}, {})", rows.len(), rows[0].as_ref().len());
        let header = format!(
            "{:117}\n",
            format!("{{'descr': '<f4', 'fortran_order': False, 'shape': {shape}, }}")
        );
        let cells = rows.iter().flat_map(AsRef::as_ref).flat_map(|it| it.to_le_bytes());
        let bytes = b"\x93NUMPY\x01\x00\x76\x00".iter().copied().chain(header.bytes()).chain(cells);
        fs::write(self.path(name), Vec::from_iter(bytes)).unwrap();
    }

    pub fn floats(&self, name: &str) -> Vec<f32> {
        npyz::NpyFile::new(fs::File::open(self.path(name)).unwrap()).unwrap().into_vec().unwrap()
    }

    /// Writes GeoJSON that names no system, from each feature's fields and geometry.
    pub fn layer(&self, name: &str, features: &[(Value, Value)]) {
        let feature = |(fields, shape): &(Value, Value)| json!({"type": "Feature", "properties": fields, "geometry": shape});
        let layer = json!({"type": "FeatureCollection", "features": Vec::from_iter(features.iter().map(feature))});
        fs::write(self.path(name), layer.to_string()).unwrap();
    }
}

/// On a map with no coordinates, by the rows and columns of its edges.
pub fn block([top, bottom]: [f64; 2], [left, right]: [f64; 2]) -> Value {
    let ring = [[left, -top], [right, -top], [right, -bottom], [left, -bottom], [left, -top]];
    json!({"type": "Polygon", "coordinates": [ring]})
}

/// The same through some rows and columns.
pub fn line(places: &[[f64; 2]]) -> Value {
    json!({"type": "LineString", "coordinates": Vec::from_iter(places.iter().map(|[row, col]| [*col, -row]))})
}

/// One key of each item of a list.
pub fn column(list: &Value, key: &str) -> Value {
    list.as_array().unwrap().iter().map(|it| it[key].clone()).collect()
}

#[track_caller]
pub fn assert_near(found: &Value, wanted: f64) {
    assert!(
        (found.as_f64().unwrap() - wanted).abs() <= 1e-5 * wanted.abs(),
        "{found} for {wanted}"
    );
}
