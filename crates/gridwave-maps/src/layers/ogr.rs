//! GDAL's `ogr2ogr`, between GeoJSON and all other formats.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use gridwave_base::text::{Origin, decode};
use tempfile::TempDir;

use crate::formats::{as_file, layers_in, messages};

const MISSING: &str = "any layer but GeoJSON needs GDAL's `ogr2ogr` on the PATH. Get it with `apt install \
                       gdal-bin`, `brew install gdal` or `conda install -c conda-forge gdal`; QGIS comes with it too";

/// A format that GDAL writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Driver {
    name: &'static str,
    /// Those of its files, the main one first.
    pub endings: &'static [&'static str],
    /// Those of the indexes that other programs may have made of an older file.
    pub stale_endings: &'static [&'static str],
    options: &'static [&'static str],
}

const DRIVERS: [Driver; 3] = [
    Driver { name: "GPKG", endings: &["gpkg"], stale_endings: &[], options: &[] },
    Driver {
        name: "ESRI Shapefile",
        endings: &["shp", "shx", "dbf", "prj", "cpg"],
        stale_endings: &["qix", "sbn", "sbx"],
        options: &["-lco", "ENCODING=UTF-8"],
    },
    // Its index would put the features in another order.
    Driver {
        name: "FlatGeobuf",
        endings: &["fgb"],
        stale_endings: &[],
        options: &["-lco", "SPATIAL_INDEX=NO"],
    },
];

/// A layer's files, in a temporary folder that goes with this.
pub struct Converted(TempDir);

impl Converted {
    /// `None` if the layer has no file with this ending.
    pub fn file(&self, ending: &str) -> Option<PathBuf> {
        Some(self.0.path().join("layer").with_extension(ending)).filter(|it| it.exists())
    }
}

impl Driver {
    /// By the ending of a file's name, in any case.
    pub fn of(path: &Path) -> Option<Self> {
        let ending = path.extension()?;
        DRIVERS.into_iter().find(|it| ending.eq_ignore_ascii_case(it.endings[0]))
    }

    /// Checks that the layer can be written to a `path`, and that no other would be lost there.
    ///
    /// # Errors
    /// The fault, in words.
    pub fn check(self, path: &Path) -> Result<(), String> {
        let (own, others) = (layer_name(path), layers_in(path).ok_or(MISSING)?);
        let may_hold_several = others.len() > 1 || self.endings[0] == "gpkg";
        match others.iter().find(|&it| may_hold_several && *it != *own.to_string_lossy()) {
            Some(other) => Err(format!(
                "it holds other layers, such as {other:?}, which would be lost; choose another file"
            )),
            None => Ok(()),
        }
    }

    /// Has `write` give GeoJSON, and makes of it the files for a `path`.
    pub fn convert(
        self,
        path: &Path,
        write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
    ) -> io::Result<Converted> {
        let folder = tempfile::tempdir()?;
        let [given, made] =
            ["geojson", self.endings[0]].map(|it| folder.path().join("layer").with_extension(it));
        let mut out = BufWriter::new(File::create(&given)?);
        write(&mut out).and_then(|()| out.flush())?;
        drop(out);
        let mut command = Command::new("ogr2ogr");
        command
            .args(["-f", self.name, "-unsetFid", "-oo", "DATE_AS_STRING=YES"])
            .args(self.options);
        // The outline of a large patch is past the usual limit.
        command.env("OGR_GEOJSON_MAX_OBJ_SIZE", "0").arg("-nln").arg(layer_name(path));
        run(command.arg(as_file(&made)).arg(as_file(&given))).map_err(io::Error::other)?;
        fs::remove_file(given)?;
        Ok(Converted(folder))
    }
}

fn layer_name(path: &Path) -> OsString {
    path.file_stem().unwrap_or_default().to_owned()
}

/// A file's one layer, in its own coordinates. An error is the fault, in words.
pub fn to_geojson(path: &Path, layer: Option<&String>) -> Result<String, String> {
    let mut command = Command::new("ogr2ogr");
    command.args([
        "-f",
        "GeoJSON",
        "-preserve_fid",
        "-dim",
        "XY",
        "-nlt",
        "CONVERT_TO_LINEAR",
        "/vsistdout/",
    ]);
    // A name could be taken for an option.
    let only = layer.filter(|it| !it.starts_with('-'));
    let bytes = run(command.arg(as_file(path)).args(only))?;
    Ok(decode(&bytes, Origin::Anywhere).text.into_owned())
}

/// What it prints. It may go on after an error, and leave features out, so any error counts.
fn run(command: &mut Command) -> Result<Vec<u8>, String> {
    let output = command.stdin(Stdio::null()).output().map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => MISSING.to_owned(),
        _ => format!("ogr2ogr did not start: {error}"),
    })?;
    let said = decode(&output.stderr, Origin::Anywhere).text;
    match messages(&said, &["ERROR "]).next() {
        None if output.status.success() => Ok(output.stdout),
        _ if said.contains("with the following drivers") || said.contains("not recognized as") => {
            Err("it is no vector layer that GDAL knows, such as GeoJSON, a GeoPackage or a shapefile".to_owned())
        }
        fault => Err(format!("GDAL says: {}", fault.unwrap_or_else(|| format!("ogr2ogr ended with {}", output.status)))),
    }
}
