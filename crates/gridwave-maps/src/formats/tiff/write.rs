//! A band as a GeoTIFF, in strips that are compressed on all cores.

use std::borrow::Cow;
use std::io::{self, Seek, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use tiff::encoder::{TiffEncoder, TiffKind, TiffKindBig, TiffKindStandard, TiffValue};
use tiff::tags::{CompressionMethod, PhotometricInterpretation, SampleFormat, Tag, Type};
use tiff::{TiffError, TiffResult};

use super::geo_tags;
use crate::formats::band::Band;
use crate::geo::{Georeference, TagValue};

/// A classic TIFF ends within 4 GiB, and its tags need room too.
const MAX_CLASSIC_BYTES: usize = 4_000_000_000;

pub fn write(out: impl Write + Seek + Send, band: &Band, place: &Georeference) -> io::Result<()> {
    let written = match band.rows * band.cols * band.width {
        ..=MAX_CLASSIC_BYTES => write_as::<TiffKindStandard>(out, band, place),
        _ => write_as::<TiffKindBig>(out, band, place),
    };
    written.map_err(|error| match error {
        TiffError::IoError(error) => error,
        error => io::Error::other(error),
    })
}

fn write_as<K: TiffKind<OffsetType: Send> + Send>(
    out: impl Write + Seek + Send,
    band: &Band,
    place: &Georeference,
) -> TiffResult<()> {
    let mut encoder = TiffEncoder::<_, K>::new_generic(out)?;
    let mut image = encoder.image_directory()?;
    let (mut offsets, mut sizes) = (Vec::new(), Vec::new());
    deflate(band, |strip| {
        offsets.push(K::convert_offset(image.write_data(strip)?)?);
        sizes.push(K::convert_offset(strip.len() as u64)?);
        Ok(())
    })?;

    let format = if band.are_floats { SampleFormat::IEEEFP } else { SampleFormat::Uint };
    image.write_tag(Tag::ImageWidth, band.cols as u32)?;
    image.write_tag(Tag::ImageLength, band.rows as u32)?;
    image.write_tag(Tag::SamplesPerPixel, 1u16)?;
    image.write_tag(Tag::BitsPerSample, 8 * band.width as u16)?;
    image.write_tag(Tag::SampleFormat, format.to_u16())?;
    image.write_tag(Tag::Compression, CompressionMethod::Deflate.to_u16())?;
    image.write_tag(
        Tag::PhotometricInterpretation,
        PhotometricInterpretation::BlackIsZero.to_u16(),
    )?;
    image.write_tag(Tag::RowsPerStrip, band.strip_rows().min(band.rows) as u32)?;
    image.write_tag(Tag::StripOffsets, K::convert_slice(&offsets))?;
    image.write_tag(Tag::StripByteCounts, K::convert_slice(&sizes))?;
    for (tag, value) in geo_tags::of(place) {
        let tag = Tag::from_u16_exhaustive(tag);
        match value {
            TagValue::Doubles(values) => image.write_tag(tag, &values[..])?,
            TagValue::Shorts(values) => image.write_tag(tag, &values[..])?,
            TagValue::Text(bytes) => image.write_tag(tag, RawText(&bytes))?,
        }
    }
    image.write_tag(Tag::GdalNodata, band.nodata.as_str())?;
    image.finish()
}

/// Gives `write` each compressed strip in order, as soon as it is made.
fn deflate(band: &Band, write: impl FnMut(&[u8]) -> TiffResult<()> + Send) -> TiffResult<()> {
    let strip_bytes = band.strip_rows() * band.cols * band.width;
    let written = band.in_blocks(write, |block, turn| {
        let strips = block.chunks(strip_bytes).map(|strip| {
            let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(2));
            encoder.write_all(strip)?;
            encoder.finish()
        });
        let strips = strips.collect::<io::Result<Vec<_>>>()?;
        turn.wait().map_or(Ok(()), |write| strips.iter().try_for_each(|strip| write(strip)))
    });
    written.map(drop)
}

/// Text as it is. The crate's own takes only ASCII, but the names of systems have accents.
struct RawText<'a>(&'a [u8]);

impl TiffValue for RawText<'_> {
    const BYTE_LEN: u8 = 1;
    const FIELD_TYPE: Type = Type::ASCII;

    fn count(&self) -> usize {
        self.0.len()
    }

    fn data(&self) -> Cow<'_, [u8]> {
        self.0.into()
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use tiff::decoder::{Decoder, DecodingResult};

    use super::*;

    #[test]
    fn a_bigtiff_of_several_strips_reads_back() {
        let ids: Vec<u32> = (0..300 * 400).collect();
        let read_row = |row: usize, out: &mut [u32]| out.copy_from_slice(&ids[400 * row..][..400]);
        let band = Band::of_ids(&read_row, [300, 400]);
        let mut file = Cursor::new(Vec::new());
        write_as::<TiffKindBig>(&mut file, &band, &Georeference::default()).unwrap();
        assert!(file.get_ref()[2..4].contains(&43));
        file.rewind().unwrap();
        let read = Decoder::new(file).unwrap().read_image().unwrap();
        assert!(matches!(read, DecodingResult::U32(read) if read == ids));
    }
}
