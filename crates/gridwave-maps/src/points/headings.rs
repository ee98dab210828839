//! What a header says: which columns could be a point's position, and which its name.

use std::fmt::{self, Display};
use std::str::FromStr;

use gridwave_base::text::printable;

use super::lines::Line;
use super::numbers::{is_missing, number};
use super::well_known::looks_like_point;

/// The headings of each pair of columns, in the order in which they are preferred.
const PAIRS: [(Axes, [&str; 2]); 4] = [
    (Axes::RowCol, ["row rows 행", "col cols column columns 열"]),
    (Axes::Xy, ["x easting xcoord pointx x좌표", "y northing ycoord pointy y좌표"]),
    (
        Axes::LonLat,
        ["lon long lng longitude decimallongitude 경도", "lat latitude decimallatitude 위도"],
    ),
    (Axes::Initials, ["r row rows 행", "c col cols column columns 열"]),
];
const GEOMETRY: &str = "wkt geometry geom thegeom wktgeom";
const NAME: &str = "name label site place point title 이름 지명 명칭 id";
/// No table has more positions, and a header with thousands would be read as many times.
const MOST_POSITIONS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Axes {
    RowCol,
    Xy,
    LonLat,
    /// Both in one column, as well-known text.
    Geometry,
    /// A row and a column as `r` and `c`, which could stand for much else.
    Initials,
}

/// Columns that could be a point's position.
#[derive(Clone, Debug)]
pub struct Position {
    pub axes: Axes,
    /// The row, the x or the longitude first.
    pub columns: [usize; 2],
    pub headings: Headings,
}

/// The headings of a position's columns: two, as in `x,y`, or the one of well-known text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Headings(Vec<String>);

impl FromStr for Headings {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let headings: Vec<_> = text.split(',').map(|it| it.trim().to_owned()).collect();
        match headings.len() <= 2 && !headings.contains(&String::new()) {
            true => Ok(Self(headings)),
            false => Err("give two headings, as in x,y, or the one of a column of WKT"),
        }
    }
}

impl Display for Headings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.0.join(",")))
    }
}

pub struct Header<'a> {
    cells: &'a [String],
    plain: Vec<String>,
}

impl<'a> Header<'a> {
    pub fn new(cells: &'a [String]) -> Self {
        Self { cells, plain: cells.iter().map(|cell| plain(cell)).collect() }
    }

    /// The likeliest first. `below` is the next line, in which a geometry is known by its looks.
    pub fn positions(&self, below: Option<&Line>) -> Vec<Position> {
        let mut found: Vec<Position> = Vec::new();
        let is_colour = self.find("g").next().is_some() && self.find("b").next().is_some();
        for (axes, names) in PAIRS.into_iter().filter(|it| it.0 != Axes::Initials || !is_colour) {
            let [mut firsts, seconds] =
                names.map(|it| Vec::from_iter(self.find(it).take(MOST_POSITIONS)));
            // R calls its row numbers `X`, also beside `x` and `y`.
            let has_capital = |at: &usize| self.cells[*at].starts_with(char::is_uppercase);
            if let [second] = &seconds[..] {
                firsts.sort_by_key(|first| has_capital(first) != has_capital(second));
            }
            // A heading without a partner of its own shares the last.
            let nth = |columns: &[usize], at: usize| columns.get(at).or(columns.last()).copied();
            let pairs = (0..firsts.len().max(seconds.len()))
                .filter_map(|at| Some([nth(&firsts, at)?, nth(&seconds, at)?]));
            let is_new = axes != Axes::Initials || found.iter().all(|it| it.axes != Axes::RowCol);
            found.extend(pairs.filter(|_| is_new).map(|columns| self.position(axes, columns)));
        }
        let holds_point =
            |cells: &[String], at| cells.get(at).is_some_and(|it: &String| looks_like_point(it));
        let geometries = (0..self.cells.len()).filter(|&at| {
            let is_below = below.is_some_and(|line| holds_point(&line.cells, at));
            is_among(GEOMETRY, &self.plain[at]) || is_below && !holds_point(self.cells, at)
        });
        found.extend(geometries.map(|at| self.position(Axes::Geometry, [at; 2])));
        found.sort_by_key(|position| position.axes);
        found.truncate(MOST_POSITIONS);
        found
    }

    /// Headings that name no known axes are an x and a y. `row,col` also finds `Row` and `Column`.
    pub fn wanted(&self, wanted: &Headings) -> Option<Position> {
        let column = |heading: &String| {
            let exact = self.cells.iter().position(|cell| cell == heading);
            let loose = || self.plain.iter().position(|it| !it.is_empty() && *it == plain(heading));
            exact.or_else(loose)
        };
        let known = Header::new(&wanted.0).positions(None).into_iter().next();
        match (wanted.0.iter().map(column).collect::<Option<Vec<_>>>().as_deref(), known) {
            (Some(&[only]), _) => Some(self.position(Axes::Geometry, [only; 2])),
            (Some(columns), Some(known)) if known.axes != Axes::Geometry => {
                Some(self.position(known.axes, known.columns.map(|at| columns[at])))
            }
            (Some(columns), _) => Some(self.position(Axes::Xy, [columns[0], columns[1]])),
            (None, known) => {
                let axes = known?.axes;
                self.positions(None).into_iter().find(|position| position.axes == axes)
            }
        }
    }

    /// The column of the names, which is none of the `positions`.
    pub fn name(&self, positions: &[Position], body: &[Line]) -> Option<usize> {
        let is_free = |column: &usize| positions.iter().all(|it| !it.columns.contains(column));
        let has_words = |column: usize| {
            let mut cells = body.iter().filter_map(|line| line.cells.get(column));
            cells.any(|cell| !is_missing(cell) && number(cell).is_none())
        };
        let columns = || 0..self.cells.len();
        let ends_in_name = columns().filter(|&at| self.plain[at].ends_with("name"));
        let is_unknown = |at: usize| !self.plain[at].is_empty() && !self.is_known(at);
        let other = columns().filter(|&at| is_unknown(at) && has_words(at));
        self.find("name").chain(ends_in_name).chain(self.find(NAME)).chain(other).find(is_free)
    }

    /// Whether each heading is that of a position or of a name.
    pub fn has_only_known_headings(&self) -> bool {
        (0..self.cells.len()).all(|at| self.is_known(at))
    }

    fn is_known(&self, column: usize) -> bool {
        let mut lists = PAIRS.iter().flat_map(|(_, names)| *names).chain([GEOMETRY, NAME]);
        lists.any(|names| is_among(names, &self.plain[column]))
    }

    /// The columns under any of the `names`, in the order of the names.
    fn find(&self, names: &'static str) -> impl Iterator<Item = usize> {
        let columns = move |name| (0..self.plain.len()).filter(move |&at| self.plain[at] == name);
        names.split(' ').flat_map(columns)
    }

    fn position(&self, axes: Axes, columns: [usize; 2]) -> Position {
        let distinct = &columns[..if axes == Axes::Geometry { 1 } else { 2 }];
        let headings = Headings(distinct.iter().map(|&at| self.cells[at].clone()).collect());
        Position { axes, columns, headings }
    }
}

fn is_among(names: &str, heading: &str) -> bool {
    names.split(' ').any(|name| name == heading)
}

/// Without capitals, punctuation or a unit in brackets: `X_Coord (m)` is `xcoord`.
fn plain(cell: &str) -> String {
    let before_unit = cell.chars().take_while(|c| !"([".contains(*c));
    before_unit.filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
