//! `gridwave connect`: its answers, its points, its warnings and its output files.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::common::{Run, feed, gridwave, repository, run, shared};

const STREETS: &str = "type octile\nheight 3\nwidth 7\nmap\n..@..@.\n.G@..T.\n...S.@.\n";

/// A folder with `streets.map`, and `strip.npy`: one row of 12 cells, of which [0, 4] holds 7.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        desk.write("streets.map", STREETS);
        desk.write("strip.npy", npy(&[0, 0, 0, 0, 7, 0, 0, 0, 0, 0, 0, 0]));
        desk
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), bytes).unwrap();
    }

    fn connect(&self, args: &str) -> Run {
        feed(gridwave().current_dir(&self.0).arg("connect").args(args.split(' ')), b"")
    }

    fn with_points(&self, csv: impl AsRef<[u8]>) -> Run {
        self.write("points.csv", csv);
        self.connect("streets.map --points points.csv --json")
    }
}

fn npy(row: &[u8]) -> Vec<u8> {
    let header =
        format!("{{'descr': '|u1', 'fortran_order': False, 'shape': (1, {})}}\n", row.len());
    [b"\x93NUMPY\x01\x00", &[header.len() as u8, 0][..], header.as_bytes(), row].concat()
}

#[track_caller]
fn assert_says(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in {text:?}");
}

#[test]
fn real_maps_give_the_oracles_answers() {
    let Some(maps) = shared("maps") else { return };
    let answers = fs::read_to_string(maps.join("answers.tsv")).unwrap();
    assert!(answers.lines().count() > 1);
    for line in answers.lines().skip(1) {
        let [map, from, to, metric, day, _] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line:?} should have six fields")
        };
        let map = maps.join(map);
        let run = run(
            &["connect", map.to_str().unwrap(), "--at", from, "--at", to, "--metric", metric],
            "",
        );
        let is_explained = run.stderr.starts_with("note: ") && run.stderr.contains("is shut in");
        assert!(
            if day == "never" { is_explained } else { run.stderr.is_empty() },
            "{line}: {run:?}"
        );
        match (run.ok().trim(), day.split_once('.')) {
            // The oracle rounds to six digits.
            (answer, Some((_, decimals))) => {
                assert_eq!(format!("{:.*}", decimals.len(), answer.parse::<f64>().unwrap()), day);
            }
            (answer, None) => assert_eq!(answer, day, "{line}"),
        }
    }
}

#[test]
fn two_points_print_only_the_day_or_never() {
    let desk = Desk::new();
    assert_eq!(desk.connect("streets.map --at 0,0 --at 0,3").ok(), "3\n");
    assert_eq!(desk.connect("streets.map --at 0,0 --at 0,6").ok(), "never\n");
}

#[test]
fn more_points_print_the_merges_in_order() {
    let desk = Desk::new();
    desk.write("points.csv", "name,row,col\n서울,0,0\nIsle,0,4\n");
    let table = "\
3

day  bottleneck  joins       with
2    [0, 2]      서울        Isle
3    [0, 8]      서울, Isle  [0, 11]
";
    assert_eq!(desk.connect("strip.npy --points points.csv --at 0,11").ok(), table);
}

#[test]
fn json_has_the_pairs_and_for_two_points_the_route() {
    let desk = Desk::new();
    let three = desk.connect("streets.map --at 0,0 --at 0,6 --at 2,0 --json").json();
    assert_eq!(three["day"], json!(null));
    assert_eq!(three["pairs"], json!([[0, null, 1], [null, 0, null], [1, null, 0]]));
    assert_eq!(three["merges"], json!([{"day": 1, "groups": [[0], [2]], "bottleneck": [1, 0]}]));
    let two = desk.connect("streets.map --at 0,0 --at 2,0 --json").json();
    assert_eq!(two["route"], json!([[0, 0], [1, 0], [2, 0]]));
    assert_eq!(two["bottleneck"], json!([1, 0]));
}

