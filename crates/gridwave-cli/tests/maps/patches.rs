//! `patches` as its users run it. Python's tests open its layers and labels with GDAL.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{Run, feed, gridwave, installed, repository, shared};

/// Three patches of 1. The 2 is a lake between the first two, and the 3 a road.
const ROWS: [&[u8]; 3] =
    [&[1, 1, 2, 2, 1, 0, 3, 0, 0, 1], &[1, 0, 0, 0, 0, 0, 3, 0, 0, 0], &[0; 10]];

struct Desk(TempDir);

impl Desk {
    /// It has the [`ROWS`] as `map.npy`, and the example's `cover.tif`.
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        let header =
            format!("{:117}\n", "{'descr': '|u1', 'fortran_order': False, 'shape': (3, 10), }");
        let npy = [b"\x93NUMPY\x01\x00\x76\x00", header.as_bytes(), &ROWS.concat()].concat();
        fs::write(desk.0.path().join("map.npy"), npy).unwrap();
        fs::copy(repository().join("examples/cover.tif"), desk.0.path().join("cover.tif")).unwrap();
        desk
    }

    fn patches(&self, args: &str) -> Run {
        feed(gridwave().current_dir(&self.0).arg("patches").args(args.split(' ')), b"")
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn the_json_has_every_patch_and_link() {
    let link = |from, to, length, ends: [[u8; 2]; 2]| json!({"from": from, "to": to, "length": length, "ends": ends, "area_joined": 1.0});
    let patch = |id, cells: u8, nearest, distance, col| json!({"id": id, "cells": cells, "area": f64::from(cells), "nearest": nearest, "nearest_distance": distance, "row": 0, "col": col});
    let wanted = json!({
        "unit": "cell", "measure": "straight", "count": 3, "connected_at": 5.0,
        "groups": [{"distance": 3.0, "count": 2, "largest_share": 0.8}],
        "patches": [patch(1, 3, 2, 3.0, 0), patch(2, 1, 1, 3.0, 4), patch(3, 1, 2, 5.0, 9)],
        "links": [link(1, 2, 3.0, [[0, 1], [0, 4]]), link(2, 3, 5.0, [[0, 4], [0, 9]])],
    });
    assert_eq!(Desk::new().patches("map.npy --source 1 --within 3 --json").json(), wanted);
}

#[test]
fn the_report_gives_metres_and_tells_of_a_point_in_no_patch() {
    let run =
        Desk::new().patches("map.npy --source 1 --cell-size 100 --within 0.3km --at 0,0 --at 2,9");
    assert_eq!(
        run.stderr,
        "note: the point [2, 9] is in no patch, so it goes with the nearest: patch 3, at 200 m\n"
    );
    insta::assert_snapshot!(run.ok());
}

#[test]
fn a_route_goes_round_a_costly_lake_and_its_layer_follows_it() {
    let desk = Desk::new();
    let run = desk.patches(
        "map.npy --source 1 --cost 0..9=4 --cost 0..1=1 --cost 3=7 --links-out links.csv --json",
    );
    let length = |link: usize| run.json()["links"][link]["length"].as_f64().unwrap();
    let diagonal = 2f64.sqrt();
    assert!(
        (length(0) - (1.0 + 2.0 * diagonal)).abs() < 1e-9
            && (length(1) - (1.0 + 4.0 * diagonal)).abs() < 1e-9
    );
    let csv = String::from_utf8(desk.read("links.csv")).unwrap();
    assert!(csv.starts_with("from,to,length,area_joined,WKT\n1,2,3.828"), "{csv}");
    assert!(csv.contains(",\"LINESTRING (1.5 -0.5, 2.5 -1.5, 3.5 -1.5, 4.5 -0.5)\"\n"), "{csv}");
}

#[test]
fn barriers_and_a_longest_link_can_keep_patches_apart() {
    for (flags, headline) in [
        ("--barrier 0,3", "3 patches, which barriers and nodata keep in 2 groups.\n"),
        ("--max-link 4.9", "3 patches, still in 2 groups at 4.9 cells.\n"),
    ] {
        let (desk, args) = (Desk::new(), format!("map.npy --source 1 {flags} --at 0,0 --at 0,9"));
        assert!(desk.patches(&args).ok().starts_with(headline), "{flags}");
        let json = desk.patches(&format!("{args} --json")).json();
        let nulls = [&json["connected_at"], &json["joined_at"], &json["patches"][2]["nearest"]];
        assert_eq!(nulls, [&Value::Null; 3]);
    }
}

#[test]
fn small_patches_are_gaps_in_the_labels_too() {
    let desk = Desk::new();
    let report = desk
        .patches("map.npy --source 1 --cell-size 50 --min-area 0.5ha --labels-out ids.npy")
        .ok();
    assert_eq!(report, "1 patch.\nIt covers 7,500 m².\n");
    let bytes = desk.read("ids.npy");
    let ids = bytes[bytes.len() - 120..].as_chunks().0.iter().map(|&it| u32::from_ne_bytes(it));
    assert!(ids.eq((0..30).map(|cell| u32::from([0, 1, 10].contains(&cell)))));
}

#[test]
fn pictures_are_drawn_and_no_output_depends_on_the_threads() {
    let desk = Desk::new();
    let outputs = |threads: u8| {
        let files = "--links-out l.geojson --patches-out p.csv --labels-out ids.tif --render n.png";
        let json = desk
            .patches(&format!(
                "cover.tif --source 10..20 --cost 40=3 --json --threads {threads} {files}"
            ))
            .ok();
        (json, ["l.geojson", "p.csv", "ids.tif", "n.png"].map(|name| desk.read(name)))
    };
    assert!(outputs(1) == outputs(3));
    assert!(desk.read("n.png").starts_with(b"\x89PNG"));
    desk.patches("cover.tif --source 10..20 --render n.html").ok();
    assert!(
        String::from_utf8(desk.read("n.html"))
            .unwrap()
            .contains("40 patches, all connected at 853 m")
    );
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let desk = Desk::new();
    for (args, cause) in [
        (
            "map.npy --source 7",
            "no source cell, and so no patch; choose the habitat's values with --source (its values include 0, 1, 2, 3)",
        ),
        ("map.npy --cost 2=0", "a cost must be a positive number"),
        ("map.npy --cost 2=-1", "a cost must be a positive number"),
        ("map.npy --cost 2=inf", "go in --barrier"),
        ("map.npy --cost 2", "as in 21..24=10"),
        ("map.npy --source 1 --cost 0=1e25", "too far apart"),
        ("map.npy --within 300m", "300m can't be measured on a map with no coordinates"),
        ("map.npy --min-area 1ha", "--cell-size"),
        ("map.npy --within -5", "is no distance"),
        ("map.npy --cell-size 0", "is no cell size"),
        ("cover.tif --within 1km --max-link 300", "leaves out links past 300 m"),
        ("map.npy --source 1 --min-area 4", "every patch is smaller"),
        ("map.npy --at 3,0", "is off the map"),
        ("map.npy --links-out links.doc", "end its name in .geojson or .csv"),
        ("map.npy --render a.gif", "end its name in .png or .html"),
        ("map.npy --labels-out map.npy", "input"),
        ("map.npy --links-out a.csv --patches-out ./a.csv", "another output goes there"),
    ] {
        let error = desk.patches(args).refused();
        assert!(error.contains(cause), "{args}: {error}");
    }
    assert_eq!(fs::read_dir(&desk.0).unwrap().count(), 2);
}

#[test]
fn a_cost_that_no_cell_has_gets_a_warning() {
    let run = Desk::new().patches("map.npy --source 1 --cost 0..3=1 --cost 8=2");
    assert_eq!(
        run.stderr,
        "warning: no cell that a route may enter has a value of --cost 8=2 (barriers and nodata are closed, and a later cost wins)\n"
    );
}

#[test]
fn a_comma_between_thousands_gets_a_warning() {
    let run = Desk::new().patches("cover.tif --source 10..20 --within 1,500");
    assert!(run.stderr.starts_with("warning: 1 m is less than a cell's side of 30 m"), "{run:?}");
}

#[test]
fn real_maps_get_the_oracles_answers() {
    let Some(table) = shared("maps/patches.tsv").filter(|_| installed("gdal_translate")) else {
        return;
    };
    let text = fs::read_to_string(&table).unwrap();
    assert!(text.lines().count() > 3);
    for line in text.lines().skip(1) {
        let fields = Vec::from_iter(line.split('\t').chain([""]));
        let mut command = gridwave();
        command.arg("patches").arg(table.with_file_name(fields[0])).args(fields[1].split(' '));
        let json = feed(command.arg("--json"), b"").json();
        let each = |list: &str, key: &str| {
            Vec::from_iter(
                json[list].as_array().unwrap().iter().map(|it| it[key].as_f64().unwrap()),
            )
        };
        // To as many decimals as the table has.
        let like = |field: &str, value: f64| {
            format!("{value:.*}", field.split_once('.').map_or(0, |it| it.1.len()))
        };
        let nearest = each("patches", "nearest_distance");
        assert_eq!(json["count"].to_string(), fields[2]);
        assert_eq!(like(fields[3], json["connected_at"].as_f64().unwrap()), fields[3]);
        if !fields[4].is_empty() {
            assert_eq!(
                like(fields[4], nearest.iter().sum::<f64>() / nearest.len() as f64),
                fields[4]
            );
        }
        assert_eq!(
            Vec::from_iter(each("groups", "count").iter().map(f64::to_string)).join(","),
            fields[5]
        );
    }
}
