//! `corridors` and `importance` as their users run them. Python's tests hold them against SciPy.

use std::f64::consts::SQRT_2;

use serde_json::{Value, json};

use crate::browser;
use crate::common::{feed, gridwave, repository};
use crate::desk::{Desk, EXAMPLE, assert_near, block, column, line};

const NAN: f32 = f32::NAN;

#[test]
fn the_manual_prints_what_the_commands_do() {
    let manual =
        std::fs::read_to_string(repository().join("docs/study.md")).unwrap().replace("\r\n", "\n");
    let (desk, mut count) = (Desk::new(), 0);
    for example in manual.split("```console\n$ gridwave ").skip(1) {
        let example = example.split("```").next().unwrap().replace(" \\\n    ", " ");
        let (args, printed) = example.split_once('\n').unwrap();
        assert_eq!(desk.run(&args.replace("examples/", "")).ok(), printed);
        count += 1;
    }
    assert_eq!(count, 3);
}

#[test]
fn a_raster_of_ids_keeps_reserves_that_touch_apart_and_one_in_two_parts_whole() {
    let desk = Desk::new();
    let answer = desk.json("patches --reserves reserve-ids.tif --patches-out p.geojson");
    assert_eq!(column(&answer["patches"], "id"), json!([1, 2, 3]));
    assert_eq!(column(&answer["patches"], "cells"), json!([9, 9, 12]));
    assert_eq!(column(&answer["links"], "length"), json!([30.0, 150.0]));
    let parts = desk
        .features("p.geojson")
        .into_iter()
        .map(|it| it["geometry"]["coordinates"].as_array().unwrap().len());
    assert_eq!(Vec::from_iter(parts), [1, 1, 2]);
}

#[test]
fn zero_is_free_and_nodata_is_a_barrier() {
    let desk = Desk::new();
    desk.grid("costs.npy", &[[0.0, 0.0, 0.0, 2.0, 2.0, NAN, 1.0]]);
    desk.grid("ids.npy", &[[40.0, 0.0, 7.0, 0.0, 555_000.0, 0.0, 9.0]]);
    let landscape = "--resistance costs.npy --reserves ids.npy";
    let answer = desk.json(&format!("corridors {landscape} --pairs all --distance-out d.npy"));
    assert_eq!(column(&answer["pairs"], "to"), json!([9, 40, 555_000, 40, 555_000, 555_000]));
    assert_eq!(column(&answer["pairs"], "cost"), json!([null, 0.0, 3.0, null, null, 3.0]));
    assert_eq!(column(&answer["pairs"], "length"), json!([null, 2.0, 2.0, null, null, 4.0]));
    assert_eq!(format!("{:?}", desk.floats("d.npy")), "[0.0, 0.0, 0.0, 1.0, 0.0, NaN, 0.0]");
    assert_eq!(desk.json(&format!("patches {landscape}"))["links"][0]["length"], 0.0);
    assert!(desk.run(&format!("corridors {landscape}")).ok().contains("no route leads to patch 9"));
}

#[test]
fn a_corridor_ends_at_its_width_and_by_default_joins_only_neighbours() {
    let desk = Desk::new();
    desk.grid("ids.npy", &[[1.0, 0.0, 2.0, 0.0, 3.0], [0.0; 5], [0.0; 5]]);
    let answer = desk.json("corridors --reserves ids.npy --width 1 --corridors-out c.npy");
    assert_eq!(
        [column(&answer["pairs"], "from"), column(&answer["pairs"], "to")],
        [json!([1, 2]), json!([2, 3])]
    );
    let round = (2.0 * SQRT_2 - 2.0) as f32;
    let wanted = [[0.0; 5], [NAN, round, NAN, round, NAN], [NAN; 5]].concat();
    assert_eq!(format!("{:.5?}", desk.floats("c.npy")), format!("{wanted:.5?}"));
    assert_eq!(
        column(&desk.json("corridors --reserves ids.npy --at 0,0 --at 1,4")["pairs"], "cost"),
        json!([4.0])
    );
}

