//! What every page of a map has: the map's data, its scripts, and the elements round it.

use std::io::{self, Write};

use maud::{Markup, html};
use serde_json::{Value, json};

use crate::colour::{INK, Rgb};
use crate::network::backdrop::Legend;
use crate::network::captions::{self, LONGEST_POINT_NAME};
use crate::network::chart::{CLOSED, Chart, GAP, Gap};
use crate::network::{callout, style};
use crate::page::{document, pack, scripts};
use crate::prose::cut;

/// Each after those that it imports. They become one module, so their top-level names must differ.
const MODULES: &[&str] = &[
    include_str!("../../page/story.js"),
    include_str!("../../page/paint.js"),
    include_str!("../../page/view.js"),
    include_str!("../../page/gestures.js"),
    include_str!("../../page/names.js"),
    include_str!("amounts.js"),
    include_str!("callouts.js"),
    include_str!("overlay.js"),
    include_str!("map.js"),
    include_str!("atlas.js"),
];
const STYLE: &str = concat!(include_str!("../../page/player.css"), include_str!("network.css"));

/// The points of a line are rounded to this part of a cell.
const STEPS_IN_A_CELL: f32 = 8.0;

/// Writes a page with its `own` scripts.
pub fn write(
    chart: &Chart,
    elements: Markup,
    data: &Value,
    own: &[&'static str],
    mut out: impl Write,
) -> io::Result<()> {
    let body = html! { (elements) (scripts("network", data, &[MODULES, own].concat())) };
    let title = format!("{} ({})", chart.answer, captions::subject(chart, |_| true));
    out.write_all(document(&title, STYLE, body).as_bytes())
}

/// `controls` stand over the map, `legends` under it, and the `aside` beside it.
pub fn elements(
    chart: &Chart,
    label: &str,
    [controls, aside]: [Markup; 2],
    legends: &[Legend],
    hint: &str,
) -> Markup {
    let notes = [captions::subject(chart, |_| true)].into_iter().chain(captions::notes(chart));
    html! {
        main #chart style={ "--alert: " (css(style::ALERT)) } {
            header {
                h1 #answer { (chart.answer) }
                @if let Some(answer) = &chart.points_answer { p #points-answer { (answer) } }
                p #rule { (chart.rule) }
                noscript { "This page needs JavaScript." }
            }
            section #atlas aria-label="Map" {
                nav aria-label="Controls" {
                    (controls)
                    div.group #zoom {
                        button #zoom-out aria-label="Zoom out" title="Zoom out (-)" { "−" }
                        button #zoom-in aria-label="Zoom in" title="Zoom in (+)" { "+" }
                        button #fit title="Show the whole map (0)" { "Fit" }
                    }
                }
                div.stage role="img" tabindex="0" aria-label=(label) {
                    canvas.cells {} canvas.marks {}
                    div #scale { span #scale-bar {} span #scale-label {} }
                }
                ul #legend aria-label="Key" {}
                @for Legend { title, entries } in legends.iter().chain(captions::backdrop(chart)) {
                    div.classes {
                        b { (title) }
                        @for (colour, label) in entries {
                            span { i style={ "background: " (css(*colour)) } {} span { (label) } }
                        }
                    }
                }
            }
            aside { (aside) }
            footer {
                p #subject { (notes.collect::<Vec<_>>().join(" · ")) }
                p {
                    (hint) " Drag to pan. To zoom, pinch, or hold Ctrl and turn the wheel."
                    span.keys {
                        "On the map: " kbd { "+" } " " kbd { "-" } " " kbd { "0" } " zoom, "
                        kbd { "Shift" } " and the arrows pan, "
                        kbd { "Enter" } " tells the patch in the middle."
                    }
                }
            }
            div #tip role="status" hidden {}
        }
    }
}

fn css(Rgb([red, green, blue]): Rgb) -> String {
    format!("rgb({red} {green} {blue})")
}

/// `PackedAtlas` in `types.d.ts`, added to a page's `own` data.
pub fn describe(
    chart: &Chart,
    words: impl Fn(&Gap) -> Vec<String>,
    mut own: Value,
) -> io::Result<Value> {
    let gaps = chart.gaps.iter().map(|gap| {
        json!({ "link": gap.link, "cell": callout::middle(&chart.links[gap.link]), "words": words(gap) })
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
    let backdrop = || chart.backdrop.iter();
    let shared = [
        ("extent", json!(chart.extent)),
        ("block", json!(chart.block)),
        ("size", json!(chart.size())),
        ("ground", json!(chart.ground())),
        ("gap", json!(GAP)),
        ("closed", json!(CLOSED)),
        ("lengthMeasures", json!(chart.unit.lengths())),
        ("areaMeasures", json!(chart.unit.areas())),
        ("scaleRemark", json!(captions::scale_remark(chart))),
        ("gaps", gaps.collect()),
        ("points", json!(Vec::from_iter(points))),
        (
            "shadeColours",
            json!(Vec::from_iter(backdrop().flat_map(|it| &it.legend.entries).map(|it| it.0))),
        ),
        ("style", describe_style()),
        ("stepsInACell", json!(STEPS_IN_A_CELL)),
    ];
    let integers = [
        ("pixels", pack(chart.pixels.iter().copied())?),
        ("shades", pack(backdrop().flat_map(|it| &it.pixels).map(|&it| it.into()))?),
        ("chain", pack(chart.chain.iter().map(|&link| link as u32))?),
        ("lineLinks", pack(lines().map(|(link, _)| link))?),
        ("lineSizes", pack(lines().map(|(_, line)| line.len() as u32))?),
        ("lineRows", along(0)?),
        ("lineCols", along(1)?),
    ];
    shared.into_iter().for_each(|(key, value)| own[key] = value);
    integers.into_iter().for_each(|(key, packed)| own["integers"][key] = packed.into());
    own["floats"]["lengths"] = json!(pack_floats(chart.links.iter().map(|link| link.length))?);
    Ok(own)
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
pub fn pack_floats(numbers: impl Iterator<Item = f64> + Clone) -> io::Result<[String; 2]> {
    let half = |shift: u32| pack(numbers.clone().map(|it| (it.to_bits() >> shift) as u32));
    Ok([half(32)?, half(0)?])
}
