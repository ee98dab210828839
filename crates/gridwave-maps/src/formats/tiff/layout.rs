//! How a TIFF image is stored, checked so that decoding can trust it.

use gridwave_base::memory;
use tiff::tags::Tag;

use super::codec::{Chunk, Codec};
use super::directory::{Directory, corrupt_tags};
use crate::error::ReadError::{self, Corrupt, Irregular, TooLarge};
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
    pub bands: usize,
    /// How many bands one chunk interleaves: all, or 1.
    pub interleaved: usize,
}

impl Layout {
    pub fn read(tags: &Directory) -> Result<Self, ReadError> {
        let layout = Self::as_stated(tags)?;
        let is_on_tags =
            |it: &Chunk| it.offset < tags.place.end && tags.place.start < it.offset + it.bytes;
        match layout.chunks.iter().any(is_on_tags) {
            true => Err(Corrupt(
                "the TIFF is corrupt: its cells are said to lie where its tags do. GDAL writes such \
                 files to a pipe, or with STREAMABLE_OUTPUT; have it write a plain file"
                    .to_owned(),
            )),
            false => Ok(layout),
        }
    }

    /// Without a check that the chunks are where the tags say.
    pub fn as_stated(tags: &Directory) -> Result<Self, ReadError> {
        // None of these has a meaning beyond 32 bits.
        let number = |tag, default| -> Result<usize, ReadError> {
            Ok(tags.integer(tag)?.map_or(default, |it| it.min(u32::MAX.into()) as usize))
        };
        let (rows, cols) = (number(Tag::ImageLength, 0)?, number(Tag::ImageWidth, 0)?);
        check_size(rows as u64, cols as u64)?;
        let is_tiled = tags.integer(Tag::TileWidth)?.is_some();
        let (chunk_rows, chunk_cols) = match is_tiled {
            true => (number(Tag::TileLength, 0)?, number(Tag::TileWidth, 0)?),
            false => (number(Tag::RowsPerStrip, rows)?.min(rows), cols),
        };
        let bands = number(Tag::SamplesPerPixel, 1)?;
        if [rows, cols, chunk_rows, chunk_cols, bands].contains(&0) || bands > u16::MAX.into() {
            return Err(corrupt_tags("a size is missing, 0 or out of range"));
        }

        let bits = number(Tag::BitsPerSample, 1)?;
        let sample = sample_type(number(Tag::SampleFormat, 1)?, bits)?;
        let codec = Codec::from_tag(number(Tag::Compression, 1)?)?;
        check_is_plain(tags)?;
        let mut layout = Self {
            rows,
            cols,
            chunk_rows,
            chunk_cols,
            chunks: read_chunks(tags, is_tiled)?,
            codec,
            predictor: match codec.takes_predictor() {
                true => predictor(number(Tag::Predictor, 1)?, sample, bits)?,
                false => Predictor::None,
            },
            is_big_endian: tags.file.is_big_endian,
            bits,
            sample,
            bands,
            interleaved: if number(Tag::PlanarConfiguration, 1)? == 1 { bands } else { 1 },
        };
        layout.check_chunks(tags)?;
        Ok(layout)
    }

    /// The bytes of one row of a chunk, once it is decompressed.
    pub fn row_bytes(&self) -> usize {
        self.bytes_of(self.chunk_cols)
    }

    pub fn bytes_of(&self, cols: usize) -> usize {
        (cols * self.interleaved * self.bits).div_ceil(8)
    }

    /// How many chunks lie side by side, and how many hold one band.
    pub fn chunk_counts(&self) -> (usize, usize) {
        let across = self.cols.div_ceil(self.chunk_cols);
        (across, across * self.rows.div_ceil(self.chunk_rows))
    }

