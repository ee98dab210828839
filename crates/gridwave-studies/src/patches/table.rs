//! Shapes with attributes, as CSV and as GeoJSON. An attribute is a number or is missing, so no
//! cell of a CSV can be a formula.

use std::io::{self, Write};

use gridwave_maps::System;
use serde::Serialize;
use serde_json::{Number, json};

pub type Xy = [f64; 2];

/// What GIS tools take for coordinates of an unknown kind, and so leave as they are.
const NO_SYSTEM: &str = r#"LOCAL_CS["unknown",UNIT["metre",1]]"#;

#[derive(Serialize)]
#[serde(tag = "type", content = "coordinates")]
pub enum Shape {
    Point(Xy),
    LineString(Vec<Xy>),
    MultiLineString(Vec<Vec<Xy>>),
    MultiPolygon(Vec<Vec<Vec<Xy>>>),
}

pub type Row = (Vec<Option<Number>>, Shape);

pub struct Table<'a> {
    pub headings: Vec<String>,
    pub rows: Box<dyn Iterator<Item = Row> + 'a>,
}

impl Table<'_> {
    /// GDAL and QGIS take a column named WKT for the shapes.
    pub fn write_csv(self, out: impl Write) -> io::Result<()> {
        let mut csv = csv::Writer::from_writer(out);
        csv.write_record(self.headings.iter().map(String::as_str).chain(["WKT"]))?;
        for (values, shape) in self.rows {
            let values =
                values.into_iter().map(|it| it.map_or_else(String::new, |it| it.to_string()));
            csv.write_record(values.chain([shape.well_known_text()]))?;
        }
        csv.flush()
    }

    /// One feature a line. Any `system` but WGS 84 is named in the way of GeoJSON's first edition,
    /// which GDAL still reads and writes.
    pub fn write_geojson(self, mut out: impl Write, system: &System) -> io::Result<()> {
        write!(out, r#"{{"type":"FeatureCollection","#)?;
        if system.code != Some(4326) {
            let coded = system.code.map(|code| format!("urn:ogc:def:crs:EPSG::{code}"));
            let name = coded.or_else(|| system.name()).unwrap_or_else(|| NO_SYSTEM.to_owned());
            write!(out, r#""crs":{},"#, json!({"type": "name", "properties": {"name": name}}))?;
        }
        write!(out, r#""features":["#)?;
        for (index, (values, geometry)) in self.rows.enumerate() {
            writeln!(out, "{}", if index == 0 { "" } else { "," })?;
            let properties = Properties(&self.headings, values);
            serde_json::to_writer(&mut out, &Feature { properties, geometry })?;
        }
        writeln!(out, "\n]}}")
    }
}

#[derive(Serialize)]
#[serde(tag = "type")]
struct Feature<'a> {
    properties: Properties<'a>,
    geometry: Shape,
}

/// It keeps the order of the headings.
struct Properties<'a>(&'a [String], Vec<Option<Number>>);

impl Serialize for Properties<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().zip(&self.1))
    }
}

impl Shape {
    fn well_known_text(&self) -> String {
        fn list<T>(items: &[T], text: impl Fn(&T) -> String) -> String {
            format!("({})", Vec::from_iter(items.iter().map(text)).join(", "))
        }
        let line = |places: &Vec<Xy>| list(places, |[x, y]| format!("{x} {y}"));
        match self {
            Self::Point(place) => format!("POINT {}", line(&vec![*place])),
            Self::LineString(places) => format!("LINESTRING {}", line(places)),
            Self::MultiLineString(lines) => format!("MULTILINESTRING {}", list(lines, line)),
            Self::MultiPolygon(polygons) => {
                format!("MULTIPOLYGON {}", list(polygons, |rings| list(rings, line)))
            }
        }
    }
}
