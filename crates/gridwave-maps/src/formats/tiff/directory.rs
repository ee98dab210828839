//! A TIFF's tags. Each image has a *directory* of them, which ends in the place of the next one.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::ops::Range;

use gridwave_base::memory;
use tiff::tags::Tag;

use crate::error::ReadError;
use crate::raster::sample::{Kind, SampleType, swap_bytes};

pub struct Directory<'a> {
    pub file: TiffFile<'a>,
    /// Each has a tag, a type, a count, and then the values if they fit, or else their place.
    entries: Vec<u8>,
    /// Where they are in the file.
    pub place: Range<u64>,
    next: u64,
}

#[derive(Clone, Copy)]
pub struct TiffFile<'a> {
    pub file: &'a File,
    pub length: u64,
    pub is_big_endian: bool,
    /// The bytes of a place or a count: 4, or 8 in a BigTIFF.
    word: usize,
}

impl<'a> Directory<'a> {
    pub fn first(file: &'a File) -> Result<Self, ReadError> {
        let length = file.metadata()?.len();
        let mut file = TiffFile { file, length, is_big_endian: false, word: 4 };
        let magic = file.bytes(0, 4)?;
        file.is_big_endian = magic[0] == b'M';
        file.word = match file.number(&magic[2..]) {
            42 => 4,
            43 => 8,
            _ => return Err(ReadError::Corrupt("it is no TIFF".to_owned())),
        };
        Self::at(file, file.number(&file.bytes(file.word as u64, file.word as u64)?))
    }

    pub fn next(&self) -> Result<Option<Self>, ReadError> {
        (self.next != 0).then(|| Self::at(self.file, self.next)).transpose()
    }

    fn at(file: TiffFile<'a>, offset: u64) -> Result<Self, ReadError> {
        let (word, count_bytes) = (file.word as u64, if file.word == 4 { 2 } else { 8 });
        let count = file.number(&file.bytes(offset, count_bytes)?);
        let bytes = count.saturating_mul(4 + 2 * word).saturating_add(word);
        let mut entries = file.bytes(offset + count_bytes, bytes)?;
        let next = file.number(&entries.split_off(entries.len() - file.word));
        Ok(Self { file, entries, place: offset..offset + count_bytes + bytes, next })
    }

    /// The first byte after the entries and all their values.
    pub fn end(&self) -> u64 {
        let file = self.file;
        let ends = self.entries.chunks_exact(4 + 2 * file.word).map(|entry| {
            let (count, place) = entry[4..].split_at(file.word);
            // A fraction has 8 bytes.
            let width = value_type(file.number(&entry[2..4])).map_or(8, SampleType::bytes);
            let length = file.number(count).saturating_mul(width as u64);
            if length <= file.word as u64 { 0 } else { file.number(place).saturating_add(length) }
        });
        ends.fold(self.place.end, u64::max)
    }

    /// The bit patterns of a tag's values. There are none if the tag is missing.
    pub fn integers(&self, tag: Tag) -> Result<Vec<u64>, ReadError> {
        self.values(tag, |_, pattern| pattern)
    }

    pub fn integer(&self, tag: Tag) -> Result<Option<u64>, ReadError> {
        Ok(self.integers(tag)?.first().copied())
    }

    pub fn doubles(&self, tag: Tag) -> Result<Vec<f64>, ReadError> {
        self.values(tag, SampleType::value)
    }

    /// With the NUL at its end.
    pub fn bytes(&self, tag: Tag) -> Result<Vec<u8>, ReadError> {
        self.values(tag, |_, pattern| pattern as u8)
    }

    /// Up to the first NUL.
    pub fn text(&self, tag: Tag) -> Result<Vec<u8>, ReadError> {
        let mut bytes = self.bytes(tag)?;
        bytes.truncate(bytes.iter().position(|&byte| byte == 0).unwrap_or(bytes.len()));
        Ok(bytes)
    }

    fn values<T>(
        &self,
        tag: Tag,
        read: impl Fn(SampleType, u64) -> T,
    ) -> Result<Vec<T>, ReadError> {
        let file = self.file;
        let mut entries = self.entries.chunks_exact(4 + 2 * file.word);
        let Some(entry) = entries.find(|it| file.number(&it[..2]) == u64::from(tag.to_u16()))
        else {
            return Ok(Vec::new());
        };
        let kind = file.number(&entry[2..4]);
        let sample = value_type(kind)
            .ok_or_else(|| corrupt_tags(&format!("tag {} has the type {kind}", tag.to_u16())))?;
        let (count, place) = entry[4..].split_at(file.word);
        let length = file.number(count).saturating_mul(sample.bytes() as u64);
        let mut bytes = match length <= file.word as u64 {
            true => place[..length as usize].to_vec(),
            false => file.bytes(file.number(place), length)?,
        };
        if !file.is_big_endian {
            swap_bytes(&mut bytes, sample.bytes());
        }
        let mut values = memory::with_capacity(bytes.len() / sample.bytes());
        values.extend(bytes.chunks_exact(sample.bytes()).map(|it| read(sample, big_endian(it))));
        Ok(values)
    }
}

impl TiffFile<'_> {
    /// Nothing is allocated that the file is too short to fill.
    pub fn bytes(mut self, offset: u64, count: u64) -> Result<Vec<u8>, ReadError> {
        if offset.saturating_add(count) > self.length {
            return Err(ReadError::truncated());
        }
        let mut bytes = memory::zeros(count as usize);
        self.file.seek(SeekFrom::Start(offset))?;
        self.file.read_exact(&mut bytes)?;
        Ok(bytes)
    }

    fn number(self, bytes: &[u8]) -> u64 {
        let number = big_endian(bytes);
        if self.is_big_endian { number } else { number.swap_bytes() >> (64 - 8 * bytes.len()) }
    }
}

fn big_endian(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

/// `None` for fractions, which no tag that matters here has, and for what is no type at all.
fn value_type(kind: u64) -> Option<SampleType> {
    match kind {
        1 | 2 | 7 => SampleType::new(Kind::Unsigned, 1),
        3 => SampleType::new(Kind::Unsigned, 2),
        4 | 13 => SampleType::new(Kind::Unsigned, 4),
        16 | 18 => SampleType::new(Kind::Unsigned, 8),
        6 => SampleType::new(Kind::Signed, 1),
        8 => SampleType::new(Kind::Signed, 2),
        9 => SampleType::new(Kind::Signed, 4),
        17 => SampleType::new(Kind::Signed, 8),
        11 => SampleType::new(Kind::Float, 4),
        12 => SampleType::new(Kind::Float, 8),
        _ => None,
    }
}

/// GDAL mends many such faults, so it is given the file.
pub fn corrupt_tags(fault: &str) -> ReadError {
    ReadError::Irregular(format!("the TIFF's tags are corrupt: {fault}"))
}
