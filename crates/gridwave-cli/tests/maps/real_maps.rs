//! `connect` on maps and points as GIS tools leave them, most of which are in `maps/faults`.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::common::{Run, feed, gridwave, installed, repository};

const ENDS: &str = "--at 1,0 --at 1,8";
const COVER: &str = "cover.tif --source 10..20 --barrier 80";

/// A copy of `maps/faults`, with the example's `cover.tif`.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        let faults = fs::read_dir(repository().join("crates/gridwave-cli/tests/maps/faults"));
        let files = faults.unwrap().map(|entry| entry.unwrap().path());
        for file in files.chain([repository().join("examples/cover.tif")]) {
            fs::copy(&file, desk.0.path().join(file.file_name().unwrap())).unwrap();
        }
        desk
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn has(&self, name: &str) -> bool {
        self.0.path().join(name).exists()
    }

    /// With no GDAL to be found.
    fn connect(&self, args: &str) -> Run {
        let mut command = gridwave();
        feed(command.env("PATH", "").current_dir(&self.0).arg("connect").args(args.split(' ')), b"")
    }

    fn connect_with_gdal(&self, args: &str) -> Run {
        feed(gridwave().current_dir(&self.0).arg("connect").args(args.split(' ')), b"")
    }

    /// A `.npy` from rows of digits, in which `n` is NaN.
    fn draw(&self, rows: &[&str]) {
        let shape = (rows.len(), rows[0].len());
        let header = format!("{{'descr': '<f4', 'fortran_order': False, 'shape': {shape:?}}}\n");
        let value = |letter: char| letter.to_digit(10).map_or(f32::NAN, |digit| digit as f32);
        let cells = Vec::from_iter(rows.concat().chars().map(value).flat_map(f32::to_le_bytes));
        let start = [b"\x93NUMPY\x01\x00", &[header.len() as u8, 0][..], header.as_bytes()];
        self.write("drawn.npy", [start.concat(), cells].concat());
    }
}

/// The answer is `day`, and there is one warning for each of `warnings`, which it holds.
#[track_caller]
fn assert_answer(run: Run, day: &str, warnings: &[&str]) {
    let given = Vec::from_iter(run.stderr.lines().filter(|line| line.starts_with("warning: ")));
    assert_eq!((run.stdout.lines().next(), given.len()), (Some(day), warnings.len()), "{run:?}");
    assert!(given.iter().zip(warnings).all(|(line, part)| line.contains(part)), "{run:?}");
}

#[track_caller]
fn assert_says(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in {text:?}");
}

#[test]
fn nodata_is_found_wherever_and_however_it_is_stated() {
    let desk = Desk::new();
    for (file, points) in [
        ("side-nodata.tif", ENDS),
        ("side-mask.tif", ENDS),
        ("nodata-rounded-f64.tif", ENDS),
        ("nodata-f32-in-f64.tif", ENDS),
        ("nodata-rounded-f32.tif", "--at 4,0 --at 4,20"),
        ("nodata-msvc-inf.tif", ENDS),
        ("nodata-comma.tif", ENDS),
        ("alpha.tif", ENDS),
    ] {
        let run = desk.connect(&format!("{file} {points}"));
        assert_says(&run.stderr, "by nodata; to let growth cross it, add --barrier none");
        assert_answer(run, "never", &[]);
    }
}

#[test]
fn coordinates_find_their_cell_however_the_map_is_placed() {
    let desk = Desk::new();
    for (args, cell) in [
        ("side-origin.tif --at-xy 400105,4099955", [1, 0]),
        ("world-file.tif --at-xy 400015,4099955", [1, 0]),
        ("zero-pixel-scale.tif --at-xy 400015,4099955", [1, 0]),
    ] {
        let answer = desk.connect(&format!("{args} --at 1,8 --json")).json();
        assert_eq!((&answer["points"][0], &answer["day"]), (&json!(cell), &json!(4)), "{args}");
    }
    let [west, east] = ["-3.7", "356.3"]
        .map(|x| desk.connect(&format!("lon-0-360.tif --at-xy {x},40.4 --at 0,0 --json")).json());
    assert_eq!(west, east);
    assert!(west["points_xy"][0][0].as_f64().unwrap() > 350.0);
}

