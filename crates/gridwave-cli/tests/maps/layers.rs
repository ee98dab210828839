//! Layers in and out: other systems, other formats, and names that must stay text.

use serde_json::{Value, json};

use crate::common::installed;
use crate::desk::{Desk, EXAMPLE, assert_near, block, column, line};

#[test]
fn a_layer_in_longitudes_and_latitudes_comes_back_onto_the_same_cells() {
    let desk = Desk::new();
    let own = desk.json(&format!("patches {EXAMPLE} --lon-lat --patches-out web.geojson"));
    assert!(!desk.text("web.geojson").contains("crs"));
    let ring = &desk.features("web.geojson")[0]["geometry"]["coordinates"][0][0];
    let ring: Vec<[f64; 2]> = serde_json::from_value(ring.clone()).unwrap();
    assert!(
        ring.iter().all(|[east, north]| (east - 127.9).abs() < 0.05 && (north - 37.0).abs() < 0.05)
    );
    assert!(ring.windows(2).map(|it| it[0][0] * it[1][1] - it[1][0] * it[0][1]).sum::<f64>() > 0.0);
    assert_eq!(desk.json("patches --resistance resistance.tif --reserves web.geojson"), own);
}

#[test]
fn points_come_from_a_layer_and_reserves_from_a_table() {
    let desk = Desk::new();
    let point = |name: &str, xy: [u32; 2]| {
        (json!({"NAME": name}), json!({"type": "Point", "coordinates": xy}))
    };
    let points = [
        point("West wood", [401_600, 4_096_150]),
        point("North wood", [407_100, 4_098_500]),
        point("East copse", [409_300, 4_096_650]),
        point("Far copse", [400_700, 4_099_450]),
    ];
    desk.layer("points.geojson", &points);
    for question in [
        "patches cover.tif --source 10..20 --points",
        "connect cover.tif --source 10..20 --points",
        "corridors --resistance resistance.tif --reserves",
    ] {
        assert_eq!(
            desk.json(&format!("{question} points.geojson")),
            desk.json(&format!("{question} reserves.csv"))
        );
    }
    assert!(
        desk.run("patches cover.tif --source 10 --points reserves.geojson")
            .refused()
            .contains("is no point")
    );
}

#[test]
fn a_name_stays_text_in_a_terminal_and_in_a_spreadsheet() {
    let desk = Desk::new();
    desk.grid("costs.npy", &[[1.0; 4]]);
    let reserve = |id: &str, name: &str, col: f64| {
        (json!({"id": id, "name": name}), block([0.0, 1.0], [col, col + 1.0]))
    };
    desk.layer(
        "sites.json",
        &[reserve("007", "=SUM(A1)", 0.0), reserve("@b", "\u{1b}[2J숲\n", 3.0)],
    );
    let landscape = "--resistance costs.npy --reserves sites.json";
    let printed = desk
        .run(&format!("importance {landscape} --dispersal 3 --patches-out p.csv --conefor-out ."))
        .ok();
    assert!(printed.contains("=SUM(A1) (007)") && !printed.contains('\u{1b}'), "{printed}");
    assert!(desk.text("p.csv").contains("\n007,'=SUM(A1),"), "{}", desk.text("p.csv"));
    assert_eq!(desk.text("ids.csv"), "node,id\n1,007\n2,'@b\n");
    assert_eq!(
        column(&desk.json(&format!("corridors {landscape}"))["pairs"], "from"),
        json!(["007"])
    );
}

#[test]
fn gdals_formats_are_written_in_place_and_read_back() {
    if !installed("ogr2ogr") {
        return;
    }
    let desk = Desk::new();
    let named = desk
        .text("reserves.geojson")
        .replace("West wood", "서쪽 숲")
        .replace("Far copse", "2020-01-01");
    std::fs::write(desk.path("reserves.geojson"), named).unwrap();
    for ending in ["gpkg", "shp", "fgb"] {
        let own =
            desk.json(&format!("importance {EXAMPLE} --dispersal 9km --patches-out out.{ending}"));
        assert!(desk.gdal(&format!("ogrinfo -so -al out.{ending}")).contains("UTM zone 52N"));
        assert_eq!(
            desk.json(&format!(
                "importance --resistance resistance.tif --reserves out.{ending} --dispersal 9km"
            )),
            own
        );
        assert!(desk.run(&format!("patches out.{ending}")).refused().contains("is a vector layer"));
    }
    let cells = |file: &str| {
        column(&desk.json(&format!("patches cover.tif --reserves {file}"))["patches"], "cells")
    };
    for (number, system) in ["EPSG:4326", "EPSG:5174", "ESRI:54009"].into_iter().enumerate() {
        desk.gdal(&format!("ogr2ogr -t_srs {system} moved{number}.gpkg out.gpkg"));
        assert_eq!(cells(&format!("moved{number}.gpkg")), cells("out.gpkg"), "{system}");
    }
    assert!(
        desk.run("patches cover.tif --reserves out.dbf --patches-out out.shp")
            .refused()
            .contains("input")
    );

    desk.gdal("ogr2ogr -update -nln roads out.gpkg bypass.geojson");
    assert!(
        desk.run("patches cover.tif --reserves out.gpkg")
            .refused()
            .contains("several layers (out, roads)")
    );
    assert!(
        desk.run(&format!("corridors {EXAMPLE} --paths-out out.gpkg"))
            .refused()
            .contains("would be lost")
    );
}

