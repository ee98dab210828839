//! What GDAL's copy of a map does not tell: which files it came from, and a NetCDF's axes.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

use super::translate::as_file;
use crate::formats::signature::{HEAD_BYTES, Signature};

/// The files that a VRT reads, also through other VRTs.
pub fn sources(map: &Path) -> Vec<PathBuf> {
    let (mut found, mut waiting) = (BTreeSet::new(), vec![map.to_owned()]);
    while let Some(named) = waiting.pop() {
        if let Ok(file) = fs::canonicalize(named)
            && found.insert(file.clone())
            && is_vrt(&file)
        {
            let about = ask("gdalinfo", &["-json", "-nomd", "-noct"], &file);
            let names = about["files"].as_array().into_iter().flatten().filter_map(Value::as_str);
            waiting.extend(names.map(PathBuf::from));
        }
    }
    found.into_iter().collect()
}

/// A dimension of a NetCDF's variable, as the file itself has it.
pub struct Axis {
    pub is_y: bool,
    /// Empty if it has none.
    pub unit: String,
    /// From one coordinate to the next; NaN if it has none.
    pub step: f64,
}

/// The axis that GDAL takes as x, and that which it takes as y.
pub fn axes(map: &Path, variable: &str) -> Option<[Axis; 2]> {
    let axis = |dimension: &Value| {
        let name = dimension.as_str().unwrap_or_default();
        // Only the first and the last value are listed.
        let own = ask("gdalmdiminfo", &["-detailed", "-limit", "2", "-array", name], map);
        let values = own["values"].as_array().map_or(&[][..], Vec::as_slice);
        let [first, last, count] = [values.first(), values.last(), own["dimension_size"].get(0)]
            .map(|it| it.and_then(Value::as_f64).unwrap_or(f64::NAN));
        let name = name.rsplit('/').next().unwrap_or_default().to_lowercase();
        Axis {
            is_y: own["dimensions"][0]["type"] == "HORIZONTAL_Y"
                || ["y", "lat", "latitude"].contains(&&*name),
            unit: own["unit"].as_str().unwrap_or_default().to_owned(),
            step: ((last - first) * own["scale"].as_f64().unwrap_or(1.0)).abs() / (count - 1.0),
        }
    };
    let root = ask("gdalmdiminfo", &[], map);
    let [down, across] = array(&root, variable)?["dimensions"].as_array()?.last_chunk()?;
    Some([axis(across), axis(down)])
}

/// In this group, or in one below it.
fn array<'a>(group: &'a Value, name: &str) -> Option<&'a Value> {
    let below = || group["groups"].as_object()?.values().find_map(|it| array(it, name));
    group["arrays"].get(name).or_else(below)
}

fn is_vrt(path: &Path) -> bool {
    let mut head = Vec::new();
    path.is_file()
        && File::open(path).and_then(|it| it.take(HEAD_BYTES).read_to_end(&mut head)).is_ok()
        && Signature::of(&head) == Some(Signature::VRT)
}

/// Null if the program has no answer.
fn ask(program: &str, options: &[&str], map: &Path) -> Value {
    let run = Command::new(program).args(options).arg(as_file(map)).stdin(Stdio::null()).output();
    run.ok().and_then(|run| serde_json::from_slice(&run.stdout).ok()).unwrap_or_default()
}