#[test]
fn points_keep_the_order_of_the_command_line() {
    let desk = Desk::new();
    desk.write("points.csv", "0,1\n0,2\n");
    let answer = desk.connect("strip.npy --at 0,9 --points points.csv --at 0,5 --json").json();
    assert_eq!(answer["points"], json!([[0, 9], [0, 1], [0, 2], [0, 5]]));
}

#[test]
fn a_lakes_swans_are_the_points_unless_others_are_given() {
    let lake = "1 9\nLXXXXXXXL\n";
    assert_eq!(run(&["connect", "-"], lake).ok(), "4\n");
    assert_eq!(run(&["connect", "-", "--at", "0,2", "--at", "0,8"], lake).ok(), "3\n");
    assert_says(&run(&["connect", "-", "--source", "1"], lake).refused(), "by value");
}

const FORMATS: &str = "its format is unknown; a map is a PNG, a NumPy .npy, a GeoTIFF, a Moving AI \
                       .map, a lake, or a raster that GDAL reads\n";

/// Runs both on one text, from a file and from standard input. `connect` adds only the `note`.
#[track_caller]
fn connect_says_what_lake_says(text: &[u8], note: &str) -> Run {
    let desk = Desk::new();
    desk.write("lake.txt", text);
    let [_, piped] = ["lake.txt", "-"].map(|file| {
        let run = |command| feed(gridwave().current_dir(&desk.0).args([command, file]), text);
        let (lake, connect) = (run("lake"), run("connect"));
        assert_eq!((connect.code, &connect.stdout), (lake.code, &lake.stdout), "{connect:?}");
        assert_eq!(connect.stderr, lake.stderr + note);
        connect
    });
    piped
}

#[test]
fn a_lake_is_read_in_every_form_that_the_lake_command_takes() {
    let utf16 = "\u{feff}예제 입력\r\n1 5\r\nLXXXL".encode_utf16().flat_map(u16::to_be_bytes);
    let forms: [Vec<u8>; 8] = [
        "Input: 1 5 LXXXL\n".into(),
        "L,X,X,X,L\n".into(),
        utf16.collect(),
        format!("{}1 5\nl x x x l\n", "A long title\n".repeat(100)).into(),
        // These titles start as other formats do.
        "Width and height come first\n1 5\nLXXXL\n".into(),
        "P1 sample\n1 5\nLXXXL\n".into(),
        "nrows ncols\n1 5\nLXXXL\n".into(),
        "Type this\n1 5\nLXXXL\n".into(),
    ];
    for form in forms {
        assert_eq!(connect_says_what_lake_says(&form, "").ok(), "2\n");
    }
    let answered = connect_says_what_lake_says(b"1 5\nLXXXL\nOutput\n2\n", "");
    assert_says(&answered.stderr, "warning: ignored the text below");
}

#[test]
fn a_faulty_lake_gets_the_error_of_the_lake_command() {
    let may_be_no_lake = &format!("note: if it is no lake, {FORMATS}");
    for (text, shown, note) in [
        ("Sample\n2 3\nL.X\nXL\n", "4 | XL", ""),
        ("Input: 1 5 LXXXX\n", "1 | Input: 1 5 LXXXX", ""),
        ("1 3\nL#L\n", "2 | L#L", may_be_no_lake),
        ("2 3\nL.X\nX\0L\n", "binary", may_be_no_lake),
        ("100000 100000\nLXL\n", "1 | 100000 100000", may_be_no_lake),
        ("2 2 1 1\n2 1\n1 2\n", "1 | 2 2 1 1", may_be_no_lake),
    ] {
        assert_says(&connect_says_what_lake_says(text.as_bytes(), note).refused(), shown);
    }
}

