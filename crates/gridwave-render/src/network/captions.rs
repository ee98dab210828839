//! The words that both pictures have.

use super::backdrop::Legend;
use super::chart::{CLOSED, Chart, Gap, MOST_DRAWN};
use super::style::{self, CLOSED_GROUND};
use super::unit::thousands;
use crate::prose::cut;
use crate::symbol::Symbol;

// In characters.
const LONGEST_FILE_NAME: usize = 80;
pub const LONGEST_POINT_NAME: usize = 40;

/// What stands over the list of gaps, and what stands in its place if it is empty.
pub fn gaps_titles(distance: &str) -> [String; 2] {
    [
        format!("The gaps past {distance} that matter most"),
        format!("No link is longer than {distance}"),
    ]
}

/// Such as "1,124 patches".
pub fn count(count: usize, [one, many]: [&str; 2]) -> String {
    format!("{} {}", thousands(count), if count == 1 { one } else { many })
}

pub fn distance_title(chart: &Chart) -> &'static str {
    if chart.is_cost { "Cost-weighted distance" } else { "Distance" }
}

/// What follows the length on the scale bar.
pub fn scale_remark(chart: &Chart) -> String {
    let ground = chart.is_cost.then_some("on the ground");
    ground.into_iter().chain(chart.scale_holds.as_deref()).map(|it| format!(" {it}")).collect()
}

/// What closing a gap would do, and where it is.
pub fn gap(chart: &Chart, gap: &Gap) -> [String; 3] {
    let link = &chart.links[gap.link];
    let (length, area) = (chart.unit.link_length(link.length), chart.unit.area(link.area_joined));
    let own = |id: u32| chart.ids.get(id as usize - 1).map(|it| cut(it, LONGEST_POINT_NAME));
    let [from, to] = link.patches.map(|id| own(id).unwrap_or_else(|| id.to_string()));
    [
        format!("{length}, joins {area}"),
        format!("between patches {from} and {to}"),
        gap.place.clone(),
    ]
}

/// The key to all but the groups. `links` says whether there are any within `distance`, and past it.
pub fn key(chart: &Chart, distance: &str, links: [bool; 2]) -> Vec<(Symbol, String)> {
    let entries = [
        (links[0], style::near_link(), format!("link within {distance}")),
        (links[1], style::far_link(), "longer link".to_owned()),
        (!chart.points.is_empty(), style::point(), "point".to_owned()),
        (!chart.chain.is_empty(), style::chain(), "chain between the points".to_owned()),
    ];
    entries
        .into_iter()
        .filter(|it| it.0)
        .map(|(_, symbol, label)| (symbol, label))
        .chain(closed(chart))
        .collect()
}

/// The entry for closed cells, if any show.
pub fn closed(chart: &Chart) -> Option<(Symbol, String)> {
    let label = if chart.is_cost { "barrier or no data" } else { "no data" };
    chart.pixels.contains(&CLOSED).then(|| (style::swatch(&[CLOSED_GROUND]), label.to_owned()))
}

/// That of the backdrop, unless it has nothing to tell apart.
pub fn backdrop(chart: &Chart) -> Option<&Legend> {
    chart.backdrop.as_ref().map(|it| &it.legend).filter(|it| it.entries.len() > 1)
}

/// The map's size, and its name if `can_show` it.
pub fn subject(chart: &Chart, can_show: impl Fn(&str) -> bool) -> String {
    let [rows, cols] = chart.extent.map(thousands);
    match cut(&chart.name, LONGEST_FILE_NAME) {
        name if name.is_empty() || !can_show(&name) => format!("{rows} × {cols} cells"),
        name => format!("{name}, {rows} × {cols} cells"),
    }
}

/// What the pictures leave out, and then the chart's own notes.
pub fn notes(chart: &Chart) -> impl Iterator<Item = String> {
    let [down, across] = chart.block;
    let notes = [
        (chart.block != [1, 1]).then(|| format!("drawn in blocks of {down} × {across} cells")),
        chart.max_link.map(|it| format!("links over {} are left out", chart.unit.distance(it))),
        (chart.links.len() > MOST_DRAWN)
            .then(|| format!("only the {} longest links are drawn", thousands(MOST_DRAWN))),
    ];
    notes.into_iter().flatten().chain(chart.notes.iter().cloned())
}
