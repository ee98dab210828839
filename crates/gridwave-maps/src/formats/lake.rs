//! A lake as a map: its water is the sources, and its swans are the points.
//!
//! Only [`Lake::read`] knows what a lake may look like, so it also tells whether a file is one.

use std::io::Read;

use gridwave::text::{ErrorKind, ReadOptions};
use gridwave::{Lake, ParseError};

use crate::raster::Raster;
use crate::warning::Warning;

pub fn read(text: impl Read, warnings: &mut Vec<Warning>) -> Result<Raster, ParseError> {
    let parsed = Lake::read(text, &ReadOptions::default())?;
    warnings.extend(parsed.warnings.into_iter().map(Warning::Lake));
    let lake = parsed.value;
    Ok(Raster { points: lake.swans().to_vec(), ..Raster::new(lake.water().clone(), None) })
}

/// Whether the reader found a lake with a fault in it, rather than no sign of one.
pub fn is_faulty_lake(error: &ParseError) -> bool {
    match error.kind() {
        ErrorKind::Empty | ErrorKind::Binary | ErrorKind::MissingHeader => false,
        // Any long text is too large; a header that claims too much is shown.
        ErrorKind::TooLarge => error.excerpt().is_some(),
        _ => true,
    }
}
