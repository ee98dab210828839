//! Reading a lake or a garden, with the command's messages.

use std::io::{self, Read};

use gridwave::ParseError;
use gridwave::text::{Parsed, ReadOptions};
use pyo3::prelude::*;

use crate::interrupt::Lookout;
use crate::refusal;

/// What `parse` makes of `text`, and its warnings.
pub fn read<T: Send>(
    py: Python<'_>,
    text: &[u8],
    parse: fn(&mut dyn Read, &ReadOptions) -> Result<Parsed<T>, ParseError>,
) -> PyResult<(T, Vec<String>)> {
    let options = ReadOptions::default();
    let parsed = Lookout::over(py, |lookout| parse(&mut Watched { text, lookout }, &options))?;
    let parsed = parsed.map_err(|error| match error.help() {
        Some(help) => refusal(format!("{error}\nhelp: {help}")),
        None => refusal(error),
    })?;
    Ok((parsed.value, parsed.warnings.iter().map(ToString::to_string).collect()))
}

/// Text whose reading fails on Ctrl-C.
struct Watched<'a> {
    text: &'a [u8],
    lookout: &'a mut Lookout,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.lookout.sees_signal() {
            // Not `Interrupted`, which asks the reader to try again.
            return Err(io::ErrorKind::Other.into());
        }
        self.text.read(buffer)
    }
}