#[test]
fn what_may_not_be_meant_gets_a_warning_and_the_flag() {
    let desk = Desk::new();
    let scaled = format!("scaled.tif {ENDS} --source 0.5..");
    assert_answer(desk.connect(&scaled), "1", &["add --unscale"]);
    assert_answer(desk.connect(&format!("{scaled} --unscale")), "4", &[]);
    assert_answer(desk.connect("imagej-stack.tif --at 4,0 --at 4,20"), "10", &["other slices"]);
    assert_says(&desk.connect(&format!("scaled.tif {ENDS} --band 2")).refused(), "it has 1 band");
    for (args, warning) in [
        (
            "oblong.tif --at 0,0 --at 0,20 --at 10,0 --metric euclidean",
            "(their sides are 10 and 40)",
        ),
        ("lon-0-360.tif --at 0,0 --at 1,1", "this map is in degrees"),
    ] {
        let said = desk.connect(args).stderr;
        for part in ["days count cells", warning, "gridwave patches"] {
            assert_says(&said, part);
        }
    }
}

#[test]
fn degrees_are_never_taken_as_metres_without_a_word() {
    let desk = Desk::new();
    // PROJ puts Seoul at 11015.4 km, 4519.4 km, and Cairo at 2860.4 km, 3643.9 km.
    let found = desk.connect("mollweide.tif --points cities.csv --json").json();
    assert_eq!(
        found["points_xy"],
        json!([[11_050_000.0, 4_550_000.0], [2_850_000.0, 3_650_000.0]])
    );
    let run = desk.connect("mollweide.tif --at-xy 127,37.6 --at-xy 31.2,30");
    assert_says(&run.stderr, "look like longitudes and latitudes");
}

#[test]
fn damage_is_refused_and_quoted_as_text() {
    let desk = Desk::new();
    let error = desk.connect_with_gdal("float-predictor-on-integers.tif --at 0,0 --at 39,49");
    assert_says(&error.refused(), "predictor");
    let error = desk.connect(&format!("escape.npy {ENDS}")).refused();
    assert!(error.contains("\\u{1b}") && !error.contains('\x1b'), "{error:?}");
    desk.write("odd.csv", "name,row,col\nA\u{202e}B,0,0\nC,0,1\nD,0,2\n");
    assert_says(&desk.connect("cover.tif --points odd.csv").ok(), "A\\u{202e}B");
}

#[test]
fn the_long_tail_goes_through_gdal_or_the_error_says_how_to_get_it() {
    let desk = Desk::new();
    for (file, day) in [("lerc.tif", "4"), ("wall.asc", "never"), ("wall.nc", "never")] {
        assert_says(&desk.connect(&format!("{file} {ENDS}")).refused(), "apt install gdal-bin");
        if installed("gdal_translate") {
            let run = desk.connect_with_gdal(&format!("{file} {ENDS}"));
            assert_says(&run.stderr, "note: the map was read by GDAL's gdal_translate");
            assert_answer(run, day, &[]);
        }
    }
}

#[cfg(unix)]
#[test]
fn to_gdal_a_files_name_is_only_a_files_name() {
    if !installed("gdal_translate") {
        return;
    }
    let desk = Desk::new();
    for name in ["-of", "--version", "NETCDF:wall.nc:Band1", "GTIFF_DIR:1:scaled.tif", "$(a);b"] {
        desk.write(name, fs::read(desk.0.path().join("lerc.tif")).unwrap());
        assert_answer(desk.connect_with_gdal(&format!("{ENDS} -- {name}")), "4", &[]);
    }
}

#[test]
fn writing_over_a_raster_removes_its_side_files_but_no_input() {
    let desk = Desk::new();
    let stale = ["days.tif.aux.xml", "days.tif.ovr", "days.tif.msk", "days.tfw", "it.png.aux.xml"];
    stale.iter().chain(&["days.tif", "days.txt"]).for_each(|name| desk.write(name, "old"));
    desk.connect(&format!("{COVER} --at 0,0 --at 1,1 --days-out days.tif --render it.png")).ok();
    assert!(!stale.iter().any(|name| desk.has(name)) && desk.has("days.txt"));

    desk.write("world-file.tiff", "old");
    desk.connect("cover.tif --at 1,0 --days-out world-file.tiff").ok();
    assert!(desk.has("world-file.tfw"));

    for (raster, stays) in [("days.img", true), ("days.tif", false)] {
        desk.write("days.aux", format!("EHFA_HEADER_TAG\0DependentFile\0{raster}\0"));
        desk.connect("cover.tif --at 1,0 --days-out days.tif").ok();
        assert_eq!(desk.has("days.aux"), stays);
    }
}

