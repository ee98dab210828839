//! What a header says: which columns could be a point's position, and which its name.

use std::str::FromStr;

use super::cells::{Axes, is_point};

/// The spellings of each pair of columns, in the order in which they are preferred.
const PAIRS: [(Axes, [&str; 2]); 3] = [
    (Axes::RowCol, ["row rows 행", "col cols column columns 열"]),
    (Axes::Xy, ["x easting xcoord pointx x좌표", "y northing ycoord pointy y좌표"]),
    (
        Axes::LonLat,
        ["lon long lng longitude decimallongitude 경도", "lat latitude decimallatitude 위도"],
    ),
];
/// These could stand for much else, so they count only in a table with no other position.
const INITIALS: [&str; 2] = ["r row", "c col column"];
const GEOMETRY: &str = "wkt geometry geom thegeom wktgeom";
const NAME: &str = "label site place point title 이름 지명 명칭 id";
/// No table has more positions, and a header with thousands would be read as many times.
const MOST_POSITIONS: usize = 8;

/// Columns that could be a point's position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub axes: Axes,
    /// The row, the x or the longitude first. A geometry has its one column twice.
    pub columns: [usize; 2],
}

/// The headings that the user chose: two, as in `x,y`, or the one of well-known text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Headings(pub(super) Vec<String>);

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

impl Headings {
    /// Headings that name no known axes are an x and a y. `row,col` also finds `Row` and `Column`.
    pub(super) fn find_in(&self, header: &[String]) -> Option<Position> {
        let column = |heading: &String| {
            let alike = |cell: &String| !plain(cell).is_empty() && plain(cell) == plain(heading);
            header.iter().position(|it| it == heading).or_else(|| header.iter().position(alike))
        };
        let (axes, order) = match (positions(&self.0, &[]).first(), self.0.len()) {
            (_, 1) => (Axes::Geometry, [0, 0]),
            (Some(known), _) if known.axes != Axes::Geometry => (known.axes, known.columns),
            _ => return Some(Position::new(Axes::Xy, column(&self.0[0])?, column(&self.0[1])?)),
        };
        match order.map(|at| column(&self.0[at])) {
            [Some(first), Some(second)] => Some(Position::new(axes, first, second)),
            _ if axes == Axes::Geometry => None,
            _ => positions(header, &[]).into_iter().find(|it| it.axes == axes),
        }
    }
}

impl Position {
    pub fn new(axes: Axes, first: usize, second: usize) -> Self {
        Self { axes, columns: [first, second] }
    }
}

/// The likeliest first. `below` is the next row, in which a geometry is known by its looks.
pub fn positions(header: &[String], below: &[String]) -> Vec<Position> {
    let has = |heading: &str| header.iter().any(|it| it == heading);
    let pairs = |(axes, spellings): (Axes, [&str; 2])| {
        let [mut firsts, seconds] = spellings.map(|it| columns(header, it));
        if has("x") && !has("Y") {
            // R calls its row numbers `X`.
            firsts.retain(|&at| header[at] != "X");
        }
        // A heading without a partner of its own shares the last.
        let nth = |columns: &[usize], at: usize| columns.get(at).or(columns.last()).copied();
        (0..firsts.len().max(seconds.len()))
            .filter_map(move |at| Some(Position::new(axes, nth(&firsts, at)?, nth(&seconds, at)?)))
    };
    let named = columns(header, GEOMETRY);
    let is_above_point = |at: usize| below.get(at).is_some_and(|it| is_point(it));
    let geometries = (0..header.len())
        .filter(|&at| named.contains(&at) || is_above_point(at) && !is_point(&header[at]))
        .map(|at| Position::new(Axes::Geometry, at, at));
    let sure = PAIRS.into_iter().flat_map(pairs).chain(geometries);
    let sure = Vec::from_iter(sure.take(MOST_POSITIONS));
    if sure.is_empty() { pairs((Axes::RowCol, INITIALS)).collect() } else { sure }
}

/// The columns whose headings promise names, the likeliest first.
pub fn names(header: &[String]) -> impl Iterator<Item = usize> {
    let ending_in_name = (0..header.len()).filter(|&at| plain(&header[at]).ends_with("name"));
    columns(header, "name").into_iter().chain(ending_in_name).chain(columns(header, NAME))
}

/// The columns under any of the `spellings`, in the order of those.
fn columns(header: &[String], spellings: &str) -> Vec<usize> {
    let header = &Vec::from_iter(header.iter().map(|cell| plain(cell)));
    let under = |spelling| (0..header.len()).filter(move |&at| header[at] == spelling);
    spellings.split(' ').flat_map(under).take(MOST_POSITIONS).collect()
}

/// Without capitals, punctuation or a unit in brackets: `X_Coord (m)` is `xcoord`.
fn plain(cell: &str) -> String {
    let before_unit = cell.chars().take_while(|c| !"([（".contains(*c));
    before_unit.filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
