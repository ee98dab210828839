//! The crate as a binding would use it: no command, no terminal, and files in memory.

use std::io::Cursor;

use gridwave::connect::Metric;
use gridwave::connect::outline::Wanted;
use gridwave::text::ErrorKind;
use gridwave::{BitGrid, Pos};
use gridwave_maps::{Error, Input, OutputFormat, Place, Point, PointError, Raster, ReadError};
use gridwave_maps::{ReadOptions, Transform, Warning, read_map, read_points};
use gridwave_studies::connect::{Question, Report};
use serde_json::json;

const STREETS: &str = "type octile\nheight 2\nwidth 3\nmap\n.@.\n.@.\n";

fn read(file: &[u8], options: &ReadOptions, warnings: &mut Vec<Warning>) -> Result<Raster, Error> {
    read_map(Input::stream(file, "map"), options, warnings, &mut |_| ())
}

fn read_plainly(file: impl AsRef<[u8]>) -> Result<Raster, Error> {
    read(file.as_ref(), &ReadOptions::default(), &mut Vec::new())
}

fn npy(rows: usize, cells: &[u8]) -> Vec<u8> {
    let shape = (rows, cells.len() / rows);
    let header = format!("{{'descr': '|u1', 'fortran_order': False, 'shape': {shape:?}}}\n");
    [b"\x93NUMPY\x01\x00", &[header.len() as u8, 0][..], header.as_bytes(), cells].concat()
}

fn at(row: usize, col: usize) -> Point {
    Place::Cell(Pos::new(row, col)).into()
}

/// One row of nine gaps, each 30 m wide, from x = 1000.
fn strip() -> Raster {
    let mut raster = Raster::new(BitGrid::new(1, 9).unwrap(), None);
    raster.georeference.transform = Transform::new([1000.0, 500.0], [30.0, 0.0], [0.0, -30.0]);
    raster
}

fn ask(raster: Raster, points: Vec<Point>) -> Result<Question, Error> {
    Question::new(raster, points, Metric::Manhattan, &mut Vec::new())
}

fn ask_of_strip(csv: &[u8]) -> Result<Question, Error> {
    let sheet = read_points(Input::stream(csv, "csv"), None, &mut Vec::new())?;
    ask(strip(), sheet.points_on(&strip())?)
}

#[test]
fn a_report_has_the_points_names_and_the_maps_coordinates() {
    let question = ask_of_strip(b"name,x,y\nWest,1001,499\nEast,1269,471").unwrap();
    let report = Report::solve(&question);
    let json = serde_json::to_value(&report).unwrap();
    assert_eq!(json["names"], json!(["West", "East"]));
    assert_eq!(json["points"], json!([[0, 0], [0, 8]]));
    assert_eq!(json["bottleneck_xy"], json!([1135.0, 485.0]));
    let note = report.note().unwrap().to_string();
    assert_eq!(note, "the bottleneck is the cell [0, 4], at x,y = 1135,485");
    assert_eq!(report.table(), None);
}

#[test]
fn a_geometry_is_one_point_in_any_spelling_and_no_other_shape() {
    let place = |text: &str| {
        let csv = format!("where\nPOINT (0 0)\n\"{text}\"\n");
        let sheet = read_points(Input::stream(csv.as_bytes(), "csv"), None, &mut Vec::new());
        sheet.and_then(|it| it.points_on(&strip())).map(|it| it.get(1).map(|it| it.place)).ok()
    };
    for text in ["Point(1 -2.5)", "POINT ZM (1 -2.5 9 9)", "MULTIPOINT ((1 -2.5))"] {
        assert_eq!(place(text), Some(Some(Place::Xy([1.0, -2.5]))));
    }
    assert_eq!(place("SRID=4326;POINT(1 2)"), Some(Some(Place::LonLat([1.0, 2.0]))));
    assert_eq!(place("POINT EMPTY"), Some(None));
    for text in ["MULTIPOINT (1 2,3 4)", "LINESTRING (1 2)", "POINT (1)", "POINT (1 2", "1 2"] {
        assert_eq!(place(text), None, "{text}");
    }
}

#[test]
fn written_days_read_back_as_a_map() {
    let question = ask(strip(), vec![at(0, 0)]).unwrap();
    let mut options = ReadOptions::default();
    options.source = Some("2..3".parse().unwrap());
    for format in [OutputFormat::Npy, OutputFormat::GeoTiff] {
        let mut file = Cursor::new(Vec::new());
        let days = Report::of(&question, Wanted { route: false, days: true }).1.unwrap();
        question.write_days(&mut file, format, &*days).unwrap();
        let days = read(file.get_ref(), &options, &mut Vec::new()).unwrap();
        assert_eq!(days.sources.iter().collect::<Vec<_>>(), [Pos::new(0, 2), Pos::new(0, 3)]);
    }
}

