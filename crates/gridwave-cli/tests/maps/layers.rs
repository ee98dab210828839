//! Layers in and out: other systems, other formats, and names that must stay text.

use serde_json::{Value, json};

use crate::common::installed;
use crate::desk::{Desk, EXAMPLE, block, column};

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
