//! Which cells of a line are the position and the name. An error is the cause, in words.

use gridwave::Pos;

use super::lines::Line;
use super::numbers::{coordinate, index, is_missing, number};
use super::point::{Place, Point};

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

    pub fn read(&self, cells: &[String]) -> Result<Point, String> {
        if cells.iter().skip(self.count).any(|cell| !cell.is_empty()) {
            return Err(format!(
                "it has more cells than the header's {}; put a cell that holds the delimiter in \
                 quotes",
                self.count
            ));
        }
        let cell = |column: usize| cells.get(column).map_or("", String::as_str);
        let [first, second] = self.position.map(cell);
        let place = match self.axes {
            Axes::RowCol => cell_at(first, second)?,
            Axes::Xy => Place::Xy([coordinate(first, "x")?, coordinate(second, "y")?]),
            Axes::LonLat => {
                Place::LonLat([coordinate(first, "longitude")?, coordinate(second, "latitude")?])
            }
        };
        Ok(Point::new(place, self.name.map(cell).and_then(name)))
    }
}

/// A line of a file without a header: two numbers, and perhaps a name before or after them.
/// The numbers must be where the `first` line has them.
pub fn read_bare(cells: &[String], first: &[String]) -> Result<Point, String> {
    let numbered = |cells: &[String]| -> Vec<usize> {
        (0..cells.len()).filter(|&at| number(&cells[at]).is_some()).collect()
    };
    let numbers = numbered(cells);
    let (row, col) = match numbers[..] {
        [] if cells == first => Err(format!("the headings {cells:?} name no position")),
        [row, col] if col != row + 1 => Err("its two numbers are not side by side".to_owned()),
        [row, col] if numbers == numbered(first) => Ok((row, col)),
        [_, _] => Err("its numbers are not under the first point's".to_owned()),
        _ => Err(format!("a row and a column are two numbers, but it has {}", numbers.len())),
    }?;
    let others = || cells[..row].iter().chain(&cells[col + 1..]).filter(|cell| !cell.is_empty());
    if let Some(cell) = others().find(|cell| is_missing(cell)) {
        return Err(format!("{cell:?} could be a name or a missing number"));
    }
    Ok(Point::new(cell_at(&cells[row], &cells[col])?, others().next().and_then(|word| name(word))))
}

fn cell_at(row: &str, col: &str) -> Result<Place, String> {
    Ok(Place::Cell(Pos::new(index(row, "row")?, index(col, "column")?)))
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
