//! From a layer's features to reserves, by the fields that hold their ids, names and weights.

use std::collections::{BTreeMap, BTreeSet};

use gridwave_base::text::printable;
use gridwave_maps::{Error, Feature, Shape, Warning};
use serde_json::Value;

use super::roster::Id;

pub struct Reserve {
    pub id: Id,
    pub name: Option<String>,
    pub weight: Option<f64>,
    pub shapes: Vec<Shape>,
}

/// In order of id. Features with one id are one reserve. If no field is named for the ids, one
/// called `id` serves, unless it is empty or the same throughout. Then they are numbered in order.
pub fn reserves(
    file: &str,
    features: Vec<Feature>,
    id: Option<&str>,
    weight: Option<&str>,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<Reserve>, Error> {
    let refuse = |fault: String| Err(Error::Unfit(fault));
    if features.is_empty() {
        return refuse(format!("{file} has no features, and so no reserve"));
    }
    let has = |field| features.iter().any(|it| it.field(field).is_some());
    // The id that GeoJSON has beside a feature's fields is read as `fid`.
    let id = id.map(|it| if it == "id" && !has(it) && has("fid") { "fid" } else { it });
    for (flag, field) in
        [("--id", id), ("--weight", weight)].into_iter().filter_map(|it| Some((it.0, it.1?)))
    {
        if !has(field) {
            let known = BTreeSet::from_iter(
                features.iter().flat_map(|it| it.fields.keys()).map(|it| printable(it)),
            );
            let known =
                if known.is_empty() { "none".to_owned() } else { Vec::from_iter(known).join(", ") };
            return refuse(format!(
                "{file} has no field {field:?}, which {flag} names; its fields are: {known}"
            ));
        }
    }
    let field = id.unwrap_or("id");
    let in_order = (1..).take(features.len()).map(Id::Whole).collect();
    let ids = match ids(&features, field) {
        Ok(ids) if id.is_none() && ids.len() > 1 && ids.iter().all(|it| *it == ids[0]) => {
            warnings.push(Warning::Decided(format!(
                "all features of {file} have one id, so they are numbered in order; --id id makes them one reserve"
            )));
            in_order
        }
        Ok(ids) => ids,
        Err(_)
            if id.is_none()
                && features.iter().all(|it| it.field(field).is_none_or(Value::is_null)) =>
        {
            in_order
        }
        Err(number) => {
            return refuse(format!(
                "feature {number} of {file} has no id in its field {field:?}; fill it in, or choose another field with --id"
            ));
        }
    };

    let mut reserves = BTreeMap::new();
    for ((number, feature), id) in (1..).zip(features).zip(ids) {
        let which = format!("feature {number} of {file}");
        if feature.shapes.is_empty() {
            return refuse(format!("{which} has no geometry; delete it, or give it one"));
        }
        if feature.shapes.iter().any(|it| matches!(it, Shape::Line(_))) {
            return refuse(format!(
                "{which} is a line, but a reserve is a polygon or a point; give roads with --obstacles"
            ));
        }
        let weight = weight.map(|field| (field, feature.field(field).unwrap_or_default()));
        let weight = match weight.map(|(field, value)| (field, value, number_in(value))) {
            Some((field, value, None)) => {
                return refuse(format!(
                    "{which} has {value} in its field {field:?}, but a weight is a number from 0 up"
                ));
            }
            weight => weight.and_then(|it| it.2),
        };
        let reserve = reserves.entry(id.clone()).or_insert(Reserve {
            id,
            name: None,
            weight,
            shapes: Vec::new(),
        });
        if reserve.weight != weight {
            return refuse(format!(
                "{which} has the id of an earlier one, but another weight; give each part the whole reserve's"
            ));
        }
        reserve.name = reserve.name.take().or_else(|| feature.name());
        reserve.shapes.extend(feature.shapes);
    }
    Ok(reserves.into_values().collect())
}

/// All are whole numbers, or else all are text. An error is the number of a feature that has none.
fn ids(features: &[Feature], field: &str) -> Result<Vec<Id>, usize> {
    let id = |(number, feature): (usize, &Feature)| match feature.field(field).unwrap_or_default() {
        Value::Null => Err(number),
        Value::String(text) if text.trim().is_empty() => Err(number),
        Value::String(text) => Ok(Id::Text(text.clone())),
        other => {
            Ok(Id::of_number(&other.to_string()).unwrap_or_else(|| Id::Text(other.to_string())))
        }
    };
    let ids = (1..).zip(features).map(id).collect::<Result<Vec<_>, _>>()?;
    let are_whole = ids.iter().all(|it| matches!(it, Id::Whole(_)));
    Ok(if are_whole { ids } else { ids.iter().map(|it| Id::Text(it.to_string())).collect() })
}

fn number_in(value: &Value) -> Option<f64> {
    value
        .as_f64()
        .or_else(|| value.as_str()?.trim().parse().ok())
        .filter(|it| (0.0..1e100).contains(it))
}
