//! A network as one HTML file. The scripts beside this file only replay what is worked out here:
//! the merges, who holds which colour, and the order of the gaps.

mod markup;

use std::io::{self, Write};

use gridwave_base::noise::NOISE;
use maud::html;
use serde_json::{Value, json};

use super::captions::{self, LONGEST_POINT_NAME};
use super::chart::{CLOSED, Chart, GAP, GAPS_LISTED};
use super::colouring::Colouring;
use super::curve::Curve;
use super::merges::{self, Groups, Merge};
use super::{callout, style};
use crate::colour::INK;
use crate::page::{document, pack, scripts};
use crate::prose::cut;

/// Each after those that it imports. They become one module, so their top-level names must differ.
const MODULES: &[&str] = &[
    include_str!("../../page/story.js"),
    include_str!("../../page/paint.js"),
    include_str!("../../page/view.js"),
    include_str!("../../page/gestures.js"),
    include_str!("../../page/names.js"),
    include_str!("network.js"),
    include_str!("amounts.js"),
    include_str!("callouts.js"),
    include_str!("overlay.js"),
    include_str!("map.js"),
    include_str!("panel.js"),
    include_str!("probe.js"),
    include_str!("distance.js"),
    include_str!("main.js"),
    "await showNetwork();",
];
const STYLE: &str = concat!(include_str!("../../page/player.css"), include_str!("network.css"));

/// The points of a line are rounded to this part of a cell.
const STEPS_IN_A_CELL: f32 = 8.0;

impl Chart {
    /// Writes a page that fetches nothing, on which the reader chooses the distance.
    ///
    /// # Errors
    /// If `out` fails, or if the chart's parts don't fit together.
    pub fn write_page(&self, mut out: impl Write) -> io::Result<()> {
        let merges = merges::of(self)?;
        let curve = Curve::of(self, &merges);
        let data = describe(self, &merges, curve.as_ref())?;
        let body =
            html! { (markup::elements(self, curve.as_ref())) (scripts("network", &data, MODULES)) };
        let title = format!("{} ({})", self.answer, captions::subject(self, |_| true));
        out.write_all(document(&title, STYLE, body).as_bytes())
    }
}

/// `PackedNetwork` in `types.d.ts`.
fn describe(chart: &Chart, merges: &[Merge], curve: Option<&Curve>) -> io::Result<Value> {
    let colouring = Colouring::new(chart, merges, &Groups::shown(chart, merges));
    let gaps = chart.gaps.iter().map(|gap| {
        let cell = callout::middle(&chart.links[gap.link]);
        json!({ "link": gap.link, "cell": cell, "words": captions::gap(chart, gap) })
    });
    let points = (chart.points.iter())
        .map(|point| (point.cell.row, point.cell.col, cut(&point.name, LONGEST_POINT_NAME)));
    let mut is_drawn = vec![false; chart.links.len()];
    let named = chart.chain.iter().copied().chain(chart.gaps.iter().map(|gap| gap.link));
    chart.drawn_links().chain(named).for_each(|link| is_drawn[link] = true);
    let lines = || {
        let links = (0..).zip(&chart.links).filter(|&(place, _)| is_drawn[place as usize]);
        links.flat_map(|(place, link): (u32, _)| link.lines.iter().map(move |line| (place, line)))
    };
    let along = |axis: usize| {
        let cells = lines().flat_map(|(_, line)| line);
        pack(cells.map(|cell| (cell[axis] * STEPS_IN_A_CELL).round() as u32))
    };
    Ok(json!({
        "extent": chart.extent,
        "block": chart.block,
        "size": chart.size(),
        "ground": chart.ground(),
        "gap": GAP,
        "closed": CLOSED,
        "lengthMeasures": chart.unit.lengths(),
        "areaMeasures": chart.unit.areas(),
        "scaleRemark": captions::scale_remark(chart),
        "distance": chart.shown_distance(),
        "maxLink": chart.max_link,
        "axis": curve.map(|curve| curve.distances),
        "handovers": colouring.handovers,
        "gaps": gaps.collect::<Vec<_>>(),
        "gapsListed": GAPS_LISTED,
        "gapsTitles": captions::gaps_titles("{}"),
        "noise": NOISE,
        "points": points.collect::<Vec<_>>(),
        "key": captions::key(chart, "the distance", [!chart.links.is_empty(); 2]),
        "style": describe_style(),
        "stepsInACell": STEPS_IN_A_CELL,
        "floats": {
            "areas": pack_floats(chart.areas.iter().copied())?,
            "lengths": pack_floats(chart.links.iter().map(|link| link.length))?,
        },
        "integers": {
            "pixels": pack(chart.pixels.iter().copied())?,
            "tones": pack(colouring.tones.iter().map(|&tone| tone.into()))?,
            "ends": pack(chart.links.iter().flat_map(|link| link.patches.map(|id| id - 1)))?,
            "merges": pack(merges.iter().flat_map(|it| [it.kept as u32, it.lost as u32]))?,
            "chain": pack(chart.chain.iter().map(|&link| link as u32))?,
            "lineLinks": pack(lines().map(|(link, _)| link))?,
            "lineSizes": pack(lines().map(|(_, line)| line.len() as u32))?,
            "lineRows": along(0)?,
            "lineCols": along(1)?,
        },
    }))
}

/// `Style` in `types.d.ts`.
fn describe_style() -> Value {
    json!({
        "bright": style::BRIGHT,
        "muted": style::MUTED,
        "ground": style::GROUND,
        "closedGround": style::CLOSED_GROUND,
        "ink": INK,
        "alert": style::ALERT,
        "chain": style::CHAIN,
        "weights": style::WEIGHTS,
        "shortestLine": style::SHORTEST_LINE,
        "dash": style::DASH,
        "chainEdge": style::CHAIN_EDGE,
        "gapLine": style::GAP_LINE,
        "calloutSize": style::CALLOUT_SIZE,
        "calloutReaches": style::CALLOUT_REACHES,
        "longestScaleBar": style::LONGEST_SCALE_BAR,
        "mostNames": style::MOST_NAMES,
        "point": style::point(),
        "badge": style::badge(),
    })
}

/// The high and the low halves of their bits. Rounded, a link could fall on the wrong side of a
/// distance.
fn pack_floats(numbers: impl Iterator<Item = f64> + Clone) -> io::Result<[String; 2]> {
    let half = |shift: u32| pack(numbers.clone().map(|it| (it.to_bits() >> shift) as u32));
    Ok([half(32)?, half(0)?])
}
