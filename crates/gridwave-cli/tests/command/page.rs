//! The HTML page in headless Chromium. This renders the pages and writes down the library's
//! answers; `page/page.test.mjs` uses the pages and compares.

#[allow(dead_code, reason = "the renderers' own tests use the rest")]
#[path = "../../../gridwave-render/tests/render/stories.rs"]
mod stories;

use std::fs;
use std::path::Path;

use gridwave::{Garden, Lake, Pos, garden};
use gridwave_render::{Story, write_page};
use serde_json::{Value, json};

use crate::browser;
use crate::common::{repository, run};

/// Markup, which the page must show as it is.
const ODD_NAME: &str = "<!--<script><img src=x onerror=alert(1)>&amp;{data}.txt";
const ODD_POINT: &str = "</script><img src=x onerror=alert(1)>";

fn render(problem: &str, input: &Path, page: &Path) {
    run(&[problem, input.to_str().unwrap(), "--render", page.to_str().unwrap()], "").ok();
}

/// The page of a story about fires in `houses`, and the minute in which each cell catches fire.
fn fire_facts(story: &Story, houses: &[&[&str]], page: &Path) -> Value {
    write_page(story, fs::File::create(page).unwrap()).unwrap();
    let times: Vec<_> = houses.iter().map(|house| stories::burning_times(house).concat()).collect();
    let cells: Vec<_> = houses.iter().map(|house| house.concat()).collect();
    json!({ "page": page, "size": [houses[0].len(), houses[0][0].len()], "cells": cells, "times": times })
}

/// The garden's best placement, and the flowers after each move of a seeded walk from it.
fn garden_facts(garden: &Garden, page: &Path) -> Value {
    let input = page.with_extension("txt");
    fs::write(&input, garden.to_string()).unwrap();
    render("garden", &input, page);

    let (best, mut chance) = (garden.solve(), fastrand::Rng::with_seed(1));
    let mut doses = [&best.green[..], &best.red].concat();
    let moves = (0..6).map(|_| {
        let free: Vec<Pos> =
            garden.sites().iter().copied().filter(|it| !doses.contains(it)).collect();
        let (dose, to) = (chance.usize(..doses.len()), chance.choice(free).unwrap());
        let from = std::mem::replace(&mut doses[dose], to);
        let (green, red) = doses.split_at(garden.green());
        let flowers = garden.pour(green, red).unwrap().blooms().count();
        json!({ "from": [from.row, from.col], "to": [to.row, to.col], "flowers": flowers })
    });
    let moves: Vec<_> = moves.collect();
    json!({ "page": page, "size": [garden.rows(), garden.cols()], "best": best.flowers, "moves": moves })
}

/// The page of `connect` on an empty map with these rows and columns, and `points` as CSV lines.
fn merge_facts([rows, cols]: [usize; 2], points: &str, page: &Path) -> Value {
    let [map, table] = ["npy", "csv"].map(|extension| page.with_extension(extension));
    let header = format!("{{'descr': '|u1', 'fortran_order': False, 'shape': ({rows}, {cols})}}\n");
    let start = [b"\x93NUMPY\x01\x00", &[header.len() as u8, 0][..], header.as_bytes()].concat();
    fs::write(&map, [start, vec![0; rows * cols]].concat()).unwrap();
    fs::write(&table, format!("row,col,name\n{points}")).unwrap();
    let [map, table, out] = [&map, &table, page].map(|path| path.to_str().unwrap());
    run(&["connect", map, "--points", table, "--render", out], "").ok();
    json!({ "page": page, "size": [rows, cols] })
}

#[test]
fn the_page_plays_scrubs_points_and_moves_doses_as_the_library_does() {
    if !browser::is_ready() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    let example = |name| fs::read_to_string(repository().join("examples").join(name)).unwrap();

    let lake: Lake = example("lake.txt").parse().unwrap();
    fs::write(file(ODD_NAME), lake.to_string()).unwrap();
    render("lake", &file(ODD_NAME), &file("lake.html"));
    let [map, points, page] = [ODD_NAME, "points.csv", "map.html"].map(file);
    fs::write(&points, format!("row,col,name\n9,16,{ODD_POINT}\n0,0,서울\n")).unwrap();
    let [map, points, page] = [&map, &points, &page].map(|path| path.to_str().unwrap());
    run(&["connect", map, "--points", points, "--render", page], "").ok();
    let mut recipe = garden::Recipe::default();
    (recipe.rows, recipe.cols) = (12, 14);
    let crowd = (0..149).map(|point| 3 * point).chain([485]).map(|col| format!("0,{col},\n"));
    let facts = json!({
        "lake": {
            "page": file("lake.html"), "name": ODD_NAME, "size": [lake.rows(), lake.cols()],
            "day": lake.meeting_day(), "days": lake.opening_days(),
        },
        "map": { "page": page, "names": [[[9, 16], ODD_POINT], [[0, 0], "서울"]] },
        "merges": merge_facts([3, 10], "1,0,west\n1,2,<b>mill\n1,9,\n", &file("merges.html")),
        "crowd": merge_facts([1, 486], &crowd.collect::<String>(), &file("crowd.html")),
        "escape": fire_facts(&stories::escape(), &[&stories::HOUSE], &file("escape.html")),
        "path": stories::ESCAPE,
        "tower": fire_facts(&stories::small_tower(), &stories::FLOORS, &file("tower.html")),
        "gardens": [
            garden_facts(&example("garden.txt").parse().unwrap(), &file("example.html")),
            garden_facts(&Garden::generate(&recipe).unwrap(), &file("generated.html")),
        ],
    });

    browser::test("page.test.mjs", &facts);
}

#[test]
fn the_page_does_what_its_reader_means_on_any_screen() {
    if !browser::is_ready() {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let example = |name| repository().join("examples").join(name).to_str().unwrap().to_owned();
    let page = |name: &str, args: &[&str], input: &str| {
        let page = folder.path().join(name).with_extension("html");
        run(&[args, &["--render", page.to_str().unwrap()]].concat(), input).ok();
        page
    };
    let vast = run(&["gen", "lake", "--rows", "1500", "--cols", "1500"], "").ok();
    let (cover, points) = (example("cover.tif"), example("reserves.csv"));
    let connect = ["connect", &cover, "--source", "10..20", "--barrier", "80", "--points", &points];
    let facts = json!({
        "lake": { "page": page("lake", &["lake", &example("lake.txt")], ""), "size": [19, 33] },
        "vast": { "page": page("vast", &["lake"], &vast), "size": [1500, 1500] },
        "garden": { "page": page("garden", &["garden", &example("garden.txt")], ""), "size": [13, 21] },
        "reserves": {
            "page": page("reserves", &connect, ""),
            "names": fs::read_to_string(&points).unwrap().lines().count() - 1,
        },
    });
    browser::test("manners.test.mjs", &facts);
}
