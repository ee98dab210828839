//! What `patches` calls a metre is a metre on the ground, or it refuses.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{Run, feed, gridwave, installed, map_script, repository};

fn fault(name: &str) -> PathBuf {
    repository().join("crates/gridwave-cli/tests/maps/faults").join(name)
}

fn patches(map: PathBuf, args: &str) -> Run {
    feed(gridwave().arg("patches").arg(map).args(args.split_whitespace()), b"")
}

fn patches_without_gdal(map: PathBuf, args: &str) -> Run {
    feed(gridwave().env("PATH", "").arg("patches").arg(map).args(args.split_whitespace()), b"")
}

#[track_caller]
fn assert_link(run: &Run, metres: f64) {
    let length = run.json()["links"][0]["length"].as_f64().unwrap();
    assert!((length / metres - 1.0).abs() < 0.005, "{length} for {metres}: {run:?}");
}

/// A copy of the example's map, made by GDAL with these options.
fn translated(folder: &TempDir, name: &str, options: &[&str]) -> PathBuf {
    let (cover, copy) = (repository().join("examples/cover.tif"), folder.path().join(name));
    Run::from(Command::new("gdal_translate").args(options).args([&cover, &copy]).output().unwrap())
        .ok();
    copy
}

#[test]
fn a_map_has_the_same_patches_in_any_format_whatever_the_length_of_its_metadata() {
    if !installed("gdal_translate") {
        return;
    }
    let folder = TempDir::new().unwrap();
    let answer = |map, source: &str| {
        patches(map, &format!("--source {source} --json")).json()["patches"].clone()
    };
    let wanted = answer(repository().join("examples/cover.tif"), "10..20");
    assert_eq!(wanted.as_array().unwrap().len(), 40);
    let copies = [
        ("a.nc", "-of netCDF"),
        ("a.gpkg", "-of GPKG"),
        ("a.envi", "-of ENVI"),
        ("colour.tif", "-co COMPRESS=LZMA -b 1 -b 1 -b 1 -colorinterp red,green,blue"),
        ("masked.tif", "-co COMPRESS=LZMA -mask 1 --config GDAL_TIFF_INTERNAL_MASK YES"),
    ];
    for (name, options) in copies {
        for note in ["NOTE=a", "NOTE=ab"] {
            let options = Vec::from_iter(options.split(' ').chain(["-mo", note]));
            assert_eq!(
                answer(translated(&folder, name, &options), "10..20"),
                wanted,
                "{name} {note}"
            );
        }
    }
}

#[test]
fn a_projection_that_is_not_true_is_measured_on_the_sphere_unless_its_own_metres_are_asked_for() {
    let maps = [
        ("mercator-world.tif", 202e3, 401e3),
        ("modis-korea.tif", 4740.0, 2621.0),
        ("ease2-6933.tif", 231.0, 400.0),
        ("unit-mi.tif", 6236.0, 6437.0),
    ];
    for (map, on_the_ground, projected) in maps {
        let run = patches_without_gdal(fault(map), "--source 1 --json");
        assert_link(&run, on_the_ground);
        assert_eq!(run.json()["measure"], "great-circle");
        assert!(
            run.stderr.starts_with("note: lengths and areas are measured on the sphere"),
            "{run:?}"
        );
        assert_link(&patches(fault(map), "--source 1 --json --barrier 7"), on_the_ground);

        let run = patches(fault(map), "--source 1 --json --projected-metres");
        assert_link(&run, projected);
        assert_eq!((&run.json()["measure"], run.stderr.as_str()), (&json!("straight"), ""));
    }
}

#[test]
fn angles_may_have_any_unit_and_be_on_any_planet() {
    assert_link(&patches_without_gdal(fault("arc-seconds.tif"), "--source 1 --json"), 123.5);
    assert_link(&patches_without_gdal(fault("mars.tif"), "--source 1 --json"), 2371.0);
}

#[test]
fn a_netcdf_has_the_unit_of_its_axes() {
    if installed("gdal_translate") {
        for (map, metres) in [
            ("km-wkt.nc", 4186.0),
            ("km-xc.nc", 4000.0),
            ("packed-axes.nc", 120.0),
            ("in-a-group.nc", 4000.0),
            ("satellite.nc", 8016.0),
            ("bare-axes.nc", 120.0),
            ("polar-km.nc", 4124.0),
            ("rotated-pole.nc", 48_926.0),
        ] {
            assert_link(&patches(fault(map), "--source 1 --json"), metres);
        }
        // Its false easting of 100 km is in the axes' unit too.
        for map in ["km-false-easting.nc", "kilometres-false-easting.nc"] {
            let found = patches(fault(map), "--source 1 --json --at-lon-lat -100,42.5").json();
            assert_eq!(found["points"][0]["cell"], json!([1, 2]), "{map}");
        }
        let found =
            patches(fault("rotated-pole.nc"), "--source 1 --json --at-lon-lat 18.35,50.86").json();
        assert_eq!(found["points"][0]["cell"], json!([0, 2]));
    }
}

/// The example's map, with one of its geo keys changed.
fn with_key(folder: &TempDir, key: u16, [old, new]: [u16; 2]) -> PathBuf {
    let mut bytes = fs::read(repository().join("examples/cover.tif")).unwrap();
    let entry = |value: u16| [key, 0, 1, value].map(u16::to_le_bytes).concat();
    let at = bytes.windows(8).position(|it| it == entry(old)).unwrap();
    bytes[at..at + 8].copy_from_slice(&entry(new));
    let path = folder.path().join(format!("{key}.tif"));
    fs::write(&path, bytes).unwrap();
    path
}