#[test]
fn a_web_map_gets_shapes_that_are_cut_at_the_180th_meridian() {
    if !installed("gdal_translate") {
        return;
    }
    let desk = Desk::new();
    for place in
        ["EPSG:4326 -a_ullr 177 1 197 -4", "EPSG:3832 -a_ullr 3000000 100000 5000000 -400000"]
    {
        desk.gdal(&format!("gdal_translate -q -a_srs {place} reserve-ids.tif pacific.tif"));
        let own = desk
            .json("patches pacific.tif --lon-lat --patches-out p.geojson --links-out l.geojson");
        let parts = &desk.features("p.geojson")[0]["geometry"]["coordinates"];
        let parts: Vec<Vec<Vec<[f64; 2]>>> = serde_json::from_value(parts.clone()).unwrap();
        let sides = Vec::from_iter(
            parts.iter().map(|it| it[0].iter().map(|it| it[0]).sum::<f64>().signum()),
        );
        assert_eq!(sides, [1.0, -1.0], "{parts:?}");
        assert!(parts.iter().flatten().flatten().all(|it| (175.0..=180.0).contains(&it[0].abs())));
        let back: Value = desk.json("patches pacific.tif --reserves p.geojson");
        assert_eq!(column(&back["patches"], "cells"), column(&own["patches"], "cells"), "{place}");
    }
}

#[test]
fn a_field_called_id_is_never_silently_replaced() {
    let desk = Desk::new();
    desk.grid("flat.npy", &[[1.0; 9]; 2]);
    let run = |ids: [Value; 3]| {
        let feature =
            |(id, col): (Value, f64)| (json!({"id": id}), block([0.0, 2.0], [col, col + 1.0]));
        desk.layer("ids.json", &Vec::from_iter(ids.into_iter().zip([0.0, 4.0, 8.0]).map(feature)));
        desk.run("corridors --resistance flat.npy --reserves ids.json --json")
    };
    let ids =
        |given| column(&serde_json::from_str::<Value>(&run(given).ok()).unwrap()["patches"], "id");
    assert_eq!(ids([7, 7, 2].map(Value::from)), json!([2, 7]));
    assert_eq!(ids([0; 3].map(Value::from)), json!([1, 2, 3]));
    assert_eq!(ids([const { Value::Null }; 3]), json!([1, 2, 3]));
    assert!(run([json!(10), json!(20), Value::Null]).refused().contains("feature 3"));
}

#[test]
fn a_road_cuts_a_reserve_as_it_does_a_patch() {
    let desk = Desk::new();
    desk.grid("ids.npy", &[[1.0; 21]; 11]);
    desk.layer("road.json", &[(json!({}), line(&[[-1.0, 12.5], [12.0, 12.5]]))]);
    let lose = |patches| {
        desk.json(&format!("importance {patches} --dispersal 5 --lose road.json"))["lose"].clone()
    };
    let cut = lose("--reserves ids.npy");
    assert_eq!(cut["patches"][0]["pieces"], 2);
    assert_near(&cut["eca_after"], 132f64.hypot(88.0));
    assert_eq!(cut, lose("ids.npy --source 1"));
}

#[test]
fn a_projected_shape_may_cross_the_180th_meridian() {
    if !installed("gdal_translate") {
        return;
    }
    let desk = Desk::new();
    desk.gdal("gdal_translate -q -a_srs EPSG:4326 -a_ullr 177 -15 182 -18 resistance.tif fiji.tif");
    let ring =
        [[800e3, 8150e3], [840e3, 8150e3], [840e3, 8190e3], [800e3, 8190e3], [800e3, 8150e3]];
    let layer = json!({
        "type": "FeatureCollection",
        "crs": {"type": "name", "properties": {"name": "EPSG:32760"}},
        "features": [{"type": "Feature", "geometry": {"type": "Polygon", "coordinates": [ring]}}],
    });
    std::fs::write(desk.path("utm.json"), layer.to_string()).unwrap();
    let found = desk.json("patches --resistance fiji.tif --reserves utm.json");
    assert!((found["patches"][0]["area"].as_f64().unwrap() / 16e8 - 1.0).abs() < 0.1, "{found}");
}

#[test]
fn a_table_of_points_gives_ids_and_weights() {
    let desk = Desk::new();
    desk.grid("flat.npy", &[[1.0; 9]; 2]);
    std::fs::write(desk.path("nests.csv"), "site;row;col;nests\nb;0;0;3\na;1;8;4\n").unwrap();
    let found = desk.json("importance --resistance flat.npy --reserves nests.csv --id site --weight nests --dispersal 0.01");
    assert_eq!(column(&found["patches"], "id"), json!(["a", "b"]));
    assert_near(&found["eca"], 5.0);
}

#[test]
fn what_would_mislead_is_told() {
    let desk = Desk::new();
    desk.grid("mask.npy", &[[1.0, 1.0, 1.0, 0.0, 1.0]; 2]);
    desk.layer("past.json", &[(json!({}), block([0.5, 9.0], [0.0, 2.0]))]);
    desk.layer("fence.json", &[(json!({}), line(&[[-1.0, 1.5], [3.0, 1.5]]))]);
    for (args, note) in [
        (&*format!("corridors {EXAMPLE}"), "% of South heath (6)"),
        (&format!("importance {EXAMPLE} --dispersal 500"), "--dispersal is a cost here"),
        ("corridors resistance.tif --reserves reserves.geojson", "give it as --resistance"),
        ("corridors --reserves mask.npy", "has one id"),
        ("corridors --reserves mask.npy --obstacles fence.json", "a way across: 1"),
        ("corridors --resistance mask.npy --reserves past.json", "run off the map"),
    ] {
        let said = desk.run(args).stderr;
        assert!(said.contains(note), "{args}: {said}");
    }
}