#[test]
fn a_costly_diagonal_is_crossed_for_nothing_but_no_obstacle_is() {
    let desk = Desk::new();
    let road =
        |row: usize| Vec::from_iter((0..12).map(|col| if row == col { 1000.0 } else { 1.0 }));
    desk.grid("costs.npy", &Vec::from_iter((0..12).map(road)));
    desk.layer(
        "ends.json",
        &[
            (json!({}), block([0.0, 1.0], [11.0, 12.0])),
            (json!({}), block([11.0, 12.0], [0.0, 1.0])),
        ],
    );
    let cost = |more: &str| {
        desk.json(&format!(
            "corridors --resistance costs.npy --reserves ends.json --pairs all{more}"
        ))["pairs"][0]["cost"]
            .clone()
    };
    assert_near(&cost(""), 11.0 * SQRT_2);

    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..40 {
        // From the top edge or the left one to the opposite corner, between the two reserves.
        let mut near = |at: f64| [at + 4.0 * rng.f64() - 2.0, at + 4.0 * rng.f64() - 2.0];
        let mut places = vec![[-0.1, -0.1], near(3.0), near(6.0), near(9.0), [12.1, 12.1]];
        if round % 4 < 2 {
            places = places.into_iter().map(|it| it.map(|it| (2.0 * it).round() / 2.0)).collect();
        }
        let mut shape = line(&places);
        if round % 2 == 1 {
            let back = Vec::from_iter(places.iter().rev().map(|[row, col]| [row + 0.05, *col]));
            shape = json!({"type": "Polygon", "coordinates": [line(&[places, back].concat())["coordinates"]]});
        }
        desk.layer("fence.json", &[(json!({}), shape.clone())]);
        assert_eq!(cost(" --obstacles fence.json"), Value::Null, "{shape}");
    }
}

#[test]
fn the_smaller_of_two_reserves_keeps_their_cells_and_a_tiny_one_gets_a_cell() {
    let desk = Desk::new();
    desk.grid("costs.npy", &[[1.0; 10]; 6]);
    let reserve = |id: &str, rows, cols| (json!({"site": id}), block(rows, cols));
    let reserves = [
        reserve("inner", [1.0, 3.0], [1.0, 3.0]),
        reserve("outer", [0.0, 4.0], [0.0, 4.0]),
        reserve("speck", [5.1, 5.2], [8.1, 8.2]),
        reserve("inner", [5.0, 6.0], [0.0, 1.0]),
    ];
    desk.layer("sites.json", &reserves);
    let run = desk.run("patches --resistance costs.npy --reserves sites.json --id site --json");
    assert!(
        run.stderr.contains("the smaller keeps the shared cells: inner within outer"),
        "{run:?}"
    );
    assert_eq!(column(&run.json()["patches"], "id"), json!(["inner", "outer", "speck"]));
    assert_eq!(column(&run.json()["patches"], "cells"), json!([5, 12, 1]));
    let large =
        desk.json("patches --resistance costs.npy --reserves sites.json --id site --min-area 6");
    assert_eq!(column(&large["patches"], "id"), json!(["outer"]));
}

#[test]
fn a_stepping_stone_has_conefors_figures_and_files() {
    let desk = Desk::new();
    desk.grid("map.npy", &[[1.0, 1.0, 0.0, 1.0, 1.0, 1.0, 0.0, 1.0, NAN]]);
    let answer = desk
        .json("importance map.npy --dispersal 2 --conefor-out conefor --links-out links.geojson");
    // Areas of 2, 3 and 1, with p = 1/2 between neighbours, and 1/8 from end to end.
    let whole: f64 = 14.0 + 2.0 * (3.0 + 1.5 + 0.5);
    assert_near(&answer["eca"], whole.sqrt());
    assert_near(&answer["pc"], whole / 64.0);
    assert_near(&answer["iic"], (14.0 + 2.0 * (3.0 + 1.5 + 2.0 / 3.0)) / 64.0);
    for (key, part) in [("intra", 9.0), ("flux", 9.0), ("connector", 0.5), ("dpc", 18.5)] {
        assert_near(&answer["patches"][1][key], 100.0 * part / whole);
    }
    assert_near(&answer["gaps"][0]["gain"], 100.0 * ((31.0 / whole).sqrt() - 1.0));
    assert_eq!(desk.features("links.geojson")[0]["properties"]["gain"], answer["gaps"][0]["gain"]);
    assert_eq!(desk.text("conefor/nodes.txt"), "1\t2\n2\t3\n3\t1\n");
    assert_eq!(desk.text("conefor/distances.txt"), "1\t2\t2\n1\t3\t6\n2\t3\t2\n");
}

