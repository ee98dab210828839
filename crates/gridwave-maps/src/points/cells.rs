//! What a table's cells mean. An error is the cause, in words.

use gridwave::Pos;

use super::placing::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axes {
    RowCol,
    Xy,
    LonLat,
    /// Both in one column, as well-known text.
    Geometry,
}

/// `None` for a position that is left empty.
pub fn place(axes: Axes, [first, second]: [&str; 2]) -> Result<Option<Place>, String> {
    Ok(Some(match axes {
        _ if is_missing(first) && is_missing(second) => return Ok(None),
        Axes::Geometry => return well_known(first),
        Axes::RowCol => Place::Cell(Pos::new(index(first, "row")?, index(second, "column")?)),
        Axes::Xy => Place::Xy([coordinate(first, "x")?, coordinate(second, "y")?]),
        Axes::LonLat => {
            Place::LonLat([coordinate(first, "longitude")?, coordinate(second, "latitude")?])
        }
    }))
}

/// On one line, so that it can't break a table.
pub fn name(cell: &str) -> Option<String> {
    let cell = cell.replace(char::is_control, " ");
    Some(Vec::from_iter(cell.split_whitespace()).join(" ")).filter(|name| !name.is_empty())
}

/// A finite number, whose decimal mark may be a comma.
pub fn number(cell: &str) -> Option<f64> {
    let plain = cell.trim().replace(',', ".").replace('−', "-");
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Whether the cell is what programs write for a number that they lack.
pub fn is_missing(cell: &str) -> bool {
    matches!(cell, "" | "NA" | "N/A" | "#N/A" | "NaN" | "nan" | "NULL" | "null")
}

pub fn is_point(cell: &str) -> bool {
    matches!(well_known(cell), Ok(Some(_)))
}

fn coordinate(cell: &str, axis: &str) -> Result<f64, String> {
    number(cell).ok_or_else(|| match is_missing(cell) {
        true => format!("the {axis} is missing"),
        false => format!("the {axis} {cell:?} is not a plain number, such as 1234.5"),
    })
}

fn index(cell: &str, axis: &str) -> Result<usize, String> {
    let value = coordinate(cell, axis)?;
    if cell.split_once([',', '.']).is_some_and(|(_, after)| after.len() == 3) {
        Err(format!("the {axis} {cell:?} may have a thousands separator; write it as plain digits"))
    } else if value < 0.0 || value.fract() != 0.0 {
        Err(format!("the {axis} {cell:?} is not a whole number from 0"))
    } else {
        Ok(value as usize)
    }
}

/// A geometry as QGIS and GeoPandas write it: `POINT (127.5 37.5)`.
fn well_known(cell: &str) -> Result<Option<Place>, String> {
    let text = cell.to_ascii_uppercase();
    let (system, text) = text.split_once(';').unwrap_or(("", &text));
    let (kind, inside) = text.split_once('(').unwrap_or_default();
    let kind = kind.trim().trim_start_matches("MULTI").trim_end_matches(['Z', 'M', ' ']);
    let inside = inside.strip_suffix(')').filter(|it| kind == "POINT" && !it.contains(','));
    let words = inside.unwrap_or_default().trim_matches(['(', ')', ' ']).split_whitespace();
    match words.map(number).collect::<Option<Vec<_>>>().as_deref() {
        Some(&[x, y, ..]) if system == "SRID=4326" => Ok(Some(Place::LonLat([x, y]))),
        Some(&[x, y, ..]) => Ok(Some(Place::Xy([x, y]))),
        _ if text.ends_with("EMPTY") => Ok(None),
        _ => {
            let start: String = cell.chars().take(40).collect();
            Err(format!("the geometry {start:?} is not one point, as in `POINT (127.5 37.5)`"))
        }
    }
}
