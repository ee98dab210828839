//! Hands a file to the reader that its first bytes call for.
//!
//! A lake has no signature, and its title may look like another format's, as `P1 sample` looks like
//! a Netpbm image. So whatever is not read as something else is offered to the lake's reader.

use std::io::{Read, Seek};

use super::signature::{HEAD_BYTES, Signature};
use super::text_lines::TextLines;
use super::{lake, moving_ai, npy, png, tiff};
use crate::error::{Error, FORMATS, ReadError};
use crate::input::{Body, Input};
use crate::raster::{Progress, Raster, ReadOptions};
use crate::warning::Warning;

/// Reads a PNG, a `.npy`, a TIFF, a Moving AI map or a lake. Its content tells which.
///
/// Takes O(cells) time, and one bit of memory a cell, or two with barriers. `progress` is called
/// about once for each million cells of a binary map.
///
/// # Errors
/// If the input fails, is damaged, is past the limits or is no map, or if it is text and the
/// options choose cells by value.
pub fn read_map(
    input: Input,
    options: &ReadOptions,
    warnings: &mut Vec<Warning>,
    progress: &mut dyn FnMut(Progress),
) -> Result<Raster, Error> {
    let Input { name, mut body } = input;
    let head = read_head(&mut body).map_err(|cause| cause.in_file(&name))?;
    let read_binary = match Signature::of(&head) {
        Some(Signature::Png) => png::read,
        Some(Signature::Npy) => npy::read,
        Some(Signature::Tiff) => tiff::read,
        other => {
            let raster = read_text(&head, body, other, &name, warnings)?;
            return match options.chooses_values() {
                true => Err(Error::TextHasNoValues { file: name }),
                false => Ok(raster),
            };
        }
    };
    let file = body.into_file(&head).map_err(ReadError::Io);
    let raster = file.and_then(|file| read_binary(&file, options, warnings, progress));
    raster.map_err(|cause| cause.in_file(&name))
}

fn read_head(body: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut head = Vec::new();
    match body.take(HEAD_BYTES).read_to_end(&mut head)? {
        0 => Err(ReadError::Corrupt("it is empty".to_owned())),
        _ => Ok(head),
    }
}

fn read_text(
    head: &[u8],
    body: Body,
    signature: Option<Signature>,
    name: &str,
    warnings: &mut Vec<Warning>,
) -> Result<Raster, Error> {
    if signature == Some(Signature::MovingAi) {
        let file = body.into_file(head).map_err(|cause| ReadError::Io(cause).in_file(name))?;
        let mut lines = TextLines::new(&file);
        return moving_ai::read(&mut lines).or_else(|cause| {
            let lake = (&file).rewind().ok().and_then(|()| lake::read(&file, warnings).ok());
            lake.ok_or_else(|| cause.in_file(name).advised(lines.advice))
        });
    }
    lake::read(head.chain(body), warnings).map_err(|error| match signature {
        Some(Signature::Foreign(format)) => {
            ReadError::Unsupported(format!("it is {format}; {FORMATS}")).in_file(name)
        }
        _ => lake::refusal(error, name),
    })
}
