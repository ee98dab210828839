//! Reading a lake or a garden, with the command's messages.

use gridwave::ParseError;
use gridwave::text::{Parsed, ReadOptions};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::interrupt::in_one_go;
use crate::refusal;

/// What `parse` makes of `text`, and its warnings.
pub fn read<T: Send + 'static>(
    py: Python<'_>,
    text: PyBackedBytes,
    parse: fn(&[u8], &ReadOptions) -> Result<Parsed<T>, ParseError>,
) -> PyResult<(T, Vec<String>)> {
    let parsed = in_one_go(py, text.len(), move || parse(&text, &ReadOptions::default()))?;
    let parsed = parsed.map_err(|error| match error.help() {
        Some(help) => refusal(format!("{error}\nhelp: {help}")),
        None => refusal(error),
    })?;
    Ok((parsed.value, parsed.warnings.iter().map(ToString::to_string).collect()))
}
