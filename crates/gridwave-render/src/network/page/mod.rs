//! A network as one HTML file. The scripts beside this file only replay what is worked out here:
//! the merges, who holds which colour, and the order of the gaps.

mod atlas;
mod markup;
mod study;

use std::io::{self, Write};

use gridwave_base::noise::NOISE;
use serde_json::{Value, json};

use self::atlas::pack_floats;
use super::captions;
use super::chart::{Chart, GAPS_LISTED};
use super::colouring::Colouring;
use super::curve::Curve;
use super::merges::{self, Groups, Merge};
use crate::page::pack;

/// After those of the atlas.
const MODULES: &[&str] = &[
    include_str!("network.js"),
    include_str!("panel.js"),
    include_str!("probe.js"),
    include_str!("distance.js"),
    include_str!("main.js"),
    "await showNetwork();",
];

impl Chart {
    /// Writes a page that fetches nothing, on which the reader chooses the distance.
    ///
    /// # Errors
    /// If `out` fails, or if the chart's parts don't fit together.
    pub fn write_page(&self, out: impl Write) -> io::Result<()> {
        let merges = merges::of(self)?;
        let curve = Curve::of(self, &merges);
        let data = describe(self, &merges, curve.as_ref())?;
        atlas::write(self, markup::elements(self, curve.as_ref()), &data, MODULES, out)
    }
}

/// `PackedNetwork` in `types.d.ts`.
fn describe(chart: &Chart, merges: &[Merge], curve: Option<&Curve>) -> io::Result<Value> {
    let colouring = Colouring::new(chart, merges, &Groups::shown(chart, merges));
    let own = json!({
        "distance": chart.shown_distance(),
        "maxLink": chart.max_link,
        "axis": curve.map(|curve| curve.distances),
        "handovers": colouring.handovers,
        "gapsListed": GAPS_LISTED,
        "gapsTitles": captions::gaps_titles("{}"),
        "noise": NOISE,
        "ids": chart.ids,
        "key": captions::key(chart, "the distance", [!chart.links.is_empty(); 2]),
        "floats": {
            "areas": pack_floats(chart.areas.iter().copied())?,
        },
        "integers": {
            "tones": pack(colouring.tones.iter().map(|&tone| tone.into()))?,
            "ends": pack(chart.links.iter().flat_map(|link| link.patches.map(|id| id - 1)))?,
            "merges": pack(merges.iter().flat_map(|it| [it.kept as u32, it.lost as u32]))?,
        },
    });
    atlas::describe(chart, |gap| captions::gap(chart, gap).into(), own)
}
