//! Shapes with attributes, as CSV and as GeoJSON.

use std::io::{self, Write};

use gridwave::patches::outlines::outlines;
use gridwave::patches::{Labels, Patch};
use gridwave_base::memory;
use gridwave_maps::{Error, System, SystemKind};
use serde::Serialize;
use serde_json::{Value, json};

use super::lon_lat;
use super::setting::Setting;
use super::shape::Shape;

/// What GIS tools take for coordinates of an unknown kind, and so leave as they are.
const NO_SYSTEM: &str = r#"LOCAL_CS["unknown",UNIT["metre",1]]"#;

/// How a layer is written. By default it is GeoJSON in the map's own system.
#[derive(Clone, Copy, Debug, Default)]
pub struct LayerForm {
    pub is_csv: bool,
    pub lon_lat: bool,
}

pub struct Table<'a> {
    pub(crate) setting: &'a Setting,
    pub(crate) headings: Vec<String>,
    pub(crate) rows: Box<dyn Iterator<Item = (Vec<Value>, Shape)> + 'a>,
}

impl Setting {
    /// # Errors
    /// If layers can't be written in this `form`.
    pub fn check(&self, form: LayerForm) -> Result<(), Error> {
        let place = &self.georeference;
        if form.lon_lat && !(place.transform.is_some() && place.system.kind.is_on_a_globe()) {
            let fault = "--lon-lat needs a map that says where on the globe it lies; give it a system with `gdal_translate -a_srs SYSTEM IN OUT`";
            return Err(Error::Unfit(fault.to_owned()));
        }
        Ok(())
    }

    /// Why a layer may not open in its place, if there is a reason.
    pub fn doubt_about(&self, form: LayerForm) -> Option<&'static str> {
        let system = &self.georeference.system;
        (!form.is_csv && !form.lon_lat && system.kind == SystemKind::Projected && system.name().is_none()).then_some(
            "the map's coordinate system is of a rare kind, so the layer doesn't name it; give the layer that of the map in your GIS",
        )
    }
}

impl<'a> Table<'a> {
    /// A row for each patch: its id, its name if any has one, and then its own `values`. Given the
    /// `labels`, it is its outline. Otherwise it is a point in its first cell, as it must be in a CSV:
    /// an outline can be longer than a spreadsheet's cell may be.
    pub(crate) fn of_patches(
        setting: &'a Setting,
        patches: &'a [Patch],
        labels: Option<&Labels>,
        headings: Vec<String>,
        values: impl Fn(&Patch) -> Vec<Value> + 'a,
    ) -> Result<Self, Error> {
        let (roster, has_names) = (&setting.roster, setting.roster.has_names());
        let mut outlines = memory::recovering(|| labels.map(outlines))?.into_iter().flatten();
        let rows = patches.iter().map(move |patch| {
            let own =
                [Some(roster.id(patch.id).into()), has_names.then(|| roster.name(patch.id).into())];
            let shape =
                outlines.next().map_or_else(|| Shape::of_cell(patch.first), Shape::of_outline);
            (own.into_iter().flatten().chain(values(patch)).collect(), shape)
        });
        let own = ["id", "name"][..1 + usize::from(has_names)].iter().map(|&it| it.to_owned());
        Ok(Self { setting, headings: own.chain(headings).collect(), rows: Box::new(rows) })
    }

    /// A row for each two patches: their ids, their names if any has one, and their own values.
    pub(crate) fn of_pairs(
        setting: &'a Setting,
        headings: &[&str],
        rows: impl Iterator<Item = ([u32; 2], Vec<Value>, Shape)> + 'a,
    ) -> Self {
        let (roster, named) = (&setting.roster, 2 * usize::from(setting.roster.has_names()));
        let rows = rows.map(move |(patches, values, shape)| {
            let names = patches.into_iter().take(named).map(|it| roster.name(it).into());
            (
                patches
                    .map(|it| roster.id(it).into())
                    .into_iter()
                    .chain(names)
                    .chain(values)
                    .collect(),
                shape,
            )
        });
        let headings = ["from", "to", "from_name", "to_name"][..2 + named].iter().chain(headings);
        Self {
            setting,
            headings: headings.map(|&it| it.to_owned()).collect(),
            rows: Box::new(rows),
        }
    }

    pub fn headings(&self) -> &[String] {
        &self.headings
    }

    pub fn write(mut self, out: impl Write, form: LayerForm) -> io::Result<()> {
        // GeoJSON names the system, and so has to keep to that one's unit and order of axes.
        let place = &self.setting.georeference;
        let frame = if form.is_csv && !form.lon_lat { place.transform } else { place.in_system() };
        self.rows = Box::new(self.rows.map(move |(values, mut shape)| {
            // A map with no coordinates lies where QGIS draws it: right of the origin, and below it.
            shape.change(|at| *at = frame.map_or([at[1], 0.0 - at[0]], |it| it.xy(at[0], at[1])));
            (values, shape)
        }));
        if form.lon_lat {
            let mut rows = Vec::from_iter(self.rows);
            lon_lat::convert(rows.iter_mut().map(|it| &mut it.1), &place.system)
                .map_err(io::Error::other)?;
            self.rows = Box::new(rows.into_iter());
        }
        match frame {
            _ if form.is_csv => self.write_csv(out),
            // Rows and columns are in no system, whichever the map names.
            None => self.write_geojson(out, Some(&System::default())),
            Some(_) => self.write_geojson(
                out,
                Some(&place.system).filter(|it| !form.lon_lat && it.code != Some(4326)),
            ),
        }
    }

    /// GDAL and QGIS take a column named WKT for the shapes.
    fn write_csv(self, out: impl Write) -> io::Result<()> {
        let mut csv = csv::Writer::from_writer(out);
        csv.write_record(self.headings.iter().map(String::as_str).chain(["WKT"]))?;
        for (values, shape) in self.rows {
            csv.write_record(values.into_iter().map(csv_cell).chain([shape.well_known_text()]))?;
        }
        csv.flush()
    }

    /// One feature a line. A `system` is named in the way of GeoJSON's first edition, which GDAL still
    /// reads and writes.
    fn write_geojson(self, mut out: impl Write, system: Option<&System>) -> io::Result<()> {
        write!(out, r#"{{"type":"FeatureCollection","#)?;
        if let Some(system) = system {
            let coded = system.code.map(|code| format!("urn:ogc:def:crs:EPSG::{code}"));
            let name = coded.or_else(|| system.name()).unwrap_or_else(|| NO_SYSTEM.to_owned());
            write!(out, r#""crs":{},"#, json!({"type": "name", "properties": {"name": name}}))?;
        }
        write!(out, r#""features":["#)?;
        for (index, (values, mut geometry)) in self.rows.enumerate() {
            writeln!(out, "{}", if index == 0 { "" } else { "," })?;
            geometry.orient();
            let properties = Properties(&self.headings, values);
            serde_json::to_writer(&mut out, &Feature { properties, geometry })?;
        }
        writeln!(out, "\n]}}")
    }
}

/// Text that a spreadsheet would take for a formula gets an apostrophe before it.
pub(crate) fn csv_cell(value: Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{text}")
        }
        Value::String(text) => text,
        number => number.to_string(),
    }
}

#[derive(Serialize)]
#[serde(tag = "type")]
struct Feature<'a> {
    properties: Properties<'a>,
    geometry: Shape,
}

/// It keeps the order of the headings.
struct Properties<'a>(&'a [String], Vec<Value>);

impl Serialize for Properties<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().zip(&self.1))
    }
}
