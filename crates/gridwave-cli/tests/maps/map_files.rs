//! Map files that the real tools wrote: read cell for cell, or refused with the cause.

use std::fs;
use std::path::Path;

use gridwave::connect::{Days, Map, Metric};
use gridwave::{BitGrid, Pos};
use serde::Deserialize;
use tempfile::TempDir;

use crate::common::{Run, gridwave, map_script};

/// What `maps/write_maps.py` says of a file.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Case {
    file: String,
    args: Vec<String>,
    /// `s` is a source, `.` a gap and `#` a barrier.
    cells: Vec<String>,
    warning: Option<String>,
    error: String,
}

fn for_each_case(group: &str, check: impl Fn(&Path, &Case)) {
    let Some((folder, listing)) = map_script("write_maps.py", group) else { return };
    let cases: Vec<Case> = serde_json::from_str(&listing).unwrap();
    assert!(!cases.is_empty());
    cases.iter().for_each(|case| check(folder.path(), case));
}

fn connect(folder: &Path, file: &str, args: &[&str]) -> Run {
    // With no GDAL to be found, since these are the files that we read ourselves.
    let mut command = gridwave();
    command.env("PATH", "").current_dir(folder).args(["connect", file]).args(args);
    command.output().unwrap().into()
}

/// Most cells are sources that touch, so a cell's joining day tells what it was read as.
fn is_read_cell_for_cell(folder: &Path, case: &Case) {
    let (rows, cols) = (case.cells.len(), case.cells[0].len());
    let grid = |role| {
        BitGrid::from_fn(rows, cols, |at| case.cells[at.row].as_bytes()[at.col] == role).unwrap()
    };
    let (sources, barriers) = (grid(b's'), grid(b'#'));
    let days_from = |point: Pos| {
        let map = Map::new(sources.clone(), Some(barriers.clone()), vec![point], Metric::Chebyshev);
        let Days::U16(days) = map.unwrap().joining_days() else { panic!("the days are small") };
        (point, days)
    };
    let (point, expected) = (sources.iter().step_by(sources.count().div_ceil(4)).map(days_from))
        .max_by_key(|(_, days)| days.iter().filter(|&&day| day == 0).count())
        .unwrap();

    let at = format!("{},{}", point.row, point.col);
    let mut args = vec!["--at", &at, "--metric", "chebyshev", "--days-out", "days.npy"];
    args.extend(case.args.iter().map(String::as_str));
    let run = connect(folder, &case.file, &args);
    let title = format!("{} {:?}: {run:?}", case.file, case.args);
    assert_eq!(run.code, Some(0), "{title}");
    match &case.warning {
        Some(warning) => assert!(run.stderr.contains(warning), "{title}"),
        None => assert_eq!(run.stderr, "", "{title}"),
    }
    let written = fs::read(folder.join("days.npy")).unwrap();
    let written = npyz::NpyFile::new(written.as_slice()).unwrap();
    assert_eq!(written.shape(), [rows as u64, cols as u64], "{title}");
    assert!(written.into_vec::<u16>().unwrap() == expected, "misread {title}");
}

#[test]
fn npy_is_read_in_every_type_order_and_endianness() {
    for_each_case("npy", is_read_cell_for_cell);
}

#[test]
fn png_is_read_in_every_colour_type_and_depth_interlaced_or_not() {
    for_each_case("png", is_read_cell_for_cell);
}

#[test]
fn geotiff_is_read_as_gdal_writes_it() {
    for_each_case("tiff", is_read_cell_for_cell);
}

#[test]
fn rasterio_reads_our_geotiff_back_in_place() {
    if let Some((_, report)) = map_script("round_trip.py", env!("CARGO_BIN_EXE_gridwave")) {
        assert_eq!(report.trim(), "all in place");
    }
}

#[test]
fn an_unsupported_or_oversized_file_is_refused_with_the_feature_named() {
    for_each_case("unsupported", |folder, case| {
        let error = connect(folder, &case.file, &TWO_POINTS).refused();
        assert!(error.contains(&case.error) && error.contains(&case.file), "{error}");
    });
}