#[test]
fn an_unknown_unit_or_projection_is_refused_with_the_flag_that_helps() {
    let folder = TempDir::new().unwrap();
    for (map, flag) in [
        (with_key(&folder, 3076, [9001, 9999]), "--cell-size 30"),
        (with_key(&folder, 3072, [32652, 1234]), "--projected-metres"),
    ] {
        let refusal = patches_without_gdal(map.clone(), "--source 10..20").refused();
        assert!(refusal.contains(flag.split(' ').next().unwrap()), "{refusal}");
        let found = patches_without_gdal(map, &format!("--source 10..20 --json {flag}")).json();
        assert_eq!(found["connected_at"].as_f64().map(f64::round), Some(853.0));
    }
}

#[test]
fn a_datum_that_needs_a_grid_does_not_keep_its_projection_from_being_measured() {
    let folder = TempDir::new().unwrap();
    let run = patches_without_gdal(with_key(&folder, 3072, [32652, 26717]), "--source 10..20");
    assert!(run.ok().starts_with("40 patches, all connected at 853 m."));
}

#[test]
fn a_prj_gives_the_system_of_a_map_that_has_none() {
    let folder = TempDir::new().unwrap();
    let map = folder.path().join("a.tif");
    fs::copy(fault("world-file.tif"), &map).unwrap();
    // Its first cell's centre is at 20°E, 60°N.
    fs::write(map.with_extension("tfw"), "100\n0\n0\n-100\n2226390\n8399738\n").unwrap();
    let base = r#"GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]]"#;
    let rest = r#"PROJECTION["Mercator_Auxiliary_Sphere"],PARAMETER["Central_Meridian",0.0],PARAMETER["Standard_Parallel_1",0.0],PARAMETER["Auxiliary_Sphere_Type",0.0],UNIT["Meter",1.0]"#;
    fs::write(map.with_extension("prj"), format!(r#"PROJCS["Web",{base},{rest}]"#)).unwrap();
    let found = patches_without_gdal(map, "--json --at-lon-lat 20,60").json();
    assert_eq!(
        (&found["measure"], &found["points"][0]["cell"]),
        (&json!("great-circle"), &json!([0, 0]))
    );
}

#[test]
fn a_layer_lies_on_its_map_whatever_the_unit_and_the_datum() {
    if !installed("ogr2ogr") {
        return;
    }
    let folder = TempDir::new().unwrap();
    let layer = folder.path().join("links.geojson");
    for map in ["code-with-feet.tif", "own-korea1985.tif"] {
        let mut command = gridwave();
        command.env("PATH", "").arg("patches").arg(fault(map)).args([
            "--source",
            "1",
            "--json",
            "--links-out",
        ]);
        let found = feed(command.arg(&layer), b"").json();
        let [row, col] =
            [0, 1].map(|axis| found["links"][0]["ends"][0][axis].as_f64().unwrap() + 0.5);
        let mut gdal = Command::new("gdaltransform");
        let of_cell = feed(
            gdal.args(["-t_srs", "EPSG:4326"]).arg(fault(map)),
            format!("{col} {row}").as_bytes(),
        )
        .ok();
        let mut ogr = Command::new("ogr2ogr");
        let moved = feed(
            ogr.args(["-f", "GeoJSON", "-t_srs", "EPSG:4326", "/vsistdout/"]).arg(&layer),
            b"",
        )
        .json();
        let start: &Value = &moved["features"][0]["geometry"]["coordinates"][0];
        for (axis, degrees) in of_cell.split(' ').take(2).enumerate() {
            let off = start[axis].as_f64().unwrap() - degrees.parse::<f64>().unwrap();
            assert!(off.abs() < 2e-5, "{map}: {start} for {of_cell}");
        }
    }
}

#[test]
fn an_old_datum_takes_longitudes_and_latitudes_only_with_its_shift() {
    let refusal =
        patches_without_gdal(fault("own-korea1985.tif"), "--at-lon-lat 127.2503,36.9998").refused();
    assert!(refusal.contains("gdaltransform"), "{refusal}");
}

#[test]
fn a_road_cuts_a_forest() {
    let found = patches(fault("road-through-forest.tif"), "--source 1 --barrier 9 --json").json();
    assert_eq!((&found["count"], &found["connected_at"]), (&json!(2), &Value::Null));
    assert_eq!(patches(fault("road-through-forest.tif"), "--source 1 --json").json()["count"], 1);
}

#[test]
fn a_note_lists_the_values_that_no_cost_names() {
    let notes = |costs: &str| {
        patches(fault("undeclared-nodata.tif"), &format!("--source 1 {costs}")).stderr
    };
    assert_eq!(
        notes("--cost 2=2 --cost 5=5"),
        "note: no --cost names these values, which so cost 1: -9999.0\n"
    );
    assert_eq!(notes("--cost 2=2 --cost 5=5 --barrier -9999"), "");
    assert!(notes("--cost 2=2").ends_with(": -9999.0, 5.0\n"));
}

#[test]
fn lengths_areas_points_and_layers_agree_with_proj_on_forty_systems() {
    if installed("gdaltransform")
        && let Some((_, report)) = map_script("geodesics.py", env!("CARGO_BIN_EXE_gridwave"))
    {
        assert_eq!(report.lines().count(), 40, "{report}");
    }
}
