//! The answer as JSON, whose keys scripts rely on. A position is `[row, col]`, and never is null.

use gridwave::patches::Link;
use gridwave_render::network::Unit;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::report::Report;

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
        json.serialize_entry(
            "unit",
            if setting.ground.unit == Unit::Metre { "m" } else { "cell" },
        )?;
        json.serialize_entry("measure", report.measure())?;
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
                patch: home.map(|it| it.patch),
                distance: home.map(|it| it.distance),
            });
            json.serialize_entry("points", &List(points))?;
            json.serialize_entry("joined_at", &chain.joined_at)?;
            json.serialize_entry("chain", &List(report.chain_links().map(JsonLink::of)))?;
        }
        if self.has_lists {
            let patches = network.patches.iter().map(|it| JsonPatch {
                id: it.id,
                cells: it.cells,
                area: it.area,
                nearest: it.nearest,
                nearest_distance: it.nearest_distance,
                row: it.first.row,
                col: it.first.col,
            });
            json.serialize_entry("patches", &List(patches))?;
            json.serialize_entry("links", &List(network.links.iter().map(JsonLink::of)))?;
        }
        json.end()
    }
}

/// Items that are made as they are written.
struct List<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for List<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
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
    patch: Option<u32>,
    distance: Option<f64>,
}

#[derive(Serialize)]
struct JsonPatch {
    id: u32,
    cells: u64,
    area: f64,
    nearest: Option<u32>,
    nearest_distance: Option<f64>,
    row: usize,
    col: usize,
}

#[derive(Serialize)]
struct JsonLink {
    from: u32,
    to: u32,
    length: f64,
    ends: [[usize; 2]; 2],
    area_joined: f64,
}

impl JsonLink {
    fn of(&Link { from, to, length, ends, area_joined, .. }: &Link) -> Self {
        Self { from, to, length, ends: ends.map(Into::into), area_joined }
    }
}