#[test]
fn a_warning_outlives_the_error_that_follows_it() {
    let mut warnings = Vec::new();
    let file = [npy(1, &[1, 0, 1]), vec![0; 5]].concat();
    let raster = read(&file, &ReadOptions::default(), &mut warnings).unwrap();
    let error = Question::new(raster, vec![at(2, 0)], Metric::Manhattan, &mut warnings);
    assert_eq!(warnings, [Warning::TrailingBytes { count: 5 }]);
    let Err(Error::Point { cause, .. }) = error else { panic!("{error:?}") };
    let swapped =
        PointError::CellOffMap { rows: 1, cols: 3, fits_as_xy: false, fits_swapped: true };
    assert_eq!(cause, swapped);
}

#[test]
fn a_point_on_a_barrier_has_a_cell_but_can_not_connect() {
    let raster = read_plainly(STREETS).unwrap();
    assert_eq!(
        Point::locate_all(&[at(0, 1)], raster.size(), &raster.georeference).unwrap(),
        [Pos::new(0, 1)]
    );
    let error = ask(raster, vec![at(0, 1)]).unwrap_err();
    assert!(matches!(error, Error::Point { cause: PointError::OnBarrier, .. }), "{error}");
}

#[test]
fn progress_counts_up_to_the_maps_cells() {
    let (file, mut reports) = (npy(3072, &vec![0; 3072 * 1024]), Vec::new());
    let mut watch = |now: gridwave_maps::Progress| reports.push((now.done, now.total));
    let input = Input::stream(file.as_slice(), "map");
    read_map(input, &ReadOptions::default(), &mut Vec::new(), &mut watch).unwrap();
    assert_eq!(reports, [1, 2, 3].map(|millions| (millions << 20, 3 << 20)));
}

#[test]
fn an_error_tells_a_faulty_lake_from_a_foreign_a_damaged_and_an_unknown_file() {
    let lake = read_plainly("Sample\n2 3\nL.X\nXL\n");
    let Err(Error::Lake { error: fault, other_formats: None }) = lake else { panic!("{lake:?}") };
    assert_eq!((fault.kind(), fault.line()), (ErrorKind::ShortRow, Some(4)));
    let cause = |file: &[u8]| match read_plainly(file) {
        Err(Error::Read { cause, .. }) => cause,
        other => panic!("{other:?}"),
    };
    assert!(matches!(cause(b"ncols 2\nnrows 1\n0 1\n"), ReadError::BeyondUs { .. }));
    assert!(matches!(cause(&npy(1, &[1, 0, 1])[..20]), ReadError::Corrupt(_)));
    assert!(matches!(cause(b"Dear all,\nthe map follows.\n"), ReadError::UnknownFormat));
}

#[test]
fn a_moving_ai_map_is_read_in_any_unicode_encoding() {
    let marked = format!("\u{feff}{STREETS}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [marked.as_bytes(), &utf16] {
        let barriers = read_plainly(file).unwrap().barriers.unwrap();
        assert_eq!(barriers.iter().collect::<Vec<_>>(), [Pos::new(0, 1), Pos::new(1, 1)]);
    }
}

#[test]
fn lines_keep_their_numbers_past_one_that_is_not_ascii() {
    let error = read_plainly("height 2\n\ntype größe\nwidth 2\nmap\n..\n.\n").unwrap_err();
    assert_eq!(error.to_string(), "can't read map: line 7 has 1 cells, but the header says 2");
}

#[test]
fn a_refusal_of_text_that_is_not_unicode_advises_utf8() {
    let points = ask_of_strip;
    let is_advised = |error: Error| error.to_string().ends_with("save it as UTF-8");
    assert!(is_advised(points(b"name,row,col\nK\xf6ln,0,x\n").unwrap_err()));
    assert!(is_advised(points(b"name,row,col\nK\xf6ln,0,99\n").unwrap_err()));
    assert!(is_advised(read_plainly(b"height 1\nwidth 3\nmap\n.\xe9.\n").unwrap_err()));
    assert!(!is_advised(points("name,row,col\nKöln,0,x\n".as_bytes()).unwrap_err()));
}
