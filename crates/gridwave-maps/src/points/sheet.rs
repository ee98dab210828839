//! A file's points under each of its positions, and the choice among those that a map makes.

use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use gridwave::Pos;
use gridwave::connect::Map;
use gridwave_base::text::{Origin, decode, printable};

use super::cells::name;
use super::headings::{Headings, Position};
use super::placing::{self, Place};
use super::point::{Point, PointsFile};
use super::table::{Table, rows};
use crate::error::{Error, ReadError};
use crate::geo::Georeference;
use crate::input::{Input, shown};
use crate::raster::Raster;
use crate::warning::{PointsDoubt, Warning};

const MAX_BYTES: u64 = 64 << 20;

/// The points of a CSV file, in its order.
#[derive(Debug)]
pub struct Sheet {
    file: Arc<PointsFile>,
    /// The headings of each position, as `--position` takes them.
    positions: Vec<String>,
    header: Vec<String>,
    entries: Vec<Entry>,
}

/// A line, and what each position makes of it.
#[derive(Debug)]
struct Entry {
    line: usize,
    name: Option<String>,
    places: Vec<Result<Option<Place>, String>>,
    cells: Vec<String>,
}

/// Reads a CSV file. `position` names the columns to go by, where the caller has chosen them.
///
/// # Errors
/// If the input fails, has no points or too many, or has a line that could be misread.
pub fn read_points(
    input: Input,
    position: Option<&Headings>,
    warnings: &mut Vec<Warning>,
) -> Result<Sheet, Error> {
    let bytes = load(input.body).map_err(|cause| cause.in_file(&input.name))?;
    let decoded = decode(&bytes, Origin::Anywhere);
    let file = Arc::new(PointsFile { name: input.name, advice: decoded.advice() });
    if decoded.text.contains('\0') {
        return Err(Error::NotCsv { file: file.name.clone() });
    }
    let text = decoded.text.replace("\r\n", "\n").replace('\r', "\n");
    let table = Table::find(&text, position).ok_or_else(|| {
        let wanted = position.map(|it| printable(&it.0.join(","))).unwrap_or_default();
        Error::NoSuchPosition { file: file.name.clone(), wanted }.advised(file.advice.clone())
    })?;
    let (mut entries, mut empty, mut remarks) = (Vec::new(), Vec::new(), Vec::new());
    for row in rows(&text, table.delimiter) {
        let (line, places) = (row.line, table.places(&row));
        if let Some(fault) = table.fault(&row) {
            return Err(file.blame(line, Error::BadLine(fault)));
        }
        match (places.iter().any(|it| matches!(it, Ok(Some(_)))), &places[0]) {
            _ if line <= table.header.line => {}
            (is_point, _) if row.is_remark => remarks.extend(is_point.then_some(line)),
            (false, Ok(_)) => empty.push(line),
            (false, Err(fault)) => return Err(file.blame(line, Error::BadLine(fault.clone()))),
            (true, _) if entries.len() == Map::MAX_POINTS => {
                return Err(Error::TooManyPoints { file: file.name.clone() });
            }
            (true, _) => {
                let name = table.name.and_then(|at| name(row.cell(at)));
                entries.push(Entry { line, name, places, cells: row.cells });
            }
        }
    }
    let doubts = [
        text.starts_with("0,1\n").then_some(PointsDoubt::MayBeHeadings),
        remarks.first().map(|&first| PointsDoubt::Remarks { first, count: remarks.len() }),
        empty.first().map(|&first| PointsDoubt::NoPosition { first, count: empty.len() }),
    ];
    warnings.extend(doubts.into_iter().flatten().map(|doubt| file.warning(doubt)));
    if entries.is_empty() {
        return Err(Error::NoPoints { file: file.name.clone() }.advised(file.advice.clone()));
    }
    let headings = |position: &Position| {
        let [first, second] = position.columns.map(|at| table.header.cell(at));
        if first == second { first.to_owned() } else { format!("{first},{second}") }
    };
    let positions = table.positions.iter().map(headings).collect();
    Ok(Sheet { file, positions, header: table.header.cells, entries })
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

impl Sheet {
    /// # Errors
    /// If the file can't be opened, or as for [`read_points`].
    pub fn read(path: &Path, warnings: &mut Vec<Warning>) -> Result<Self, Error> {
        let input = Input::open(path).map_err(|it| ReadError::Io(it).in_file(&shown(path)))?;
        read_points(input, None, warnings)
    }

    /// The points by the first position that puts any on the map. There is at least one.
    ///
    /// # Errors
    /// If a line has no such position, or if another position puts a point elsewhere on the map.
    pub fn points_on(self, map: &Raster) -> Result<Vec<Point>, Error> {
        self.points(map.size(), &map.georeference)
    }

    /// Each point's cells with their headings.
    pub(crate) fn fields(&self) -> impl Iterator<Item = impl Iterator<Item = (&String, &String)>> {
        self.entries.iter().map(|entry| self.header.iter().zip(&entry.cells))
    }

    pub(crate) fn points(&self, size: [usize; 2], map: &Georeference) -> Result<Vec<Point>, Error> {
        let cells_by = |position: usize| {
            let places = self.entries.iter().map(|entry| entry.places[position].clone().ok()?);
            placing::cells(&Vec::from_iter(places), size, map)
        };
        let cells = Vec::from_iter((0..self.positions.len()).map(cells_by));
        let on_map =
            Vec::from_iter((0..cells.len()).filter(|&at| cells[at].iter().any(Option::is_some)));
        let (&used, others) = on_map.split_first().unwrap_or((&0, &[]));
        // Rounding may move a point into the next cell.
        let is_far = |a: Pos, b: Pos| a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) > 1;
        let point = |(row, entry): (usize, &Entry)| {
            let differs = |&&other: &&usize| {
                cells[other][row].is_some_and(|b| cells[used][row].is_none_or(|a| is_far(a, b)))
            };
            let place = match others.iter().find(differs).map(|&at| &self.positions[at]) {
                Some(other) => Err(two_positions(&self.positions[used], other)),
                None => entry.places[used].clone().and_then(|place| {
                    place.ok_or_else(|| format!("it has nothing under {:?}", self.positions[used]))
                }),
            };
            let place = place.map_err(|it| self.file.blame(entry.line, Error::BadLine(it)))?;
            Ok(Point::new(place, entry.name.clone()).given_on(&self.file, entry.line))
        };
        self.entries.iter().enumerate().map(point).collect()
    }
}

fn two_positions(first: &str, second: &str) -> String {
    let cure = match first == second {
        true => format!("rename one of the two {first:?}"),
        false => format!("choose with --position {first:?} or --position {second:?}"),
    };
    format!("it has two positions, which are not the same place on the map; {cure}")
}