#[test]
fn a_file_that_is_no_map_gets_the_list_of_formats() {
    let world_file = "30.0\n0.0\n0.0\n-30.0\n400015.0\n4099985.0\n";
    for file in ["name,x,y\nWood,401600,4096150\n", world_file, "{}", " \n", "\x7fELF\x02\x01\0"] {
        assert_says(&run(&["connect", "-"], file).refused(), FORMATS);
    }
}

#[test]
fn a_map_may_come_through_a_pipe() {
    let args = ["connect", "-", "--at", "0,0", "--at", "0,3"];
    assert_eq!(run(&args, STREETS.replace('\n', "\r\n")).ok(), "3\n");
    assert_eq!(run(&args, npy(&[1, 1, 0, 0])).ok(), "1\n");
    assert_says(&run(&args, "").refused(), "standard input: it is empty");
}

#[test]
fn a_moving_ai_map_must_match_its_header() {
    for (from, to, error) in [
        ("height 3", "height 4", "truncated: it has 3 rows"),
        ("height 3", "height 2", "line 7 is one row more"),
        (".G@..T.", ".G@..T", "line 6 has 6 cells"),
        (".G@..T.", ".G .@T.", "line 6, column 3"),
        ("width 7", "width 7000000000", "too large"),
    ] {
        let run = run(&["connect", "-", "--at", "0,0", "--at", "0,1"], STREETS.replace(from, to));
        assert_says(&run.refused(), error);
    }
}

#[test]
fn points_that_can_not_be_placed_are_errors() {
    let desk = Desk::new();
    for (args, error) in [
        ("--at 0,0", "at least two points"),
        ("--at 0,0 --at 5,1", "[5, 1] is off the map, which has 3 rows and 7 columns"),
        ("--at 0,0 --at 0,2", "[0, 2] is on a barrier"),
        ("--at 0,0 --at -1,2", "whole numbers from 0"),
        ("--at 0,0 --at-xy -1.5,-2", "not georeferenced"),
        ("--at 0,0 --at 0,1 --metric euclidean", "barriers"),
    ] {
        assert_says(&desk.connect(&format!("streets.map {args}")).refused(), error);
    }
}

#[test]
fn a_doubtful_choice_gets_a_warning_and_still_an_answer() {
    let desk = Desk::new();
    for (choice, day, warning) in [
        ("--source -5..1,2", "1\n", None),
        ("--source 1", "5\n", Some("no source but the points")),
        ("--source 1", "5\n", Some("0, 7")),
        ("--barrier 80", "3\n", Some("no cell has a value of --barrier")),
        ("--source 0..", "0\n", Some("no gap")),
        ("--source 7 --barrier 7", "never\n", Some("no source but the points")),
    ] {
        let run = desk.connect(&format!("strip.npy --at 0,0 --at 0,11 {choice}"));
        assert_eq!(run.stderr.is_empty(), warning.is_none(), "{run:?}");
        assert_says(&run.stderr, warning.unwrap_or_default());
        assert_eq!(run.ok(), day, "{choice}");
    }
}

