//! The answer as JSON, whose keys scripts rely on, and as a layer.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::report::Report;
use crate::landscape::{Id, List, Shape, Table, lines};

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let roster = &self.setting.roster;
        let patches = self.patches.iter().map(|it| JsonPatch {
            id: roster.id(it.id),
            name: roster.name(it.id),
            area: it.area,
        });
        let pairs = self.each_pair().map(|([from, to], way)| JsonPair {
            from: roster.id(from),
            to: roster.id(to),
            cost: way.map(|it| it.cost),
            length: way.map(|it| it.length),
        });
        let mut json = serializer.serialize_map(None)?;
        json.serialize_entry("unit", self.setting.unit_name())?;
        json.serialize_entry("count", &self.patches.len())?;
        json.serialize_entry("width", &self.width)?;
        json.serialize_entry("patches", &List(patches))?;
        json.serialize_entry("pairs", &List(pairs))?;
        json.end()
    }
}

#[derive(Serialize)]
struct JsonPatch<'a> {
    id: Id,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    area: f64,
}

#[derive(Serialize)]
struct JsonPair {
    from: Id,
    to: Id,
    cost: Option<f64>,
    length: Option<f64>,
}

impl Report {
    /// The routes.
    pub fn paths_layer(&self) -> Table<'_> {
        let rows = self.ways.iter().map(|way| {
            (
                way.patches,
                vec![way.cost.into(), way.length.into()],
                Shape::of_lines(lines::of_way(way, &self.setting)),
            )
        });
        Table::of_pairs(&self.setting, &["cost", "length"], rows)
    }
}
