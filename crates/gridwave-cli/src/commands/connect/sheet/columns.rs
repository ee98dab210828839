//! Which cells of a line are the position and the name, and the numbers in them.

use anyhow::{Context, Result, bail, ensure};
use gridwave::Pos;

use super::lines::Line;
use crate::commands::connect::points::Place;

/// The headings of each pair of columns, in the order in which they are preferred.
const AXES: [(Axes, [&str; 2]); 3] = [
    (Axes::RowCol, ["row rows r 행", "col cols column columns c 열"]),
    (Axes::Xy, ["x easting xcoord pointx x좌표", "y northing ycoord pointy y좌표"]),
    (
        Axes::LonLat,
        ["lon long lng longitude decimallongitude 경도", "lat latitude decimallatitude 위도"],
    ),
];
const NAME: &str = "name label site place point title 이름 지명 명칭 id";

#[derive(Clone, Copy)]
enum Axes {
    RowCol,
    Xy,
    LonLat,
}

pub struct Columns {
    axes: Axes,
    position: [usize; 2],
    name: Option<usize>,
    count: usize,
}

impl Columns {
    /// `None` unless the cells are a header that names a position's two columns.
    pub fn named(header: &[String], body: &[Line]) -> Option<Self> {
        let headings: Vec<_> = header.iter().map(|cell| plain_heading(cell)).collect();
        let find = |names: &str| {
            names.split(' ').find_map(|it| headings.iter().position(|heading| heading == it))
        };
        let (axes, position) = AXES
            .into_iter()
            .find_map(|(axes, [first, second])| Some((axes, [find(first)?, find(second)?])))?;
        let is_axis = |heading: &str| {
            AXES.iter()
                .flat_map(|(_, names)| names)
                .flat_map(|it| it.split(' '))
                .any(|it| it == heading)
        };
        let has_words = |column: usize| {
            let mut cells = body.iter().filter_map(|line| line.cells.get(column));
            cells.any(|cell| !is_missing(cell) && number(cell).is_none())
        };
        let other = (0..headings.len())
            .find(|&at| !headings[at].is_empty() && !is_axis(&headings[at]) && has_words(at));
        let ends_in_name = headings.iter().position(|heading| heading.ends_with("name"));
        let name = find("name").or(ends_in_name).or(find(NAME)).or(other);
        Some(Self { axes, position, name, count: header.len() })
    }

    pub fn read(&self, cells: &[String]) -> Result<(Place, Option<String>)> {
        ensure!(
            cells.iter().skip(self.count).all(String::is_empty),
            "it has more cells than the header's {}; put a cell that holds the delimiter in quotes",
            self.count
        );
        let cell = |column: usize| cells.get(column).map_or("", String::as_str);
        let [first, second] = self.position.map(cell);
        let place = match self.axes {
            Axes::RowCol => cell_at(first, second)?,
            Axes::Xy => Place::Xy([coordinate(first, "x")?, coordinate(second, "y")?]),
            Axes::LonLat => {
                Place::LonLat([coordinate(first, "longitude")?, coordinate(second, "latitude")?])
            }
        };
        Ok((place, self.name.map(cell).and_then(name)))
    }
}

/// A line of a file without a header: two numbers, and perhaps a name before or after them.
/// The numbers must be where the `first` line has them.
pub fn read_unnamed(cells: &[String], first: &[String]) -> Result<(Place, Option<String>)> {
    const ADVICE: &str =
        "name the columns in a header: `row` and `col`, `x` and `y`, or `lon` and `lat`";
    let numbered = |cells: &[String]| -> Vec<usize> {
        (0..cells.len()).filter(|&at| number(&cells[at]).is_some()).collect()
    };
    let numbers = numbered(cells);
    ensure!(
        !numbers.is_empty() || cells != first,
        "the headings {cells:?} name no position; {ADVICE}"
    );
    let &[row, col] = numbers.as_slice() else {
        bail!("a row and a column are two numbers, but it has {}; {ADVICE}", numbers.len())
    };
    ensure!(col == row + 1, "its two numbers are not side by side; {ADVICE}");
    ensure!(numbers == numbered(first), "its numbers are not under the first point's; {ADVICE}");
    let others = || cells[..row].iter().chain(&cells[col + 1..]).filter(|cell| !cell.is_empty());
    if let Some(cell) = others().find(|cell| is_missing(cell)) {
        bail!("{cell:?} could be a name or a missing number; {ADVICE}");
    }
    match cell_at(&cells[row], &cells[col]) {
        Ok(place) => Ok((place, others().next().and_then(|word| name(word)))),
        Err(error) => bail!("{error}; {ADVICE}"),
    }
}

/// Whether the cell is what programs write for a number that they lack.
fn is_missing(cell: &str) -> bool {
    matches!(cell, "" | "NA" | "N/A" | "#N/A" | "NaN" | "nan" | "NULL" | "null")
}

/// A finite number, whose decimal mark may be a comma.
pub fn number(cell: &str) -> Option<f64> {
    let plain = cell.replace(',', ".").replace('−', "-");
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}

fn cell_at(row: &str, col: &str) -> Result<Place> {
    Ok(Place::Cell(Pos::new(index(row, "row")?, index(col, "column")?)))
}

fn index(cell: &str, axis: &str) -> Result<usize> {
    let value = coordinate(cell, axis)?;
    ensure!(
        cell.split_once([',', '.']).is_none_or(|(_, after)| after.len() != 3),
        "the {axis} {cell:?} may have a thousands separator or a fraction; write it as plain digits"
    );
    ensure!(
        value >= 0.0 && value.fract() == 0.0,
        "the {axis} {cell:?} is not a whole number from 0"
    );
    Ok(value as usize)
}

fn coordinate(cell: &str, axis: &str) -> Result<f64> {
    ensure!(!cell.is_empty(), "the {axis} is missing");
    number(cell).with_context(|| format!("the {axis} {cell:?} is not a plain number"))
}

/// On one line, so that it can't break a table.
fn name(cell: &str) -> Option<String> {
    let words =
        cell.split(|c: char| c.is_control() || c.is_whitespace()).filter(|it| !it.is_empty());
    Some(words.collect::<Vec<_>>().join(" ")).filter(|name| !name.is_empty())
}

/// Without capitals, punctuation or a unit in brackets: `X_Coord (m)` is `xcoord`.
fn plain_heading(cell: &str) -> String {
    let before_unit = cell.chars().take_while(|c| !"([".contains(*c));
    before_unit.filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
