//! Points from a CSV file, as spreadsheets save it.
//!
//! The delimiter is the one under which a line names the position's columns. In a file without
//! such a header, each line is a row and a column, and perhaps a name.

mod columns;
mod lines;

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{EUC_KR, UTF_8, WINDOWS_1252};

use self::columns::Columns;
use self::lines::{DELIMITERS, Line, remark, split};
use super::points::Point;
use crate::raster;

const MAX_BYTES: u64 = 64 << 20;

pub fn read(path: &Path) -> Result<Vec<Point>> {
    let name = raster::name(path);
    let file: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(crate::input::open(path)?) };
    let bytes = load(file).with_context(|| format!("can't read {name}"))?;
    parse(&decode(&bytes), &name)
}

fn load(file: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "a file of points may have {MAX_BYTES} bytes at most");
    ensure!(!bytes.starts_with(b"PK\x03\x04"), "it is a workbook or an archive; save it as CSV");
    Ok(bytes)
}

/// A byte order mark decides; otherwise the first encoding in which the bytes make sense.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (text, encoding, is_invalid) = UTF_8.decode(bytes);
    if !is_invalid || encoding != UTF_8 {
        return text;
    }
    // An accent and a letter may be a rare syllable too, but common ones have two high bytes.
    let high_bytes = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    let syllables = |text: &str| text.chars().filter(|c| !c.is_ascii()).count();
    let korean = EUC_KR.decode_without_bom_handling_and_without_replacement(bytes);
    let korean = korean.filter(|text| 2 * high_bytes >= 3 * syllables(text));
    korean.unwrap_or_else(|| WINDOWS_1252.decode(bytes).0)
}

fn parse(text: &str, file: &str) -> Result<Vec<Point>> {
    ensure!(!text.contains('\0'), "{file} is not CSV text; save it as CSV in UTF-8");
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Remarks become empty lines, so that the others keep their numbers.
    let kept: Vec<_> = text.lines().map(|it| if remark(it).is_some() { "" } else { it }).collect();
    let kept = kept.join("\n");
    let tables = DELIMITERS.map(|delimiter| split(&kept, delimiter));
    let Table { titles, columns, body } = Table::headed(&tables)
        .or_else(|| Table::headed_by_remark(&tables, &text))
        .unwrap_or_else(|| Table::bare(&tables));

    let origin = |line: &Line| format!("{file}, line {}", line.number);
    if let Some(line) = titles.iter().chain(body).find(|line| line.swallows_points()) {
        bail!("{}: a quote is not closed, and takes in the points below it", origin(line));
    }
    if let Some(line) = titles.iter().find(|line| line.could_be_point()) {
        let cause = if columns.is_some() { "is above the header" } else { "has another delimiter" };
        bail!(
            "{}: it could be a point, but {cause}; if it is a title, start it with `# `",
            origin(line)
        );
    }
    let mut points = Vec::new();
    for line in body {
        let point = match &columns {
            Some(columns) => columns.read(&line.cells),
            None => columns::read_unnamed(&line.cells, &body[0].cells),
        };
        let (place, name) = point.with_context(|| origin(line))?;
        points.push(Point { place, name, origin: Some(origin(line)) });
    }
    ensure!(!points.is_empty(), "{file} has no points; each needs a line, as in `Athens,722,687`");
    Ok(points)
}

/// The file under one delimiter. Each way to find it is given the lines under every delimiter.
struct Table<'a> {
    titles: &'a [Line],
    columns: Option<Columns>,
    body: &'a [Line],
}

impl<'a> Table<'a> {
    fn under(header: &Line, titles: &'a [Line], body: &'a [Line]) -> Option<Self> {
        Some(Self { titles, columns: Some(Columns::named(&header.cells, body)?), body })
    }

    fn headed(tables: &'a [Vec<Line>]) -> Option<Self> {
        // A title such as "x and y of the sites" must not pass for a header, so spaces come last.
        tables.iter().rev().find_map(|lines| {
            let mut headers = lines.iter().take_while(|line| !line.is_all_numbers()).enumerate();
            headers.find_map(|(at, header)| Self::under(header, &lines[..at], &lines[at + 1..]))
        })
    }

    /// NumPy writes a header as a remark, with a heading for each cell of the line below.
    fn headed_by_remark(tables: &'a [Vec<Line>], text: &str) -> Option<Self> {
        let remark = text.lines().filter(|line| !line.is_empty()).map_while(remark).last()?;
        tables.iter().zip(DELIMITERS).rev().find_map(|(lines, delimiter)| {
            let (header, first) = (split(remark, delimiter).pop()?, lines.first()?);
            Self::under(&header, &[], lines).filter(|_| header.cells.len() == first.cells.len())
        })
    }

    fn bare(tables: &'a [Vec<Line>]) -> Self {
        // Where no delimiter finds a point, the one that splits most lines words the error best.
        let fit = |lines: &&Vec<Line>| match lines.iter().filter(|it| it.numbers() >= 2).count() {
            0 => (0, lines.iter().filter(|line| line.cells.len() >= 2).count()),
            points => (points, 0),
        };
        let lines = tables.iter().max_by_key(fit).expect("there are delimiters");
        let (titles, body) = lines.split_at(lines.iter().take_while(|it| it.is_title()).count());
        Self { titles, columns: None, body }
    }
}
