//! The page of a network in headless Chromium. This writes the pages, and what brute force or the
//! command says of them; the scripts in `page/` use the pages and compare.

#[path = "../../../gridwave-render/tests/render/charts.rs"]
mod charts;

use std::fs::File;
use std::path::Path;

use gridwave::Pos;
use gridwave_render::network::{Chart, Point};
use serde_json::{Value, json};

use crate::browser;
use crate::common::{repository, run, shared};

/// Markup, which the page must show as it is.
const ODD_NAME: &str = "</script><!--<img src=x onerror=f()>";

/// Writes the page of `chart`, and tells its groups at each of `distances`.
fn facts(chart: &Chart, distances: &[f64], page: &Path) -> Value {
    chart.write_page(File::create(page).unwrap()).unwrap();
    let states = distances.iter().map(|&distance| {
        // A link that only noise puts past the distance is within it.
        let labels = charts::labels(chart, distance + 1e-10);
        let areas = charts::group_areas(chart, &labels);
        let largest = chart.unit.area(areas.iter().copied().fold(0.0, f64::max));
        let words = chart.unit.distance(distance);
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
        gaps: vec![charts::gap(2)],
        max_link: Some(1000.0),
        ..charts::woods(200.0)
    };
    let mut beads = charts::beads(30);
    beads
        .gaps
        .extend(beads.links.iter().position(|link| link.patches == [15, 16]).map(charts::gap));
    let longest = woods.links[3].length;
    let distances = [0.25, 84.85, 200.0, 300.0, 447.2135, longest.next_down(), 999.6];
    let steps: Vec<_> = (1..=12).map(|step| f64::from(30 * step)).chain([12_345_678.0]).collect();
    let facts = json!({
        "woods": facts(&woods, &distances, &file("woods.html")),
        "beads": facts(&beads, &steps, &file("beads.html")),
        "lone": facts(&charts::of([1, 2], vec![1, 0], 30.0), &[], &file("lone.html")),
    });
    browser::test("network.test.mjs", &facts);
}

/// The script runs the command itself, at each distance that the slider gives.
#[test]
fn the_page_says_what_the_command_does_at_every_distance() {
    if !browser::is_ready() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let text = |path: &Path| path.to_str().unwrap().to_owned();
    let map = |name: &str, args: &[&str]| {
        let page = text(&folder.path().join(name).with_extension("html"));
        run(&[&["patches"], args, &["--render", &page]].concat(), "").ok();
        json!({ "page": page, "args": args })
    };
    let [cover, points] =
        ["cover.tif", "reserves.csv"].map(|it| text(&repository().join("examples").join(it)));
    let cover = [&cover, "--source", "10..20", "--points", &points];
    let frederick = shared("maps/frederick.tif");
    let facts = json!({
        "command": env!("CARGO_BIN_EXE_gridwave"),
        "cover": map("cover", &cover),
        "costs": map("costs", &[&cover[..], &["--cost", "40=5", "--barrier", "80"]].concat()),
        "frederick": frederick.map(|it| map("frederick", &[&text(&it), "--source", "41..43"])),
    });
    browser::test("within.test.mjs", &facts);
}
