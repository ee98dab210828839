//! Points from a CSV file, as spreadsheets save it.
//!
//! The delimiter is the one under which a line names the position's columns. In a file without
//! such a header, each line is a row and a column, and perhaps a name.

use std::io::Read;
use std::sync::Arc;

use gridwave::internal::{Origin, decode};

use super::columns::{self, Columns};
use super::lines::{DELIMITERS, Line, remark, split};
use super::point::{Point, PointsFile};
use crate::error::{Error, ReadError};
use crate::input::Input;

const MAX_BYTES: u64 = 64 << 20;
const ADD_A_HEADER: &str =
    "name the columns in a header: `row` and `col`, `x` and `y`, or `lon` and `lat`";

/// The points of a CSV file, in its order. There is at least one.
///
/// ```
/// use gridwave_maps::{Input, Place, read_points};
///
/// let points = read_points(Input::stream(&b"Site;Lat;Lon\nMadrid;40,4;-3,7"[..], "sites.csv"))?;
/// assert_eq!(points[0].name.as_deref(), Some("Madrid"));
/// assert_eq!(points[0].place, Place::LonLat([-3.7, 40.4]));
/// # Ok::<(), gridwave_maps::Error>(())
/// ```
///
/// # Errors
/// If the input fails, or if a line is no point or could be misread.
pub fn read_points(input: Input) -> Result<Vec<Point>, Error> {
    let bytes = load(input.body).map_err(|cause| cause.in_file(&input.name))?;
    let decoded = decode(&bytes, Origin::Anywhere);
    let file = Arc::new(PointsFile { name: input.name, advice: decoded.advice() });
    if decoded.text.contains('\0') {
        return Err(Error::NotCsv { file: file.name.clone() });
    }
    match parse(&decoded.text, &file)? {
        points if points.is_empty() => {
            Err(Error::NoPoints { file: file.name.clone() }.advised(decoded.advice()))
        }
        points => Ok(points),
    }
}

fn load(file: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::new();
    if file.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_BYTES {
        Err(ReadError::TooLarge(format!("a file of points may have {MAX_BYTES} bytes at most")))
    } else if bytes.starts_with(b"PK\x03\x04") {
        Err(ReadError::Unsupported("it is a workbook or an archive; save it as CSV".to_owned()))
    } else {
        Ok(bytes)
    }
}

fn parse(text: &str, file: &Arc<PointsFile>) -> Result<Vec<Point>, Error> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Remarks become empty lines, so that the others keep their numbers.
    let kept: Vec<_> = text.lines().map(|it| if remark(it).is_some() { "" } else { it }).collect();
    let kept = kept.join("\n");
    let tables = DELIMITERS.map(|delimiter| split(&kept, delimiter));
    let Table { titles, columns, body } = Table::headed(&tables)
        .or_else(|| Table::headed_by_remark(&tables, &text))
        .unwrap_or_else(|| Table::bare(&tables));

    let refuse = |line: &Line, cause: &str| file.blame(line.number, Error::BadLine(cause.into()));
    if let Some(line) = titles.iter().chain(body).find(|line| line.swallows_points()) {
        return Err(refuse(line, "a quote is not closed, and takes in the points below it"));
    }
    if let Some(line) = titles.iter().find(|line| line.could_be_point()) {
        let but = if columns.is_some() { "is above the header" } else { "has another delimiter" };
        let cause = format!("it could be a point, but {but}; if it is a title, start it with `# `");
        return Err(refuse(line, &cause));
    }
    let read = |line: &Line| {
        let point = match &columns {
            Some(columns) => columns.read(&line.cells),
            None => columns::read_bare(&line.cells, &body[0].cells)
                .map_err(|cause| format!("{cause}; {ADD_A_HEADER}")),
        };
        Ok(point.map_err(|cause| refuse(line, &cause))?.given_on(file, line.number))
    };
    body.iter().map(read).collect()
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