#[cfg(unix)]
#[test]
fn side_files_go_from_beside_a_link_and_from_beside_its_target() {
    let desk = Desk::new();
    std::os::unix::fs::symlink("side-nodata.tif", desk.0.path().join("link.tif")).unwrap();
    desk.write("link.tif.ovr", "old");
    desk.connect("cover.tif --at 1,0 --days-out link.tif").ok();
    assert!(!desk.has("link.tif.ovr") && !desk.has("side-nodata.tif.aux.xml"));
}

#[test]
fn no_file_that_a_vrt_reads_is_written_over() {
    if !installed("gdal_translate") {
        return;
    }
    let desk = Desk::new();
    for line in ["gdalwarp -q -of VRT cover.tif warped.vrt", "gdalbuildvrt -q outer.vrt warped.vrt"]
    {
        let (program, args) = line.split_once(' ').unwrap();
        let mut command = std::process::Command::new(program);
        assert!(command.args(args.split(' ')).current_dir(&desk.0).status().unwrap().success());
    }
    for vrt in ["warped.vrt", "outer.vrt"] {
        let run = desk.connect_with_gdal(&format!("{vrt} --at 1,0 --days-out cover.tif"));
        assert_says(&run.refused(), "it is an input");
    }
}

#[test]
fn what_gdal_does_not_heed_in_a_netcdf_is_told() {
    if !installed("gdal_translate") {
        return;
    }
    let desk = Desk::new();
    for (args, said) in [
        ("missing-value.nc --at 2,3 --at 17,26", "list 99 in --barrier"),
        ("lon-by-lat.nc --at 3,5 --at 25,6", "x and y are swapped"),
        ("lon-past-180.nc --at-xy 203.5,12.5 --at-xy 226.5,27.5", "this map is in degrees"),
    ] {
        let run = desk.connect_with_gdal(&format!("{args} --source 4.."));
        assert_eq!(run.code, Some(0), "{run:?}");
        assert_says(&run.stderr, said);
    }
    desk.write("cut.bil", [0, 1, 2]);
    desk.write("cut.hdr", "NROWS 30\nNCOLS 90\nNBITS 8\n");
    assert_says(&desk.connect_with_gdal(&format!("cut.bil {ENDS}")).refused(), "GDAL can't read");
}

#[test]
fn tables_from_gbif_qgis_r_and_numpy_keep_their_points() {
    let desk = Desk::new();
    for text in [
        "id\tplace\trow\tcol\n1\t\"Big hill\t3\t4\n2\tnear pipe\"\t5\t6\n",
        "\"row\" \"col\"\n\"1\" 3 4\n\"2\" 5 6\n",
        "\"row\",\"col\"\n\"7\",3,4\n\"12\",5,6\n",
        "# col row\n4.000000000000000000e+00 3.000000000000000000e+00\n6.0e+00 5.0e+00\n",
        "WKT,\n\"POINT Z (400135 4099895 9)\"\n\"MULTIPOINT ((400195 4099835))\"\n",
        "X,Y,x,y\n400135,4099895,400140,4099900\n400195,4099835,400200,4099800\n",
        "\"row\";\"col\";\"note\"\n\"1\";3;4;\"\"\n\"2\";5;6;\"old\"\n",
        "X,x,y\n1,400135,4099895\n2,400195,4099835\n",
    ] {
        desk.write("it.csv", text);
        let run = desk.connect(&format!("{COVER} --points it.csv --json"));
        assert_eq!((&run.json()["points"], &*run.stderr), (&json!([[3, 4], [5, 6]]), ""));
    }
    desk.write("it.csv", "place,row,col\n\"Big hill,3,4\nnear pipe\",5,6\nfarm,7,8\n");
    assert_says(&desk.connect("cover.tif --points it.csv").refused(), "a quote is not closed");
    desk.write("it.csv", "0,1\n3,4\n5,6\n");
    assert_says(
        &desk.connect("cover.tif --points it.csv").stderr,
        "pandas writes that as a header",
    );
}