const TWO_POINTS: [&str; 4] = ["--at", "0,0", "--at", "8,10"];

fn connect_damaged(folder: &Path, bytes: &[u8]) -> Run {
    fs::write(folder.join("damaged"), bytes).unwrap();
    connect(folder, "damaged", &TWO_POINTS)
}

#[test]
fn a_file_cut_anywhere_is_refused_as_truncated() {
    for_each_case("small", |folder, case| {
        let bytes = fs::read(folder.join(&case.file)).unwrap();
        for length in (4..bytes.len()).rev().step_by(5) {
            let error = connect_damaged(folder, &bytes[..length]).refused();
            assert!(error.contains("truncated"), "{} at {length}: {error}", case.file);
        }
    });
}

#[test]
fn a_changed_byte_gives_an_answer_or_an_error_and_never_a_crash() {
    for_each_case("small", |folder, case| {
        let bytes = fs::read(folder.join(&case.file)).unwrap();
        let mut rng = fastrand::Rng::with_seed(3);
        for _ in 0..150 {
            let (mut damaged, place) = (bytes.clone(), rng.usize(..bytes.len()));
            damaged[place] ^= rng.u8(1..);
            let run = connect_damaged(folder, &damaged);
            assert!(matches!(run.code, Some(0 | 2)), "{} at {place}: {run:?}", case.file);
        }
    });
}

#[test]
fn a_wrong_checksum_is_noticed_even_after_the_last_cell() {
    for_each_case("small", |folder, case| {
        let from_end = match case.file.as_str() {
            "small.png" => 13,
            "deflate.tif" => 1,
            _ => return,
        };
        let mut bytes = fs::read(folder.join(&case.file)).unwrap();
        *bytes.iter_mut().nth_back(from_end - 1).unwrap() ^= 1;
        assert!(connect_damaged(folder, &bytes).refused().contains("corrupt"), "{}", case.file);
    });
}

#[test]
fn an_npy_header_is_bounded_in_length_and_depth() {
    let folder = TempDir::new().unwrap();
    let long = [&b"\x93NUMPY\x02\x00\xff\xff\xff\xff"[..], &[b' '; 20]].concat();
    assert!(connect_damaged(folder.path(), &long).refused().contains("claims 4294967295 bytes"));
    let text = format!("{{\n'descr': {}{}}}\n", "[".repeat(40), "]".repeat(40));
    let deep = [b"\x93NUMPY\x01\x00", &[text.len() as u8, 0][..], text.as_bytes()].concat();
    assert!(connect_damaged(folder.path(), &deep).refused().contains("records"));
}

/// A grey TIFF of 11 columns, with no cells and these tags besides.
fn bare_tiff(rows: u32, tags: &[(u16, u32)]) -> Vec<u8> {
    let tags = [&[(256, 11), (257, rows), (258, 8), (259, 1), (262, 1)], tags].concat();
    let mut bytes = [&b"II*\0\x08\0\0\0"[..], &[tags.len() as u8, 0]].concat();
    for (tag, value) in tags {
        let kind = if value > 0xffff { 4 } else { 3 };
        bytes.extend(
            [&tag.to_le_bytes()[..], &[kind, 0, 1, 0, 0, 0], &value.to_le_bytes()].concat(),
        );
    }
    [bytes, vec![0; 4]].concat()
}

#[test]
fn only_a_chunk_without_a_place_is_sparse_and_its_padding_costs_nothing() {
    let folder = TempDir::new().unwrap();
    let wide = bare_tiff(100_000, &[(322, 1 << 28), (323, 100_000), (324, 0), (325, 0)]);
    assert_eq!(connect_damaged(folder.path(), &wide).ok(), "9\n");
    let empty = bare_tiff(9, &[(273, 8), (278, 9), (279, 0)]);
    assert!(connect_damaged(folder.path(), &empty).refused().contains("a place but no bytes"));
}
