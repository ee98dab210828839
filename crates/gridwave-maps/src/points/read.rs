//! Points from a CSV file, as spreadsheets and GIS tools save it.

use std::io::Read;
use std::sync::Arc;

use gridwave::connect::Map;
use gridwave_base::text::{Origin, decode};

use super::columns::Columns;
use super::headings::{Axes, Headings};
use super::lines::{Line, cells, has_pair, physical, remark, split, without_remarks};
use super::point::{Point, PointsFile};
use super::sheet::{Reading, Sheet};
use super::table::{Table, named_in};
use crate::error::{Error, ReadError};
use crate::input::Input;
use crate::warning::{PointsDoubt, Warning};

const MAX_BYTES: u64 = 64 << 20;
const OPEN_QUOTE: &str = "a quote is not closed, and takes in the points below it";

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
    let (text, kept) = (&*decoded.text, without_remarks(&decoded.text));
    let filled = (1..).zip(physical(text)).filter(|(_, line)| !line.is_empty());
    let above = filled.map_while(|(number, line)| Some((number, remark(line)?))).last();
    let Some(table) = Table::find(&kept, above.unwrap_or_default().1, position) else {
        let wanted = position.map(Headings::to_string).unwrap_or_default();
        return Err(
            Error::NoSuchPosition { file: file.name.clone(), wanted }.advised(decoded.advice())
        );
    };
    check_titles(&table, &file)?;
    let doubts = doubtful_titles(&table, &file).chain(doubtful_remark(&table, above));
    let doubts = doubts.chain(numbered_headings(&kept));
    warnings.extend(doubts.map(|doubt| file.warning(doubt)));

    let read = |columns| {
        let mut doubts = Vec::from_iter(remarks_like_points(text, table.delimiter, columns));
        let points = body(&kept, &table, columns, &file, &mut doubts);
        Reading { position: columns.position().cloned(), points, doubts }
    };
    Sheet::new(table.columns.iter().map(read).collect(), file.clone(), warnings)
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

fn refusal(file: &PointsFile, line: &Line, cause: &str) -> Error {
    file.blame(line.number, Error::BadLine(cause.to_owned()))
}

fn check_titles(table: &Table, file: &PointsFile) -> Result<(), Error> {
    let but = if table.has_header() { "is above the header" } else { "has another delimiter" };
    table.titles.iter().try_for_each(|line| {
        if line.inner_lines().any(has_pair) {
            Err(refusal(file, line, OPEN_QUOTE))
        } else if line.could_be_point() {
            let cause =
                format!("it could be a point, but {but}; if it is a title, start it with `# `");
            Err(refusal(file, line, &cause))
        } else {
            Ok(())
        }
    })
}

fn body(
    text: &str,
    table: &Table,
    columns: &Columns,
    file: &Arc<PointsFile>,
    doubts: &mut Vec<PointsDoubt>,
) -> Result<Vec<Point>, Error> {
    let is_point = |line: &str| match table.has_header() {
        true => matches!(columns.read(&cells(line, table.delimiter)), Ok(Some(_))),
        false => has_pair(line),
    };
    // A program that quotes one name quotes all that need it.
    let mut may_be_shifted = table.delimiter == b' ' && !text.contains('"');
    let (mut points, mut skipped) = (Vec::new(), None);
    for line in split(text, table.delimiter).skip(table.skip) {
        let is_point_unquoted = |line: &String| is_point(&line.replace('"', ""));
        if line.inner_lines().any(is_point)
            || line.ends.as_ref().is_some_and(|ends| ends.iter().all(is_point_unquoted))
        {
            return Err(refusal(file, &line, OPEN_QUOTE));
        }
        let Some(point) = columns.read(&line.cells).map_err(|it| refusal(file, &line, &it))? else {
            skipped.get_or_insert((line.number, 0)).1 += 1;
            continue;
        };
        if points.len() == Map::MAX_POINTS {
            return Err(Error::TooManyPoints { file: file.name.clone() });
        }
        if may_be_shifted && columns.could_be_shifted(&line.cells) {
            doubts.push(PointsDoubt::SplitAtSpaces { line: line.number, point: point.to_string() });
            may_be_shifted = false;
        }
        points.push(point.given_on(file, line.number));
    }
    doubts.extend(skipped.map(|(first, count)| PointsDoubt::NoCoordinates { first, count }));
    match points.is_empty() {
        true => Err(Error::NoPoints { file: file.name.clone() }.advised(file.advice.clone())),
        false => Ok(points),
    }
}

/// Without a header, a mistyped point or a garbled header would pass for a title.
fn doubtful_titles(table: &Table, file: &PointsFile) -> impl Iterator<Item = PointsDoubt> {
    let has_digits =
        |line: &Line| line.filled().any(|cell| cell.contains(|c: char| c.is_ascii_digit()));
    let titles = table.titles.iter().filter(|_| !table.has_header());
    let doubtful = titles.filter(move |line| has_digits(line) || file.advice.is_some()).take(1);
    doubtful
        .map(|line| PointsDoubt::TakenAsTitle { line: line.number, advice: file.advice.clone() })
}

/// A remark that names other axes than those that were read, or names them in another order.
fn doubtful_remark(table: &Table, remark: Option<(usize, &str)>) -> Option<PointsDoubt> {
    let (line, text) = remark.filter(|_| table.columns[0].position().is_none())?;
    let (named, _) = named_in(text)?;
    let agrees = matches!(named.axes, Axes::RowCol | Axes::Initials) && named.columns.is_sorted();
    (!agrees).then_some(PointsDoubt::RemarkNamesAxes { line })
}

/// pandas calls the columns of an array 0 and 1.
fn numbered_headings(text: &str) -> Option<PointsDoubt> {
    (text.lines().next() == Some("0,1")).then_some(PointsDoubt::MayBeHeadings)
}

/// `# 1,10,20` may be a point whose name is `# 1`.
fn remarks_like_points(text: &str, delimiter: u8, columns: &Columns) -> Option<PointsDoubt> {
    let remarks =
        (1..).zip(physical(text)).filter(|(_, line)| remark(line).is_some() && has_pair(line));
    let mut points =
        remarks.filter(|(_, it)| matches!(columns.read(&cells(it, delimiter)), Ok(Some(_))));
    let (first, _) = points.next()?;
    Some(PointsDoubt::RemarksReadAsPoints { first, count: 1 + points.count() })
}
