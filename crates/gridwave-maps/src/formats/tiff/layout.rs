//! How a TIFF image is stored, checked so that decoding can trust it.

use std::io::{Read, Seek};

use tiff::decoder::{ChunkType, Decoder};
use tiff::tags::{ByteOrder, Tag};

use super::codec::{Chunk, Codec};
use crate::error::ReadError::{self, Corrupt, TooLarge, Unsupported};
use crate::raster::limits::{MAX_ROW_BYTES, check_size};
use crate::raster::sample::{Kind, SampleType};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Predictor {
    None,
    Horizontal,
    Float,
}

pub struct Layout {
    pub rows: usize,
    pub cols: usize,
    /// The size of a strip or a tile, with its padding.
    pub chunk_rows: usize,
    pub chunk_cols: usize,
    /// In reading order; band after band if the bands are stored apart.
    pub chunks: Vec<Chunk>,
    pub codec: Codec,
    pub predictor: Predictor,
    pub is_big_endian: bool,
    /// The bits of a stored sample, and the type that holds one.
    pub bits: usize,
    pub sample: SampleType,
    /// How many bands one chunk interleaves.
    pub interleaved: usize,
    /// The bands that are not alpha.
    pub data_bands: usize,
    /// Whether the first three bands are red, green and blue.
    pub is_colour: bool,
    pub white_is_zero: bool,
    pub has_alpha: bool,
    /// Whether viewers show the image flipped or turned.
    pub is_turned: bool,
}

impl Layout {
    pub fn read(
        decoder: &mut Decoder<impl Read + Seek>,
        file_bytes: u64,
    ) -> Result<Self, ReadError> {
        let (cols, rows) = decoder.dimensions()?;
        check_size(rows.into(), cols.into())?;
        let extra = decoder.find_tag_unsigned_vec::<u16>(Tag::ExtraSamples)?.unwrap_or_default();
        let mut number = |tag, default| -> Result<usize, ReadError> {
            let numbers = decoder.find_tag_unsigned_vec(tag)?.unwrap_or_default();
            Ok(numbers.first().copied().unwrap_or(default))
        };

        let codec = Codec::from_tag(number(Tag::Compression, 1)?)?;
        let bits = number(Tag::BitsPerSample, 1)?;
        let sample = sample_type(number(Tag::SampleFormat, 1)?, bits)?;
        let predictor = match number(Tag::Predictor, 1)? {
            2 if codec.takes_predictor() => Predictor::Horizontal,
            3 if codec.takes_predictor() => Predictor::Float,
            _ => Predictor::None,
        };
        if predictor != Predictor::None && !bits.is_multiple_of(8) {
            return Err(Unsupported(format!("a predictor on {bits}-bit samples is not supported")));
        }
        if number(Tag::FillOrder, 1)? != 1 {
            return Err(Unsupported("reversed bits (FillOrder 2) are not supported".to_owned()));
        }

        let bands = number(Tag::SamplesPerPixel, 1)?;
        let alpha_bands = extra.iter().filter(|meaning| matches!(meaning, 1 | 2)).count();
        let photometric = number(Tag::PhotometricInterpretation, 1)?;
        check_colour_space(photometric)?;
        let is_rgb = photometric == 2 && bands >= 3;
        let interleaved = if number(Tag::PlanarConfiguration, 1)? == 1 { bands } else { 1 };

        let is_turned = number(Tag::Orientation, 1)? != 1;

        let (chunk_cols, chunk_rows) = decoder.chunk_dimensions();
        let row_bytes = u64::from(chunk_cols) * (interleaved * sample.bytes()) as u64;
        if row_bytes > MAX_ROW_BYTES as u64 {
            return Err(TooLarge(format!(
                "one row of a strip or tile is {row_bytes} bytes, past the limit of {MAX_ROW_BYTES}"
            )));
        }
        Ok(Self {
            rows: rows as usize,
            cols: cols as usize,
            chunk_rows: chunk_rows as usize,
            chunk_cols: chunk_cols as usize,
            chunks: read_chunks(decoder, file_bytes)?,
            codec,
            predictor,
            is_big_endian: decoder.byte_order() == ByteOrder::BigEndian,
            bits,
            sample,
            interleaved,
            data_bands: bands - alpha_bands,
            is_colour: is_rgb
                && bits.is_multiple_of(8)
                && [SampleType::U8, SampleType::U16].contains(&sample),
            white_is_zero: photometric == 0,
            has_alpha: alpha_bands > 0,
            is_turned,
        })
    }

    pub fn bands_read(&self) -> usize {
        if self.is_colour { 3 } else { 1 }
    }

    /// The bytes of one row of a chunk, once it is decompressed.
    pub fn row_bytes(&self) -> usize {
        self.bytes_of(self.chunk_cols)
    }

    pub fn bytes_of(&self, cols: usize) -> usize {
        (cols * self.interleaved * self.bits).div_ceil(8)
    }
}

fn check_colour_space(photometric: usize) -> Result<(), ReadError> {
    let space = match photometric {
        0..=4 => return Ok(()),
        5 => "CMYK",
        6 => "YCbCr",
        _ => "Lab",
    };
    Err(Unsupported(format!("{space} colour is not supported; save the map as grey or RGB")))
}

fn sample_type(format: usize, bits: usize) -> Result<SampleType, ReadError> {
    let (kind, name) = match format {
        1 | 4 => (Kind::Unsigned, "integers"),
        2 => (Kind::Signed, "signed integers"),
        3 => (Kind::Float, "floats"),
        5 | 6 => {
            let fault = "complex numbers are not supported; a map holds integers or floats";
            return Err(Unsupported(fault.to_owned()));
        }
        _ => return Err(Unsupported(format!("the sample format {format} is not supported"))),
    };
    let sample = match bits {
        8 | 16 | 32 | 64 => SampleType::new(kind, bits / 8),
        // Writers disagree on the order of its bytes.
        24 => None,
        ..32 if kind == Kind::Unsigned => {
            SampleType::new(kind, bits.div_ceil(8).next_power_of_two())
        }
        _ => None,
    };
    sample.ok_or_else(|| Unsupported(format!("{bits}-bit {name} are not supported")))
}

/// The decoder has checked that there are as many chunks as the image needs.
fn read_chunks(
    decoder: &mut Decoder<impl Read + Seek>,
    file_bytes: u64,
) -> Result<Vec<Chunk>, ReadError> {
    let (offsets, sizes) = match decoder.get_chunk_type() {
        ChunkType::Strip => (Tag::StripOffsets, Tag::StripByteCounts),
        ChunkType::Tile => (Tag::TileOffsets, Tag::TileByteCounts),
    };
    let places = decoder.get_tag_u64_vec(offsets)?.into_iter().zip(decoder.get_tag_u64_vec(sizes)?);
    let chunks: Vec<_> = places.map(|(offset, bytes)| Chunk { offset, bytes }).collect();
    if chunks.iter().any(|chunk| (chunk.offset == 0) != (chunk.bytes == 0)) {
        let fault = "a strip or tile has a place but no bytes, or the reverse";
        return Err(Corrupt(format!("the TIFF's tags are corrupt: {fault}")));
    }
    let end =
        chunks.iter().map(|chunk| chunk.offset.saturating_add(chunk.bytes)).max().unwrap_or(0);
    if end > file_bytes {
        return Err(Corrupt(format!(
            "the file is truncated: its cells run to byte {end}, but it has {file_bytes}"
        )));
    }
    Ok(chunks)
}
