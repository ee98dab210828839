//! The elements that the scripts bring to life.

use maud::{Markup, html};

use super::atlas;
use crate::network::captions;
use crate::network::chart::Chart;
use crate::network::curve::Curve;
use crate::network::unit::Unit;

const SLIDER_STEPS: f32 = 400.0;

// In the units of the curve's drawing.
const LEFT: f32 = 58.0;
const WIDTH: f32 = 264.0;
/// The top and the height of each panel.
const PANELS: [[f32; 2]; 2] = [[24.0, 100.0], [160.0, 56.0]];

pub fn elements(chart: &Chart, curve: Option<&Curve>) -> Markup {
    let aside = html! {
        section { h2 #summary role="status" {} ul #groups {} }
        @if let Some(curve) = curve { section { (graph(chart, curve)) } }
        section hidden[chart.links.is_empty()] { h2 #gaps-title {} ol #gaps {} }
    };
    let (label, hint) = ("The patches, coloured by group", "Point at a patch, or tap it.");
    atlas::elements(chart, label, [controls(chart, curve), aside], &[], hint)
}

fn controls(chart: &Chart, curve: Option<&Curve>) -> Markup {
    let title = captions::distance_title(chart);
    html! {
        div #chooser hidden[chart.links.is_empty()] {
            label.group {
                (title)
                input #distance type="number" min="0" max=[chart.max_link] step="any";
                @if chart.unit == Unit::Metre { "m" } @else { "cells" }
            }
            input #slider type="range" min="0" max=(SLIDER_STEPS) list="ticks" aria-label=(title);
            datalist #ticks {
                @for (share, _) in curve.iter().flat_map(|curve| &curve.ticks) {
                    option value=((share * SLIDER_STEPS).round()) {}
                }
            }
        }
    }
}

/// Each panel is a drawing of its own, one unit wide and high, in which a script moves `.now`.
fn graph(chart: &Chart, curve: &Curve) -> Markup {
    let [_, [top, height]] = PANELS;
    let (bottom, title) = (top + height, captions::distance_title(chart));
    html! {
        svg #curve viewBox="0 0 340 254" role="img" aria-label="The groups against distance" {
            @for (panel, [top, height]) in curve.panels.iter().zip(PANELS) {
                text.title x=(LEFT) y=(top - 10.0) { (panel.title) }
                @for (share, label) in &panel.ticks {
                    text x=(LEFT - 5.0) y=(top + (1.0 - share) * height + 4.0) text-anchor="end" { (label) }
                }
                g transform={ "matrix(" (WIDTH) " 0 0 " (-height) " " (LEFT) " " (top + height) ")" } {
                    path.grid d={
                        @for (share, _) in &curve.ticks { "M" (share) " 0v1" }
                        @for (share, _) in &panel.ticks { "M0 " (share) "h1" }
                    } {}
                    path.now {}
                    polyline points={ @for [x, y] in &panel.steps { (format!("{x:.3},{y:.3} ")) } } {}
                }
            }
            @for (share, label) in &curve.ticks {
                text x=(LEFT + share * WIDTH) y=(bottom + 16.0) text-anchor="middle" { (label) }
            }
            text x=(LEFT + WIDTH / 2.0) y=(bottom + 33.0) text-anchor="middle" { (title) }
        }
    }
}
