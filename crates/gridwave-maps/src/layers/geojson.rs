//! GeoJSON, with the `crs` of its first edition if it has one.

use gridwave_base::text::printable;
use serde_json::Value;

use super::model::{Feature, Shape};
use crate::geo::System;

/// The features, and the system if one is named. An error is the fault, in words.
pub fn parse(text: &str) -> Result<(Vec<Feature>, Option<System>), String> {
    let mut root: Value =
        serde_json::from_str(text).map_err(|cause| format!("it is not sound JSON: {cause}"))?;
    let system = match &root["crs"] {
        Value::Null => None,
        crs => match (&crs["properties"]["name"], &crs["properties"]["code"]) {
            (Value::String(name), _) => Some(System::of_text(name)),
            (_, Value::Number(code)) => Some(System::of_text(&code.to_string())),
            _ => return Err("its crs has no name".to_owned()),
        },
    };
    let features = match root["type"].as_str() {
        Some("FeatureCollection") => match root["features"].take() {
            Value::Array(features) => features,
            _ => return Err("it has no list of features".to_owned()),
        },
        Some("Feature") => vec![root],
        Some(_) => vec![serde_json::json!({ "geometry": root })],
        None => return Err("it is JSON, but not GeoJSON: it has no type".to_owned()),
    };
    let feature = |(number, given): (usize, Value)| {
        let Value::Object(mut given) = given else {
            return Err(format!("feature {number} is no object"));
        };
        let mut shapes = Vec::new();
        add_shapes(given.get("geometry").unwrap_or_default(), &mut shapes)
            .map_err(|fault| format!("feature {number} {fault}"))?;
        let mut fields = match given.remove("properties") {
            Some(Value::Object(fields)) => fields,
            _ => Default::default(),
        };
        // A GeoPackage's key, which QGIS shows as a field.
        given.remove("id").into_iter().for_each(|id| _ = fields.entry("fid").or_insert(id));
        Ok(Feature { fields, shapes })
    };
    Ok(((1..).zip(features).map(feature).collect::<Result<_, _>>()?, system))
}

fn add_shapes(geometry: &Value, shapes: &mut Vec<Shape>) -> Result<(), String> {
    fn list<T>(items: &Value, read: impl Fn(&Value) -> Option<T>) -> Option<Vec<T>> {
        items.as_array()?.iter().map(read).collect()
    }
    let place = |it: &Value| Some([it[0].as_f64()?, it[1].as_f64()?]);
    let (kind, coordinates) =
        (geometry["type"].as_str().unwrap_or_default(), &geometry["coordinates"]);
    let read: &dyn Fn(&Value) -> Option<Shape> = match kind.trim_start_matches("Multi") {
        _ if geometry.is_null() || coordinates.as_array().is_some_and(Vec::is_empty) => {
            return Ok(());
        }
        "Point" => &|it| place(it).map(Shape::Point),
        "LineString" => &|it| list(it, place).map(Shape::Line),
        "Polygon" => &|it| list(it, |ring| list(ring, place)).map(Shape::Polygon),
        "GeometryCollection" => {
            let mut parts = geometry["geometries"].as_array().into_iter().flatten();
            return parts.try_for_each(|part| add_shapes(part, shapes));
        }
        _ => return Err(format!("has a geometry of the unknown type {:?}", printable(kind))),
    };
    let found = if kind.starts_with("Multi") {
        list(coordinates, read)
    } else {
        read(coordinates).map(|it| vec![it])
    };
    let found = found.ok_or_else(|| format!("has coordinates that are not those of a {kind}"))?;
    shapes.extend(found.into_iter().filter(|it| it.places().next().is_some()));
    Ok(())
}