#[test]
fn points_are_read_as_spreadsheets_save_them() {
    let plain = "name,row,col\n서울,0,1\nSt Ives,2,4\n";
    let utf16 = "\u{feff}".to_owned() + &plain.replace(',', "\t");
    let files: [Vec<u8>; 15] = [
        plain.into(),
        format!("\u{feff}{}", plain.replace('\n', "\r\n")).into(),
        plain.replace('\n', "\r").into(),
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        encoding_rs::EUC_KR.encode("이름,행,열\n서울,0,1\nSt Ives,2,4\n").0.into(),
        "sep=;\nColumn;Row;Site\n1,0;0,0;서울\n4,0;2,0;St Ives\n".into(),
        "Survey, 2024,,\n,,,\n,id,Row,Col,Name\n,7,0,1,서울\n,,,\n,8,2,4,\"St Ives\"\n".into(),
        "name, row, col\n# a remark\n서울, 0, 1\n\n\"St\nIves\", 2, 4".into(),
        "서울,0,1\nSt Ives,2,4\n".into(),
        "name,row,col\n서울,0,1\n# B,0,0\nSt Ives,2,4\n".into(),
        "# row and col of each site\n서울,0,1\nSt Ives,2,4\n".into(),
        "# name,col,row\n서울,1,0\nSt Ives,4,2\n".into(),
        "x,y,row,col,depth,town\n9,9,0,1,0.5,서울\n8,8,2,4,NA,St Ives\n".into(),
        ",0,1,서울\n,2,4,St Ives\n".into(),
        "# My sites\n0\t1\t서울\n2\t4\tSt Ives\n".into(),
    ];
    let desk = Desk::new();
    for file in files {
        let (answer, text) = (desk.with_points(&file).json(), String::from_utf8_lossy(&file));
        assert_eq!(answer["points"], json!([[0, 1], [2, 4]]), "{text}");
        assert_eq!(answer["names"], json!(["서울", "St Ives"]), "{text}");
    }
}

#[test]
fn a_line_of_points_that_could_be_misread_is_refused_by_its_number() {
    let desk = Desk::new();
    for (csv, error) in [
        ("row,col\n0,0\n\n\n1,x\n", "line 5: the column \"x\" is not"),
        ("row,col\r\n0,0\r\n1\r\n", "line 3: the column is missing"),
        ("row,col\n0,0\n1.5,1\n", "line 3: the row \"1.5\" is not a whole number"),
        ("row;col\n0;0\n0;1,000\n", "line 3: the column \"1,000\" may have a thousands separator"),
        ("x,y\n0,5,1,5\n", "line 2: it has more cells than the header's 2"),
        ("1,0,0\n2,0,1\n", "line 1: no header names a position"),
        ("across,down\n0,0\n0,1\n", "choose a header's with --position"),
        ("WKT,name\n\"LINESTRING (0 0,1 1)\",A\n", "line 2: the geometry"),
        ("row,col,name\n0,0,A\n0,1,\"B\n2,0,C\n", "line 3: a quote is not closed"),
        ("A,0,0\nname,row,col\nB,0,1\nC,2,0\n", "line 1: it could be a point, but is above"),
        ("Athens 0 0\nB,0,1\nC,2,0\n", "line 2: no header names a position"),
        ("1,0 2,0\n0,0 1,0\n", "line 1: no header names a position"),
        ("1,0,\n2,,1\n", "line 2: no header names a position"),
        ("1,0,\n,2,1\n", "line 2: no header names a position"),
        ("1,0,NA\n2,1,NA\n", "line 1: no header names a position"),
        ("name,row,col\nA,0,0\nB,0,2\n", "line 3: the point \"B\" at [0, 2] is on a barrier"),
        ("#N/A,1\n0,0\n0,1\n", "line 1: no header names a position"),
        ("name row col\nSite 1 0 0\n", "line 2: it has more cells than the header's 3"),
        ("id row col depth\nA 0 0 1\n0 1 2\n", "line 3: it has fewer cells than the header's 4"),
        ("l0 20\n0,0\n0,1\n", "line 1: no header names a position"),
        ("# col and row of each site\n0,0\n1,0\n", "line 1: this remark names columns"),
        ("# col,row\nA,0,0\nB,1,0\n", "line 1: this remark names columns"),
        ("name,row,col\n", "has no points"),
    ] {
        assert_says(&desk.with_points(csv).refused(), error);
    }
}

#[test]
fn one_point_is_enough_for_every_cells_day() {
    let desk = Desk::new();
    desk.connect("strip.npy --at 0,0 --days-out days.npy").ok();
    let file = fs::File::open(desk.0.path().join("days.npy")).unwrap();
    let days: Vec<u16> = npyz::NpyFile::new(file).unwrap().into_vec().unwrap();
    assert_eq!(days, [0, 1, 2, 2, 2, 2, 2, 3, 4, 5, 6, 7]);
}