#[test]
fn a_loss_is_the_same_landscape_with_an_obstacle() {
    let desk = Desk::new();
    let forest = "importance cover.tif --source 10..20 --min-area 1ha --dispersal 500";
    let [lose, after, before] =
        ["--lose bypass.geojson", "--obstacles bypass.geojson", "--barrier 99"]
            .map(|it| desk.json(&format!("{forest} {it}")));
    assert_eq!(
        [&lose["lose"]["eca_before"], &lose["lose"]["eca_after"]],
        [&before["eca"], &after["eca"]]
    );
    assert_eq!(lose["patches"], before["patches"]);
    let sum = |list: &Value, key| {
        column(list, key).as_array().unwrap().iter().filter_map(Value::as_f64).sum::<f64>()
    };
    assert_eq!(sum(&lose["lose"]["patches"], "pieces"), after["count"].as_f64().unwrap());
    assert_near(&lose["lose"]["area_after"], sum(&after["patches"], "area"));
    assert_near(
        &sum(&lose["lose"]["patches"], "area_lost").into(),
        sum(&before["patches"], "area") - sum(&after["patches"], "area"),
    );

    desk.grid("map.npy", &[[1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 1.0]; 2]);
    desk.layer(
        "clearing.json",
        &[(json!({}), block([0.0, 2.0], [2.0, 3.0])), (json!({}), block([0.0, 2.0], [6.0, 7.0]))],
    );
    let lost = &desk.json("importance map.npy --dispersal 2 --lose clearing.json")["lose"];
    assert_eq!(
        [column(&lost["patches"], "pieces"), column(&lost["patches"], "area_lost")],
        [json!([2, 0]), json!([2.0, 2.0])]
    );
    assert_near(&lost["eca_after"], 32f64.sqrt());
    assert_near(&lost["patches"][0]["loss"], 100.0 * (1.0 - 32.0 / 110.0));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let desk = Desk::new();
    desk.grid("costs.npy", &[[1.0, 1.0, NAN], [1.0; 3]]);
    desk.grid("negative.npy", &[[1.0; 3], [1.0, 1.0, -9999.0]]);
    desk.grid("ids.npy", &[[1.0, 0.0, 2.0], [0.0; 3]]);
    desk.grid("halves.npy", &[[1.5, 0.0, 2.0], [0.0; 3]]);
    let here = || block([0.0, 1.0], [0.0, 1.0]);
    desk.layer(
        "far.json",
        &[
            (json!({"id": 4, "w": 1}), here()),
            (json!({"id": 5, "name": "Moor", "w": -1}), block([50.0, 51.0], [0.0, 1.0])),
        ],
    );
    desk.layer("unnamed.json", &[(json!({"site": 1}), here()), (json!({"site": null}), here())]);
    desk.layer("away.json", &[(json!({}), line(&[[50.0, 0.0], [60.0, 0.0]]))]);
    std::fs::write(desk.path("cut.geojson"), &desk.text("reserves.geojson")[..300]).unwrap();
    for (args, cause) in [
        (
            "corridors cover.tif --resistance reserve-ids.tif",
            "`gdalwarp -t_srs EPSG:32652 -te 400000 4094000 410800 4100000 -ts 360 200 -r near -ot Float32 -dstnodata nan IN OUT.tif`",
        ),
        (
            "corridors --resistance negative.npy --reserves ids.npy",
            "-9999 at row 1, column 2, but a cost can't be negative\n  = help: it may be undeclared nodata",
        ),
        (
            "corridors --resistance costs.npy --reserves ids.npy",
            "the reserve 2 lies wholly on nodata",
        ),
        (
            "corridors --resistance costs.npy --reserves far.json",
            "the reserve Moor (5) lies off the map",
        ),
        (
            "corridors --resistance costs.npy --reserves far.json --id site",
            "no field \"site\", which --id names; its fields are: id, name, w",
        ),
        (
            "corridors --resistance costs.npy --reserves unnamed.json --id site",
            "feature 2 of unnamed.json has no id",
        ),
        ("corridors --resistance costs.npy --reserves away.json", "is a line"),
        ("corridors --resistance costs.npy --reserves cut.geojson", "it is not sound JSON"),
        ("corridors --reserves halves.npy", "has the value 1.5, but an id is a whole number"),
        ("corridors --reserves ids.npy --id site", "a raster's values are its ids"),
        ("corridors --reserves reserves.geojson", "give a map or --resistance too"),
        ("corridors reserves.geojson", "reserves.geojson is a vector layer"),
        (
            "corridors --resistance bypass.geojson --reserves ids.npy",
            "bypass.geojson is a vector layer",
        ),
        ("corridors --reserves ids.npy --lon-lat", "--lon-lat needs a map that says where"),
        ("corridors cover.tif --reserves reserves.geojson --paths-out reserves.geojson", "input"),
        (
            "importance --resistance costs.npy --reserves far.json --weight w --dispersal 1",
            "feature 2 of far.json has -1",
        ),
        ("importance ids.npy --dispersal 0", "--dispersal must be above 0"),
        ("importance ids.npy --dispersal 1 --probability 1", "between 0 and 1"),
        ("importance ids.npy --dispersal 1 --lose away.json", "nothing of away.json is on the map"),
    ] {
        let said = desk.run(args).refused();
        assert!(said.contains(cause), "{args}: {said}");
    }
}

