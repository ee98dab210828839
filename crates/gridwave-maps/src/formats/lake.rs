//! A lake as a map: its water is the sources, and its swans are the points.
//!
//! Only [`Lake::read`] knows what a lake may look like, so it also tells whether a file is one.

use std::io::Read;

use gridwave::text::{ErrorKind, ReadOptions};
use gridwave::{Lake, ParseError};

use crate::error::{Error, OtherFormats, ReadError};
use crate::raster::Raster;
use crate::warning::Warning;

pub fn read(text: impl Read, warnings: &mut Vec<Warning>) -> Result<Raster, ParseError> {
    let parsed = Lake::read(text, &ReadOptions::default())?;
    warnings.extend(parsed.warnings.into_iter().map(Warning::Lake));
    let lake = parsed.value;
    Ok(Raster { points: lake.swans().to_vec(), ..Raster::new(lake.water().clone(), None) })
}

/// The error for a `file` with no signature, which the lake's reader has refused too.
pub fn refusal(error: ParseError, file: &str) -> Error {
    use ErrorKind::*;
    match (error.kind(), error.line()) {
        (Empty | MissingHeader, _) | (Binary, Some(1)) => ReadError::UnknownFormat.in_file(file),
        // Only a lake gets as far as to have its rows and its swans counted.
        (ShortRow | LongRow | MissingRows | ExtraRows | SwappedSizes | SwanCount, _)
        | (Io | OutOfMemory, _) => Error::Lake { error, other_formats: None },
        // Any text may have a line of numbers that passes for a damaged header, or the like.
        _ => Error::Lake { error, other_formats: Some(OtherFormats) },
    }
}
