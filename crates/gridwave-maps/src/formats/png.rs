//! PNG of every colour type and depth, a row at a time.
//!
//! A pixel's value is its brightness from 0 to 255; only 16-bit grey keeps its own range. A pixel
//! that is wholly transparent has no data.

use std::fs::File;
use std::io::BufReader;

use gridwave::Pos;
use gridwave_base::memory;
use png::{ColorType, Decoder, DecodingError, Info, Limits, Reader};

use super::image::{Image, Sink};
use super::pixels::{Picker, brightness, resize};
use crate::error::ReadError;
use crate::raster::limits::{MAX_DEFLATE_RATIO, MAX_ROW_BYTES, check_size};
use crate::raster::sample::{Patterns, SampleType, swap_bytes};
use crate::raster::{BandInfo, Channel, Description, Run};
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
/// How many rows the decoder's buffers may come to, as they double.
const ROWS_BUFFERED: usize = 12;

pub fn open(file: &File) -> Result<Image<'_>, ReadError> {
    let file_bytes = file.metadata()?.len();
    let limits = Limits { bytes: MAX_ROW_BYTES };
    let mut decoder = Decoder::new_with_limits(BufReader::with_capacity(1 << 16, file), limits);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info()?;
    let (rows, cols) = (u64::from(header.height), u64::from(header.width));
    check_size(rows, cols)?;
    if rows * cols * header.bits_per_pixel() as u64 / 8 > file_bytes * MAX_DEFLATE_RATIO {
        let fault = format!("{file_bytes} bytes can't hold {rows}×{cols} cells");
        return Err(ReadError::Corrupt(format!("the PNG is truncated or corrupt: {fault}")));
    }
    memory::require(header.raw_row_length() * ROWS_BUFFERED.min(2 + 2 * rows as usize))?;
    let reader = decoder.read_info()?;
    Ok(Image::new(describe(reader.info()), |channels, sink| decode(reader, channels, sink)))
}

fn describe(info: &Info) -> Description {
    let bits = info.bit_depth as usize;
    let sample = if bits == 16 { SampleType::U16 } else { SampleType::U8 };
    let bands = vec![BandInfo::of(sample); info.color_type.samples()];
    let mut map = Description::new([info.height.into(), info.width.into()], bands);
    if map.bands.len() >= 3 || bits < 8 || info.color_type == ColorType::Indexed {
        map.value = Channel::Brightness;
    }
    map.warnings.extend(info.animation_control.map(|_| Warning::MoreFrames));

    let transparent = info.trns.as_deref().unwrap_or_default();
    // The decoder keeps one byte of each sample of the transparent colour, unless it has two.
    let key = transparent.chunks_exact(sample.bytes()).map(|bytes| {
        let sample = bytes.iter().fold(0, |sample, &byte| sample << 8 | u64::from(byte));
        Patterns::new([(sample, sample)])
    });
    match info.color_type {
        ColorType::GrayscaleAlpha => map.bands[1].is_alpha = true,
        ColorType::Rgba => map.bands[3].is_alpha = true,
        ColorType::Grayscale => map.bands[0].nodata = key.take(1).next().unwrap_or_default(),
        ColorType::Rgb => map.nodata_values = (key.len() >= 3).then(|| key.take(3).collect()),
        ColorType::Indexed => {
            let clear = (0..256).zip(transparent).filter(|&(_, &alpha)| alpha == 0);
            map.bands[0].nodata = Patterns::new(clear.map(|(index, _)| (index, index)));
        }
    }
    map
}

fn decode(
    mut reader: Reader<BufReader<&File>>,
    channels: &[Channel],
    sink: &mut Sink,
) -> Result<(), ReadError> {
    let info = reader.info();
    let (rows, cols, bits) = (info.height as usize, info.width as usize, info.bit_depth as usize);
    let passes: &[_] = if info.interlaced { &ADAM7 } else { &[[0, 0, 1, 1]] };
    let mut picker = Picker::new(bits, bits.div_ceil(8), info.color_type.samples());
    let mut shades = shades(info)?;
    let mut swapped = Vec::new();
    for &[top, left, down, step] in passes.iter().filter(|pass| pass[1] < cols) {
        let count = (cols - left).div_ceil(step);
        for row in (top..rows).step_by(down) {
            let mut line = reader.next_row()?.ok_or_else(ReadError::truncated)?.data();
            if bits == 16 {
                resize(&mut swapped, line.len());
                swapped.copy_from_slice(line);
                swap_bytes(&mut swapped, 2);
                line = &swapped;
            }
            for &channel in channels {
                let samples = match (channel, &mut shades) {
                    (Channel::Band(band), _) => picker.band((line, band), count),
                    (Channel::Brightness, Some(shades)) => shades.band((line, 0), count),
                    (Channel::Brightness, None) => {
                        picker.brightness([0, 1, 2].map(|band| (line, band)), count)
                    }
                };
                sink(channel, Run { start: Pos::new(row, left), step }, samples)?;
            }
        }
    }
    // The last rows' checksum comes after them.
    Ok(reader.finish()?)
}

/// What gives the brightness of a palette's index, or of a few bits of grey.
fn shades(info: &Info) -> Result<Option<Picker>, ReadError> {
    let bits = info.bit_depth as usize;
    if info.color_type == ColorType::Indexed {
        let palette = info.palette.as_ref().ok_or_else(|| corrupt("it has no palette"))?;
        let colour = |index| palette.as_chunks().0.get(usize::from(index)).copied();
        return Ok(Some(Picker::through(bits, |index| colour(index).map_or(0, brightness))));
    }
    Ok((bits < 8).then(|| Picker::through(bits, |level| level * (255 / ((1 << bits) - 1)))))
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