#[test]
fn outputs_are_checked_before_the_map_is_read_and_never_replace_an_input() {
    let desk = Desk::new();
    desk.write("map.png", STREETS);
    desk.write("points.npy", "0,0\n0,1\n");
    for (args, error) in [
        ("missing.png --at 0,0 --days-out days.csv", ".npy or .tif"),
        (
            "missing.png --at 0,0 --days-out nowhere/days.npy",
            "can't write nowhere/days.npy: its folder does not exist",
        ),
        ("missing.png --at 0,0 --render picture.jpg", "can't draw picture.jpg"),
        ("map.png --at 0,0 --at 0,1 --render map.png", "it is an input"),
        ("strip.npy --at 0,0 --days-out ./strip.npy", "it is an input"),
        ("strip.npy --points points.npy --days-out points.npy", "it is an input"),
    ] {
        assert_says(&desk.connect(args).refused(), error);
    }
}

#[test]
fn the_worked_example_prints_what_the_manual_shows_and_draws_its_picture() {
    let desk = Desk::new();
    for name in ["cover.tif", "reserves.csv"] {
        desk.write(name, fs::read(repository().join("examples").join(name)).unwrap());
    }
    let manual = fs::read_to_string(repository().join("docs/connect.md")).unwrap();
    for block in manual.split("```console\n$ gridwave connect ").skip(1) {
        let (args, shown) = block.split("```").next().unwrap().split_once('\n').unwrap();
        let run = desk.connect(&args.replace("examples/", ""));
        assert_eq!(run.stdout + &run.stderr, shown);
    }
    let picture = fs::read(desk.0.path().join("connect.png")).unwrap();
    assert!(png::Decoder::new(std::io::Cursor::new(picture)).read_info().is_ok());
}

#[test]
fn western_accents_are_not_taken_for_korean() {
    let answer = Desk::new().with_points(b"name,row,col\n\xc5land,0,0\n\xc4lmhult,0,1\n").json();
    assert_eq!(answer["names"], json!(["Åland", "Älmhult"]));
}

#[test]
fn a_refusal_advises_what_fits_the_command() {
    let desk = Desk::new();
    desk.write("cover.tif", fs::read(repository().join("examples/cover.tif")).unwrap());
    for (args, advice) in [
        ("strip.npy --at 0,0 --at 0,1 --barrier 7 --metric euclidean", "leave out --barrier"),
        ("cover.tif --at 401600,4096150 --at 0,0", "--at-xy"),
        ("missing.png --at 0,0 --at 0,1", "missing.png: no such file\n"),
        ("strip.npy --points missing.csv", "missing.csv: no such file\n"),
    ] {
        assert_says(&desk.connect(args).refused(), advice);
    }
}

#[cfg(unix)]
#[test]
fn a_failed_write_does_not_lose_the_answer() {
    let desk = Desk::new();
    for output in ["--days-out days.npy", "--render route.png"] {
        let script = format!(
            "trap '' XFSZ; ulimit -f 0; exec \"$0\" connect strip.npy --at 0,0 --at 0,4 {output}"
        );
        let mut shell = std::process::Command::new("sh");
        shell.current_dir(&desk.0).args(["-c", &script, env!("CARGO_BIN_EXE_gridwave")]);
        let run = feed(&mut shell, b"");
        assert_eq!((run.code, run.stdout.as_str()), (Some(2), "2\n"), "{run:?}");
    }
}

#[test]
fn a_negative_count_is_refused_as_a_value() {
    for flag in ["--threads", "--band"] {
        let run = Desk::new().connect(&format!("strip.npy --at 0,0 --at 0,11 {flag} -1"));
        assert!(run.stderr.contains(&format!("invalid value '-1' for '{flag}")), "{}", run.stderr);
    }
}