    fn check_chunks(&mut self, tags: &Directory) -> Result<(), ReadError> {
        let row_bytes = self.chunk_cols as u64 * (self.interleaved * self.sample.bytes()) as u64;
        if row_bytes > MAX_ROW_BYTES as u64 {
            return Err(TooLarge(format!(
                "one row of a strip or tile is {row_bytes} bytes, past the limit of {MAX_ROW_BYTES}"
            )));
        }
        let ((across, per_plane), planes) = (self.chunk_counts(), self.bands / self.interleaved);
        if planes == 1 {
            // The others belong to further slices.
            self.chunks.truncate(per_plane);
        }
        if self.chunks.len() as u64 != per_plane as u64 * planes as u64 {
            return Err(corrupt_tags("it has the wrong number of strips or tiles"));
        }
        for (index, chunk) in self.chunks.iter().enumerate().filter(|(_, it)| it.bytes > 0) {
            let rows =
                self.chunk_rows.min(self.rows - index % per_plane / across * self.chunk_rows);
            if chunk.bytes.saturating_mul(self.codec.max_ratio())
                < rows as u64 * self.row_bytes() as u64
            {
                let fault = "a strip or tile has too few bytes to hold its cells";
                // Some writers of plain strips miscount them.
                let is_plain = self.codec == Codec::None;
                return Err(if is_plain {
                    corrupt_tags(fault)
                } else {
                    Corrupt(format!("the TIFF is corrupt: {fault}"))
                });
            }
        }
        match self.chunks.iter().find(|chunk| chunk.bytes >= 2) {
            Some(first) if self.codec == Codec::Lzw => {
                match tags.file.bytes(first.offset, 2)?[..] {
                    [0, odd] if odd % 2 == 1 => {
                        Err(Irregular("the TIFF has the LZW compression of before 1992".to_owned()))
                    }
                    _ => Ok(()),
                }
            }
            _ => Ok(()),
        }
    }
}

fn check_is_plain(tags: &Directory) -> Result<(), ReadError> {
    let is_mixed = |tag| tags.integers(tag).map(|all| all.iter().any(|it| *it != all[0]));
    let feature = match tags.integer(Tag::PhotometricInterpretation)? {
        Some(5) => "CMYK colour",
        Some(6) => "YCbCr colour",
        Some(7..) => "a rare kind of colour",
        _ if tags.integer(Tag::FillOrder)? == Some(2) => "reversed bits (FillOrder 2)",
        _ if is_mixed(Tag::BitsPerSample)? || is_mixed(Tag::SampleFormat)? => {
            "bands of several types"
        }
        _ => return Ok(()),
    };
    Err(Irregular(format!("the TIFF has {feature}")))
}

fn predictor(tag: usize, sample: SampleType, bits: usize) -> Result<Predictor, ReadError> {
    let fault = match tag {
        1 => return Ok(Predictor::None),
        2 if bits.is_multiple_of(8) => return Ok(Predictor::Horizontal),
        3 if sample.kind() == Kind::Float => return Ok(Predictor::Float),
        2 => format!("a predictor on {bits}-bit samples"),
        3 => "the floating-point predictor on integers".to_owned(),
        _ => format!("the unknown predictor {tag}"),
    };
    Err(Corrupt(format!("the TIFF has {fault}, so its cells can't be decoded")))
}

fn sample_type(format: usize, bits: usize) -> Result<SampleType, ReadError> {
    let (kind, name) = match format {
        1 | 4 => (Kind::Unsigned, "integers"),
        2 => (Kind::Signed, "signed integers"),
        3 => (Kind::Float, "floats"),
        5 | 6 => return Err(ReadError::complex()),
        _ => return Err(corrupt_tags(&format!("there is no sample format {format}"))),
    };
    let sample = match bits {
        8 | 16 | 32 | 64 => SampleType::new(kind, bits / 8),
        // Writers disagree on the order of its bytes.
        24 => None,
        1..32 if kind == Kind::Unsigned => {
            SampleType::new(kind, bits.div_ceil(8).next_power_of_two())
        }
        _ => None,
    };
    sample.ok_or_else(|| Irregular(format!("the TIFF has {bits}-bit {name}")))
}

fn read_chunks(tags: &Directory, is_tiled: bool) -> Result<Vec<Chunk>, ReadError> {
    let (offsets, sizes) = match is_tiled {
        true => (Tag::TileOffsets, Tag::TileByteCounts),
        false => (Tag::StripOffsets, Tag::StripByteCounts),
    };
    let places = tags.integers(offsets)?.into_iter().zip(tags.integers(sizes)?);
    let mut chunks = memory::with_capacity(places.len());
    chunks.extend(places.map(|(offset, bytes)| Chunk { offset, bytes }));
    if chunks.iter().any(|chunk| (chunk.offset == 0) != (chunk.bytes == 0)) {
        return Err(corrupt_tags("a strip or tile has a place but no bytes, or the reverse"));
    }
    let (end, length) =
        (chunks.iter().map(|it| it.offset.saturating_add(it.bytes)).max(), tags.file.length);
    match end {
        Some(end) if end > length => Err(Corrupt(format!(
            "the file is truncated: its cells run to byte {end}, but it has {length}"
        ))),
        _ => Ok(chunks),
    }
}