#[test]
fn never_says_who_is_shut_in_by_what_and_which_flag_would_change_it() {
    let desk = Desk::new();
    let cases: [(&[&str], &str); 6] = [
        (&["0n000", "nn000"], "by nodata; to let growth cross it, add --barrier none\n"),
        (&["08000", "88000"], "by barriers; to let growth cross them, leave out --barrier\n"),
        (&["08000", "8800n"], "by barriers; to let growth cross them, leave out --barrier\n"),
        (&["0n080", "nn000"], "by nodata; to let growth cross it, add `none` to --barrier\n"),
        (&["0n000", "80000"], "by nodata and barriers together"),
        (&["0n8000"], "by nodata, and by barriers too"),
    ];
    for (rows, cause) in cases {
        desk.draw(rows);
        let said = desk.connect("drawn.npy --barrier 8 --at 0,4 --at 0,0 --json").stderr;
        assert_says(&said, &format!("note: the point [0, 0] is shut in, on 1 cell, {cause}"));
        assert_eq!(said.contains("--metric chebyshev"), rows.get(1) == Some(&"80000"), "{said}");
    }
    desk.draw(&["00n000n0n0n0"]);
    let said =
        desk.connect("drawn.npy --at 0,0 --at 0,1 --at 0,3 --at 0,7 --at 0,9 --at 0,11").stderr;
    assert_says(&said, "the point [0, 0] and 1 more are shut in, on 2 cells");
    assert!(said.ends_with("1 more point\n") && !said.contains("[0, 3]"), "{said}");
    assert_says(&desk.connect("drawn.npy --at 0,0 --at 0,2").refused(), "its cell is nodata");
}

#[test]
fn the_page_of_a_never_says_what_the_note_does() {
    let desk = Desk::new();
    desk.draw(&["08000", "88000"]);
    desk.connect("drawn.npy --barrier 8 --at 0,4 --at 0,0 --render it.html").ok();
    assert_says(
        &fs::read_to_string(desk.0.path().join("it.html")).unwrap(),
        "The point [0, 0] is shut in, on 1 cell, by barriers; to let growth cross them, leave out \
         --barrier.",
    );
}

#[test]
fn two_positions_that_disagree_are_refused_until_one_is_chosen() {
    let desk = Desk::new();
    let on_cover = |args: &str| desk.connect(&format!("{COVER} --points {args}"));
    assert_answer(on_cover("colour-columns.csv"), "14", &[]);
    let choice = r#"--position "Row,Column" or --position "x,y""#;
    assert_says(&on_cover("two-positions.csv").refused(), choice);
    assert_answer(on_cover("two-positions.csv --position x,y"), "14", &[]);
    assert_answer(on_cover("two-positions.csv --position y,x"), "14", &[]);
    assert_answer(on_cover("two-positions.csv --position row,col"), "0", &[]);
    assert_says(&on_cover("two-positions.csv --position a,b").refused(), "no header with a,b");
    for (csv, flag) in [
        ("lon,lat,x,y\n128,37,401600,4096150\n128,37,407100,4098500", ""),
        ("r,c,x,y\n1,1,401600,4096150\n1,2,407100,4098500", ""),
        ("Row,Col,x,y\nA,1,401600,4096150\nB,2,407100,4098500", ""),
        ("n,e\n4096150,401600\n4098500,407100", " --position e,n"),
        ("# y x\n4096150 401600\n4098500 407100", ""),
    ] {
        desk.write("points.csv", csv);
        assert_answer(on_cover(&format!("points.csv{flag}")), "14", &[]);
    }
    for (csv, error) in [
        ("x,y,x,y\n401600,4096150,401600,4099000\n407100,4098500,0,0", "rename one of the two"),
        ("row,col,x,y\n1,1,4O1600,4096150\n1,2,407100,4098500", "line 3: it has two positions"),
    ] {
        desk.write("points.csv", csv);
        assert_says(&on_cover("points.csv").refused(), error);
    }
}

#[test]
fn no_point_is_dropped_without_a_word() {
    let run = Desk::new().connect("cover.tif --points hash-names.csv --json");
    assert_eq!(run.json()["points"], json!([[30, 40], [50, 50]]));
    assert_says(&run.stderr, "left out 2 lines");
}

#[test]
fn points_are_read_as_gis_tools_export_them() {
    let desk = Desk::new();
    let by_hand = desk.connect("lon-0-360.tif --at-xy 127.5,37.5 --at-xy 129.5,35.5 --json").json();
    for file in ["gbif-no-coordinates.csv", "wkt.csv", "multiline-note.csv"] {
        let run = desk.connect(&format!("lon-0-360.tif --points {file} --json"));
        assert_eq!(run.json()["points"], by_hand["points"], "{file}");
        let is_skipped = run.stderr.contains("skipped 1 line with no position, from line 3");
        assert_eq!(is_skipped, file.starts_with("gbif"), "{run:?}");
    }
}
