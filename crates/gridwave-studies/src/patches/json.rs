//! The answer as JSON, whose keys scripts rely on. A position is `[row, col]`, and never is null.

use gridwave::patches::Link;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::report::Report;
use crate::landscape::{Id, List, Roster};

impl Report {
    /// The JSON without `patches` and `links`, which may be very long.
    pub fn summary(&self) -> impl Serialize {
        Json { report: self, has_lists: false }
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Json { report: self, has_lists: true }.serialize(serializer)
    }
}

struct Json<'a> {
    report: &'a Report,
    has_lists: bool,
}

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let report @ Report { setting, network, chain } = self.report;
        let mut json = serializer.serialize_map(None)?;
        let (roster, link) = (&setting.roster, |it| JsonLink::of(it, &setting.roster));
        json.serialize_entry("unit", setting.unit_name())?;
        json.serialize_entry("measure", setting.measure())?;
        json.serialize_entry("count", &network.patches.len())?;
        json.serialize_entry("connected_at", &network.connected_at())?;
        let groups = setting.within.iter().map(|&distance| {
            let groups = network.groups(distance);
            JsonGroups { distance, count: groups.count, largest_share: groups.largest_share }
        });
        json.serialize_entry("groups", &List(groups))?;
        if let Some(chain) = chain {
            let points = setting.points.iter().zip(&setting.cells).zip(&network.homes);
            let points = points.map(|((point, &cell), home)| JsonPoint {
                name: point.name.as_deref(),
                cell: cell.into(),
                patch: home.map(|it| roster.id(it.patch)),
                distance: home.map(|it| it.distance),
            });
            json.serialize_entry("points", &List(points))?;
            json.serialize_entry("joined_at", &chain.joined_at)?;
            json.serialize_entry("chain", &List(report.chain_links().map(link)))?;
        }
        if self.has_lists {
            let patches = network.patches.iter().map(|it| JsonPatch {
                id: roster.id(it.id),
                name: roster.name(it.id),
                cells: it.cells,
                area: it.area,
                nearest: it.nearest.map(|it| roster.id(it)),
                nearest_distance: it.nearest_distance,
                row: it.first.row,
                col: it.first.col,
            });
            json.serialize_entry("patches", &List(patches))?;
            json.serialize_entry("links", &List(network.links.iter().map(link)))?;
        }
        json.end()
    }
}

#[derive(Serialize)]
struct JsonGroups {
    distance: f64,
    count: usize,
    largest_share: f64,
}

#[derive(Serialize)]
struct JsonPoint<'a> {
    name: Option<&'a str>,
    cell: [usize; 2],
    patch: Option<Id>,
    distance: Option<f64>,
}

#[derive(Serialize)]
struct JsonPatch<'a> {
    id: Id,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    cells: u64,
    area: f64,
    nearest: Option<Id>,
    nearest_distance: Option<f64>,
    row: usize,
    col: usize,
}

#[derive(Serialize)]
struct JsonLink {
    from: Id,
    to: Id,
    length: f64,
    ends: [[usize; 2]; 2],
    area_joined: f64,
}

impl JsonLink {
    fn of(&Link { from, to, length, ends, area_joined, .. }: &Link, roster: &Roster) -> Self {
        Self {
            from: roster.id(from),
            to: roster.id(to),
            length,
            ends: ends.map(Into::into),
            area_joined,
        }
    }
}
