//! Points from a CSV file, as spreadsheets save it.
//!
//! The delimiter is the one under which a line names the position's columns. In a file without
//! such a header, each line is a row and a column, and perhaps a name.

mod columns;

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::{EUC_KR, UTF_8, WINDOWS_1252};

use self::columns::{Columns, number};
use super::points::Point;
use crate::raster;

/// On a tie the last wins: a comma may be a decimal mark, and a space a part of a name.
const DELIMITERS: [u8; 5] = *b" ,|;\t";
const MAX_BYTES: u64 = 64 << 20;

/// A line that is not empty, with its cells trimmed.
struct Line {
    number: usize,
    cells: Vec<String>,
}

pub fn read(path: &Path) -> Result<Vec<Point>> {
    let name = raster::name(path);
    let bytes = load(path).with_context(|| format!("can't read {name}"))?;
    parse(&decode(&bytes), &name)
}

fn load(path: &Path) -> Result<Vec<u8>> {
    let file: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    file.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "a file of points may have {MAX_BYTES} bytes at most");
    ensure!(!bytes.starts_with(b"PK\x03\x04"), "it is a workbook or an archive; save it as CSV");
    Ok(bytes)
}

/// A byte order mark decides; otherwise the first encoding in which the bytes are valid.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut attempts = [UTF_8, EUC_KR].into_iter().map(|encoding| encoding.decode(bytes));
    attempts.find(|&(_, _, is_invalid)| !is_invalid).unwrap_or_else(|| WINDOWS_1252.decode(bytes)).0
}

fn parse(text: &str, file: &str) -> Result<Vec<Point>> {
    ensure!(!text.contains('\0'), "{file} is not CSV text; save it as CSV in UTF-8");
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let tables = DELIMITERS.map(|delimiter| split(&text, delimiter));
    // A title such as "x and y of the sites" must not pass for a header, so spaces are tried last.
    let headed = tables.iter().rev().find_map(|lines| {
        let headers = lines.iter().enumerate().take_while(|(_, line)| !line.is_all_numbers());
        let mut headers = headers.filter_map(|(at, line)| Some((Columns::named(&line.cells)?, at)));
        headers.next().map(|(columns, at)| (Some(columns), &lines[at + 1..]))
    });
    let (columns, lines) = headed.unwrap_or_else(|| {
        let fit = |lines: &&Vec<Line>| lines.iter().filter(|line| line.numbers() >= 2).count();
        let lines = tables.iter().max_by_key(fit).expect("there are delimiters");
        (None, &lines[lines.iter().take_while(|line| line.is_title()).count()..])
    });

    let mut points = Vec::new();
    for line in lines {
        let origin = format!("{file}, line {}", line.number);
        let point = match &columns {
            Some(columns) => columns.read(&line.cells),
            None => columns::read_unnamed(&line.cells),
        };
        if point.is_err() && line.is_remark() {
            continue;
        }
        let (place, name) = point.with_context(|| origin.clone())?;
        points.push(Point { place, name, origin: Some(origin) });
    }
    ensure!(!points.is_empty(), "{file} has no points; each needs a line, as in `Athens,722,687`");
    Ok(points)
}

fn split(text: &str, delimiter: u8) -> Vec<Line> {
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.has_headers(false).flexible(true).delimiter(delimiter);
    // Text that is in memory and may be ragged gives no errors.
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let lines = records.filter_map(|record| {
        // A record's position is before the empty lines above it.
        let start = record.position()?;
        let empty = text.bytes().skip(start.byte() as usize).take_while(|&byte| byte == b'\n');
        let cells = record.iter().filter(|cell| delimiter != b' ' || !cell.is_empty());
        let cells = cells.map(|cell| cell.trim().trim_matches('"').to_owned()).collect();
        Some(Line { number: start.line() as usize + empty.count(), cells })
    });
    lines.filter(|line| line.filled().next().is_some()).collect()
}

impl Line {
    fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    fn numbers(&self) -> usize {
        self.filled().filter_map(|cell| number(cell)).count()
    }

    fn is_all_numbers(&self) -> bool {
        self.numbers() >= 2 && self.numbers() == self.filled().count()
    }

    /// Not a spreadsheet's `#N/A`, and not a point named `#1`.
    fn is_remark(&self) -> bool {
        self.cells[0].split(' ').next() == Some("#")
    }

    fn is_title(&self) -> bool {
        self.filled().count() == 1 && self.filled().any(|cell| cell.contains(char::is_alphabetic))
    }
}
