//! What the table and the page call a point, and a group of points.

use gridwave_base::text::printable;

use super::question::Question;

/// How many points of a group are named; JSON has them all.
pub const NAMES_SHOWN: usize = 4;

/// A point's name, or else its cell.
pub fn point(question: &Question, point: usize) -> String {
    let cell = || question.map().points()[point].to_string();
    question.names()[point].as_deref().map_or_else(cell, printable)
}

/// A group of `size` points, by what `name` calls the first few.
pub fn group((size, firsts): &(usize, Vec<usize>), name: impl Fn(usize) -> String) -> String {
    let shown = if *size > NAMES_SHOWN { NAMES_SHOWN - 1 } else { *size };
    let names: Vec<_> = firsts[..shown].iter().map(|&point| name(point)).collect();
    match size - shown {
        0 => names.join(", "),
        more => format!("{} and {more} more", names.join(", ")),
    }
}
