//! Numbers as spreadsheets write them. An error is the cause, in words.

/// A finite number, whose decimal mark may be a comma.
pub fn number(cell: &str) -> Option<f64> {
    let plain = cell.replace(',', ".").replace('−', "-");
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Whether the cell is what programs write for a number that they lack.
pub fn is_missing(cell: &str) -> bool {
    matches!(cell, "" | "NA" | "N/A" | "#N/A" | "NaN" | "nan" | "NULL" | "null")
}

pub fn coordinate(cell: &str, axis: &str) -> Result<f64, String> {
    if cell.is_empty() {
        return Err(format!("the {axis} is missing"));
    }
    number(cell).ok_or_else(|| format!("the {axis} {cell:?} is not a plain number"))
}

/// The number of a row or a column.
pub fn index(cell: &str, axis: &str) -> Result<usize, String> {
    let value = coordinate(cell, axis)?;
    if cell.split_once([',', '.']).is_some_and(|(_, after)| after.len() == 3) {
        Err(format!(
            "the {axis} {cell:?} may have a thousands separator or a fraction; write it as plain \
             digits"
        ))
    } else if value < 0.0 || value.fract() != 0.0 {
        Err(format!("the {axis} {cell:?} is not a whole number from 0"))
    } else {
        Ok(value as usize)
    }
}
