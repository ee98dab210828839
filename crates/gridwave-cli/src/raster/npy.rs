//! NumPy's `.npy`: a header, then the samples with nothing between them.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};

use anyhow::{Context, Result, anyhow, bail, ensure};
use gridwave::{BitGrid, Pos};
use npyz::{DType, Endianness, NpyHeader, Order, TypeChar, WriteOptions, WriterBuilder};

use super::days::Samples;
use super::sample::{Kind, Patterns, SampleType, swap_bytes};
use super::sorter::Sorter;
use super::{BLOCK_BYTES, CUT_SHORT, Choice, Raster, check_size, read_error};

/// NumPy itself reads no longer header.
const MAX_HEADER_BYTES: u64 = 10_000;
const WANTED: &str = "a map holds bool, integers or floats of up to 64 bits";

pub fn read(mut file: &File, choice: &Choice) -> Result<Raster> {
    let header = read_header(file)?;
    let (sample, is_big_endian) = sample_type(&header.dtype())?;
    let [rows, cols] = size(header.shape())?;
    check_size(rows, cols)?;
    let needed = rows * cols * sample.bytes() as u64;
    let present = file.metadata()?.len().saturating_sub(file.stream_position()?);
    ensure!(
        present >= needed,
        "the file is truncated: {rows}×{cols} cells need {needed} bytes, but it has {present}"
    );

    // Fortran order is the transposed map in C order, and bits are cheaper to turn than samples.
    let is_transposed = header.order() == Order::Fortran;
    let stored = if is_transposed { [cols, rows] } else { [rows, cols] };
    let mut sorter = Sorter::new(stored, sample, &Patterns::default(), choice)?;
    let [lines, length] = stored.map(|side| side as usize);
    let (width, block_cells) = (sample.bytes(), BLOCK_BYTES / sample.bytes());
    // A block is several whole lines, or a part of one long line.
    let (block_lines, block_length) = ((block_cells / length).max(1), block_cells.min(length));
    let mut buffer = vec![0; block_lines.min(lines) * block_length * width];
    for top in (0..lines).step_by(block_lines) {
        for left in (0..length).step_by(block_length) {
            let span_bytes = block_length.min(length - left) * width;
            let block = &mut buffer[..block_lines.min(lines - top) * span_bytes];
            file.read_exact(block).map_err(read_error)?;
            if is_big_endian {
                swap_bytes(block, width);
            }
            for (line, span) in (top..).zip(block.chunks_exact(span_bytes)) {
                sorter.put(Pos::new(line, left), span);
            }
        }
    }

    let mut raster = sorter.finish();
    if is_transposed {
        raster.sources = raster.sources.transposed();
        raster.barriers = raster.barriers.as_ref().map(BitGrid::transposed);
    }
    if present > needed {
        let extra = present - needed;
        raster.warnings.push(format!("{extra} bytes follow the map's array, and are ignored"));
    }
    Ok(raster)
}

pub fn write(out: &mut impl Write, days: &Samples) -> Result<()> {
    let kind = if days.are_floats { 'f' } else { 'u' };
    let dtype = format!("{}{kind}{}", Endianness::of_machine().to_str(), days.width);
    let options = WriteOptions::new_header_only().dtype(DType::new_scalar(dtype.parse()?));
    options.shape(&[days.rows as u64, days.cols as u64]).writer(&mut *out).write_header_only()?;
    Ok(out.write_all(days.bytes)?)
}

/// Leaves `file` at the first sample.
fn read_header(mut file: &File) -> Result<NpyHeader> {
    let mut head = Vec::new();
    file.take(12 + MAX_HEADER_BYTES).read_to_end(&mut head)?;
    ensure!(head.len() >= 12, CUT_SHORT);
    // The parser would allocate whatever length is claimed. Version 1 has two bytes for it.
    let start = if head[6] == 1 { 10 } else { 12 };
    let length = head[8..start].iter().rev().fold(0, |length, &byte| length << 8 | u64::from(byte));
    ensure!(
        length <= MAX_HEADER_BYTES,
        "the .npy header claims {length} bytes, past the limit of {MAX_HEADER_BYTES}"
    );
    // Only records nest, and the parser's time doubles with each level.
    let text = head[start..].iter().take(length as usize);
    let brackets = text.filter(|byte| b"([{".contains(byte)).count();
    ensure!(brackets <= 6, "the array holds records, but {WANTED}");

    let mut rest = head.as_slice();
    let header = NpyHeader::from_reader(&mut rest).map_err(|error| match error.kind() {
        std::io::ErrorKind::UnexpectedEof => anyhow!("the .npy header is truncated"),
        _ => anyhow!("the .npy header is corrupt: {error}"),
    })?;
    file.seek(SeekFrom::Start((head.len() - rest.len()) as u64))?;
    Ok(header)
}

/// The type, and whether it is big-endian.
fn sample_type(dtype: &DType) -> Result<(SampleType, bool)> {
    let DType::Plain(plain) = dtype else { bail!("the array holds records, but {WANTED}") };
    let unsupported = |what| format!("the array holds {what} (dtype {plain}), but {WANTED}");
    let kind = match plain.type_char() {
        TypeChar::Bool | TypeChar::Uint => Kind::Unsigned,
        TypeChar::Int => Kind::Signed,
        TypeChar::Float => Kind::Float,
        TypeChar::Complex => bail!(unsupported("complex numbers")),
        TypeChar::Object => bail!(unsupported("pickled Python objects")),
        TypeChar::DateTime | TypeChar::TimeDelta => bail!(unsupported("times")),
        _ => bail!(unsupported("strings")),
    };
    let sample = SampleType::new(kind, plain.size_field() as usize);
    let sample = sample.with_context(|| unsupported("numbers of extended precision"))?;
    Ok((sample, plain.endianness() == Endianness::Big))
}

/// The rows and columns. A single band may have an axis of its own, as rasterio and OpenCV give it.
fn size(shape: &[u64]) -> Result<[u64; 2]> {
    match *shape {
        [rows, cols] | [1, rows, cols] | [rows, cols, 1] => Ok([rows, cols]),
        _ => bail!(
            "the array is {}-dimensional, of shape {shape:?}, but a map has 2 dimensions; save one \
             band or slice of rows and columns",
            shape.len()
        ),
    }
}
