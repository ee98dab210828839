//! From a file to a layer.

use std::path::{Path, PathBuf};

use gridwave_base::text::{Origin, decode, printable};

use super::model::Layer;
use super::{geojson, ogr};
use crate::error::{Error, ReadError};
use crate::formats::{as_file, layers_in};
use crate::geo::System;
use crate::input::shown;

const SHAPEFILE_ENDINGS: [&str; 5] = ["shp", "shx", "dbf", "prj", "cpg"];

impl Layer {
    /// Reads GeoJSON, or a file of one layer that GDAL reads.
    ///
    /// # Errors
    /// If it is no such file, or if GDAL is needed and missing.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let name = shown(path);
        let refuse = |fault: String| ReadError::Unsupported(fault).in_file(&name);
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let is_json = ending == "geojson"
            || ending == "json"
            || !path.is_file() && !path.is_dir()
            || starts_as_json(path) && ending != "geojsonl";
        if is_json {
            let bytes = std::fs::read(path).map_err(|it| ReadError::Io(it).in_file(&name))?;
            let layer = Self::of_geojson(&decode(&bytes, Origin::Anywhere).text, &name)?;
            return Ok(Self { files: vec![path.to_owned()], ..layer });
        }
        let names = layers_in(path).unwrap_or_default();
        if names.len() > 1 {
            let names = printable(&names.join(", "));
            return Err(refuse(format!(
                "it holds several layers ({names}); take one out with `ogr2ogr OUT.gpkg IN LAYER`"
            )));
        }
        let layer =
            Self::of_geojson(&ogr::to_geojson(path, names.first()).map_err(refuse)?, &name)?;
        // GDAL's GeoJSON names a system only if that has a code.
        let own = || System::asking_gdal(as_file(path).as_ref());
        let system = if layer.may_be_degrees { own().unwrap_or_default() } else { layer.system };
        let is_undefined =
            system.definition.as_ref().is_some_and(|it| it.contains("[\"Undefined "));
        let system = if is_undefined { System::default() } else { system };
        let beside =
            SHAPEFILE_ENDINGS.iter().filter(|_| SHAPEFILE_ENDINGS.iter().any(|it| ending == *it));
        let files: Vec<PathBuf> =
            beside.map(|it| path.with_extension(it)).chain([path.to_owned()]).collect();
        Ok(Self { files, system, may_be_degrees: false, ..layer })
    }

    /// `name` is what messages call it.
    ///
    /// # Errors
    /// If the text is not GeoJSON.
    pub fn of_geojson(text: &str, name: &str) -> Result<Self, Error> {
        let (features, system) =
            geojson::parse(text).map_err(|fault| ReadError::Corrupt(fault).in_file(name))?;
        let (may_be_degrees, name) = (system.is_none(), name.to_owned());
        Ok(Self {
            name,
            files: Vec::new(),
            features,
            system: system.unwrap_or_default(),
            may_be_degrees,
        })
    }
}

fn starts_as_json(path: &Path) -> bool {
    let mut head = [0; 64];
    let count =
        std::fs::File::open(path).and_then(|mut it| std::io::Read::read(&mut it, &mut head));
    decode(&head[..count.unwrap_or(0)], Origin::Anywhere).text.trim_start().starts_with('{')
}
