//! Reading a problem's input, with the command's messages.

use std::io::Read;

use gridwave::ParseError;
use gridwave::text::{Parsed, ReadOptions};
use gridwave_base::text::Syntax;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::convert::{Raise, refusal};
use crate::interrupt::in_one_go;

/// What `parse` makes of `text`, and its warnings.
pub fn read<T: Send + 'static>(
    py: Python<'_>,
    text: PyBackedBytes,
    strict: bool,
    parse: impl FnOnce(&mut dyn Read, &[&'static Syntax], &ReadOptions) -> Result<Parsed<T>, ParseError>
    + Send
    + 'static,
) -> PyResult<(T, Vec<String>)> {
    let (others, mut options) = (gridwave_problems::syntaxes(), ReadOptions::default());
    options.strict = strict;
    let parsed = in_one_go(py, text.len(), move || parse(&mut &text[..], &others, &options))?;
    let parsed = parsed.map_err(|error| match error.help() {
        Some(help) if !error.is_memory_error() => refusal(format!("{error}\nhelp: {help}")),
        _ => error.raise(),
    })?;
    Ok((parsed.value, parsed.warnings.iter().map(ToString::to_string).collect()))
}