#[test]
fn a_job_that_is_too_large_is_refused_with_its_size() {
    let desk = Desk::new();
    let specks =
        |row: usize| Vec::from_iter((0..1000).map(|col| f32::from(row % 2 + col % 2 == 0)));
    desk.grid("specks.npy", &Vec::from_iter((0..1000).map(specks)));
    let said = desk.run("importance specks.npy --dispersal 3").refused();
    assert!(said.contains("ranking 250000 patches would take about"), "{said}");

    let mut command = gridwave();
    command
        .env("GRIDWAVE_MEMORY_MB", "2000")
        .arg("corridors")
        .arg(desk.path("specks.npy"))
        .arg("--pairs=all");
    let said = feed(&mut command, b"").refused();
    assert!(said.contains("all pairs of 250,000 patches needs about"), "{said}");
}

#[test]
fn a_click_on_the_page_gives_figures_and_its_slider_sets_the_width() {
    if !browser::is_ready() {
        return;
    }
    let (desk, name) = (Desk::new(), "</script><img src=x onerror=f()>");
    std::fs::write(
        desk.path("reserves.geojson"),
        desk.text("reserves.geojson").replace("West wood", name),
    )
    .unwrap();
    desk.run(&format!("corridors {EXAMPLE} --width 3km --render c.html --corridors-out c.npy --paths-out p.geojson")).ok();
    desk.run(&format!("importance {EXAMPLE} --dispersal 10km --render i.html")).ok();
    let extra = desk.floats("c.npy");
    let cell = |least: f32, most: f32| {
        (0..extra.len())
            .rfind(|&it| it / 360 < 150 && (least..most).contains(&extra[it]))
            .map(|it| [it / 360, it % 360])
    };
    let facts = json!({
        "corridors": {"page": desk.path("c.html")},
        "importance": {"page": desk.path("i.html")},
        "name": name,
        "near": cell(300.0, 500.0),
        "far": cell(2000.0, 2500.0),
        "route": desk.features("p.geojson")[0],
    });
    browser::test("study.test.mjs", &facts);
}
