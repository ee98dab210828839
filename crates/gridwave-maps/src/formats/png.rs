//! PNG of every colour type and depth, a row at a time.
//!
//! A pixel's value is its brightness from 0 to 255; only 16-bit grey keeps its own range.

use std::fs::File;
use std::io::BufReader;

use gridwave::Pos;
use png::{BitDepth, ColorType, Decoder, DecodingError, Info, Limits};

use super::pixels::{Unpacker, brightness};
use crate::error::ReadError;
use crate::raster::limits::MAX_ROW_BYTES;
use crate::raster::sample::{Patterns, SampleType};
use crate::raster::{Classifier, Progress, Raster, ReadOptions};
use crate::warning::Warning;

/// Each pass of an interlaced image: its first row and column, and the steps down and across.
const ADAM7: [[usize; 4]; 7] = [
    [0, 0, 8, 8],
    [0, 4, 8, 8],
    [4, 0, 8, 4],
    [0, 2, 4, 4],
    [2, 0, 4, 2],
    [0, 1, 2, 2],
    [1, 0, 2, 1],
];

pub fn read(
    file: &File,
    options: &ReadOptions,
    warnings: &mut Vec<Warning>,
    progress: &mut dyn FnMut(Progress),
) -> Result<Raster, ReadError> {
    let limits = Limits { bytes: MAX_ROW_BYTES };
    let mut decoder = Decoder::new_with_limits(BufReader::with_capacity(1 << 16, file), limits);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info()?;
    let is_grey = matches!(header.color_type, ColorType::Grayscale | ColorType::GrayscaleAlpha);
    let is_deep = is_grey && header.bit_depth == BitDepth::Sixteen;
    let sample = if is_deep { SampleType::U16 } else { SampleType::U8 };
    let (rows, cols) = (header.height as usize, header.width as usize);
    let passes: &[_] = if header.interlaced { &ADAM7 } else { &[[0, 0, 1, 1]] };
    let size = [rows as u64, cols as u64];
    let mut classifier = Classifier::new(size, sample, &Patterns::default(), options, progress)?;

    let mut reader = decoder.read_info()?;
    let pixels = Pixels::of(reader.info())?;
    let mut values = Vec::new();
    for &[top, left, down, across] in passes.iter().filter(|pass| pass[1] < cols) {
        let row_bytes = (cols - left).div_ceil(across) * sample.bytes();
        for row in (top..rows).step_by(down) {
            let line = reader.next_row()?.ok_or_else(ReadError::truncated)?;
            let values = pixels.values(line.data(), &mut values);
            classifier.put_spaced(Pos::new(row, left), across, &values[..row_bytes]);
        }
    }
    // The last rows' checksum comes after them.
    reader.finish()?;
    let raster = classifier.finish(warnings);
    if reader.info().animation_control.is_some() {
        warnings.push(Warning::MoreFrames);
    }
    Ok(raster)
}

/// How a row's bytes become values. `stride` is the bytes of a pixel.
enum Pixels {
    Packed(Unpacker),
    Grey8 { stride: usize },
    Grey16 { stride: usize },
    Colour { stride: usize, channel_bytes: usize },
}

impl Pixels {
    fn of(info: &Info) -> Result<Self, ReadError> {
        let (bits, stride) = (info.bit_depth as usize, info.bytes_per_pixel());
        Ok(match info.color_type {
            ColorType::Indexed => {
                let palette = info.palette.as_ref().ok_or_else(|| corrupt("it has no palette"))?;
                let colour = |index| palette.as_chunks().0.get(usize::from(index)).copied();
                Self::Packed(Unpacker::new(bits, |index| colour(index).map_or(0, brightness)))
            }
            ColorType::Rgb | ColorType::Rgba => Self::Colour { stride, channel_bytes: bits / 8 },
            _ if bits == 16 => Self::Grey16 { stride },
            _ if bits == 8 => Self::Grey8 { stride },
            _ => Self::Packed(Unpacker::new(bits, |level| level * (255 / ((1 << bits) - 1)))),
        })
    }

    fn values<'a>(&self, row: &'a [u8], values: &'a mut Vec<u8>) -> &'a [u8] {
        values.clear();
        match *self {
            Self::Packed(ref unpacker) => unpacker.unpack(row, values),
            Self::Grey8 { stride: 1 } => return row,
            Self::Grey8 { stride } => values.extend(row.iter().step_by(stride)),
            Self::Grey16 { stride } => {
                values.extend(row.chunks_exact(stride).flat_map(|pixel| [pixel[1], pixel[0]]));
            }
            Self::Colour { stride, channel_bytes } => {
                let high_bytes =
                    |pixel: &[u8]| [pixel[0], pixel[channel_bytes], pixel[2 * channel_bytes]];
                values.extend(row.chunks_exact(stride).map(high_bytes).map(brightness));
            }
        }
        values
    }
}

impl From<DecodingError> for ReadError {
    fn from(error: DecodingError) -> Self {
        match error {
            DecodingError::IoError(error) => error.into(),
            error => corrupt(error),
        }
    }
}

fn corrupt(cause: impl std::fmt::Display) -> ReadError {
    ReadError::Corrupt(format!("the PNG is corrupt: {cause}"))
}
