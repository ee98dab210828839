//! The page of a network in headless Chromium. This writes the pages, and what brute force says of
//! them; `page/network.test.mjs` uses the pages and compares.

#[path = "../../../gridwave-render/tests/render/charts.rs"]
mod charts;

use std::fs::File;
use std::path::Path;

use gridwave::Pos;
use gridwave_render::network::{Chart, Point};
use serde_json::{Value, json};

use crate::browser;

/// Markup, which the page must show as it is.
const ODD_NAME: &str = "</script><!--<img src=x onerror=f()>";

/// Writes the page of `chart`, and tells its groups at each of `distances`.
fn facts(chart: &Chart, distances: &[f64], page: &Path) -> Value {
    chart.write_page(File::create(page).unwrap()).unwrap();
    let states = distances.iter().map(|&distance| {
        let labels = charts::labels(chart, distance);
        let areas = charts::group_areas(chart, &labels);
        let largest = chart.unit.area(areas.iter().copied().fold(0.0, f64::max));
        let words = chart.unit.length(distance);
        json!({ "distance": distance, "words": words, "labels": labels, "areas": areas, "largest": largest })
    });
    let states: Vec<_> = states.collect();
    json!({ "page": page, "size": chart.extent, "pixels": chart.pixels, "states": states, "name": chart.name })
}

#[test]
fn the_page_groups_points_and_zooms_as_brute_force_does() {
    if !browser::is_ready() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    let woods = Chart {
        name: ODD_NAME.to_owned(),
        points: vec![Point { name: ODD_NAME.to_owned(), cell: Pos::new(2, 0) }],
        gaps: vec![2],
        max_link: Some(1000.0),
        ..charts::woods(200.0)
    };
    let mut beads = charts::beads(30);
    beads.gaps.extend(beads.links.iter().position(|link| link.patches == [15, 16]));
    let longest = woods.links[3].length;
    let distances = [0.25, 84.85, 200.0, 300.0, longest.next_down(), longest, 999.6];
    let steps: Vec<_> = (1..=12).map(|step| f64::from(30 * step)).chain([12_345_678.0]).collect();
    let facts = json!({
        "woods": facts(&woods, &distances, &file("woods.html")),
        "beads": facts(&beads, &steps, &file("beads.html")),
        "lone": facts(&charts::of([1, 2], vec![1, 0], 30.0), &[], &file("lone.html")),
    });
    browser::test("network.test.mjs", &facts);
}
