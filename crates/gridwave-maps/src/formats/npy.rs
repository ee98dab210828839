//! NumPy's `.npy`: a header, then the samples with nothing between them.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};

use gridwave::Pos;
use gridwave_base::parallel::{Turn, in_turns, threads_for};
use gridwave_base::text::printable;
use npyz::{DType, Endianness, NpyHeader, Order, TypeChar, WriteOptions, WriterBuilder};
use positioned_io::ReadAt;

use super::band::Band;
use super::image::{Image, Sink};
use crate::error::ReadError::{self, Corrupt, TooLarge, Unsupported};
use crate::raster::limits::{BLOCK_BYTES, check_size};
use crate::raster::sample::{Kind, SampleType, swap_bytes};
use crate::raster::{BandInfo, Channel, Description, Run};
use crate::warning::Warning;

/// With nothing to decode, more would only wait for their turns.
const MOST_THREADS: usize = 4;

/// NumPy itself reads no longer header.
const MAX_HEADER_BYTES: u64 = 10_000;

pub fn open(mut file: &File) -> Result<Image<'_>, ReadError> {
    let header = read_header(file)?;
    let (sample, is_big_endian) = sample_type(&header.dtype())?;
    let [rows, cols] = size(header.shape())?;
    check_size(rows, cols)?;
    let needed = rows * cols * sample.bytes() as u64;
    let present = file.metadata()?.len().saturating_sub(file.stream_position()?);
    if present < needed {
        return Err(Corrupt(format!(
            "the file is truncated: {rows}×{cols} cells need {needed} bytes, but it has {present}"
        )));
    }

    // Fortran order is the transposed map in C order, and bits are cheaper to turn than samples.
    let is_transposed = header.order() == Order::Fortran;
    let stored = if is_transposed { [cols, rows] } else { [rows, cols] };
    let mut map =
        Description { is_transposed, ..Description::new(stored, vec![BandInfo::of(sample)]) };
    if present > needed {
        map.warnings.push(Warning::TrailingBytes { count: present - needed });
    }
    let stored = stored.map(|side| side as usize);
    Ok(Image::new(map, move |_, sink| decode(file, stored, sample, is_big_endian, sink)))
}

fn decode(
    mut file: &File,
    [lines, length]: [usize; 2],
    sample: SampleType,
    is_big_endian: bool,
    sink: &mut Sink,
) -> Result<(), ReadError> {
    let (width, block_cells) = (sample.bytes(), BLOCK_BYTES / sample.bytes());
    // A block is several whole lines, or a part of one long line.
    let (block_lines, block_length) = ((block_cells / length).max(1), block_cells.min(length));
    let (first_byte, across) = (file.stream_position()?, length.div_ceil(block_length));
    let job = |block: &mut Vec<u8>, index: usize, turn: &mut Turn<&mut Sink, ReadError>| {
        let (top, left) = (index / across * block_lines, index % across * block_length);
        let span_bytes = block_length.min(length - left) * width;
        block.resize(block_lines.min(lines - top) * span_bytes, 0);
        let cells_before = (top * length + left) as u64;
        file.read_exact_at(first_byte + cells_before * width as u64, block)?;
        if is_big_endian {
            swap_bytes(block, width);
        }
        let Some(sink) = turn.wait() else { return Ok(()) };
        (top..).zip(block.chunks_exact(span_bytes)).try_for_each(|(line, span)| {
            sink(Channel::Band(0), Run::from(Pos::new(line, left)), span)
        })
    };
    let threads = threads_for((lines * length).saturating_mul(width)).min(MOST_THREADS);
    in_turns(threads, lines.div_ceil(block_lines) * across, sink, job).map(drop)
}

pub fn write(mut out: impl Write + Send, band: &Band) -> io::Result<()> {
    let kind = if band.are_floats { 'f' } else { 'u' };
    let dtype = format!("{}{kind}{}", Endianness::of_machine().to_str(), band.width);
    let dtype = DType::new_scalar(dtype.parse().map_err(io::Error::other)?);
    let options = WriteOptions::new_header_only().dtype(dtype);
    options.shape(&[band.rows as u64, band.cols as u64]).writer(&mut out).write_header_only()?;
    band.in_blocks(out, |bytes, turn| turn.wait().map_or(Ok(()), |out| out.write_all(bytes)))
        .map(drop)
}

/// Leaves `file` at the first sample.
fn read_header(mut file: &File) -> Result<NpyHeader, ReadError> {
    let mut head = Vec::new();
    if file.take(12 + MAX_HEADER_BYTES).read_to_end(&mut head)? < 12 {
        return Err(ReadError::truncated());
    }
    // The parser would allocate whatever length is claimed. Version 1 has two bytes for it.
    let start = if head[6] == 1 { 10 } else { 12 };
    let length = head[8..start].iter().rev().fold(0, |length, &byte| length << 8 | u64::from(byte));
    if length > MAX_HEADER_BYTES {
        return Err(TooLarge(format!(
            "the .npy header claims {length} bytes, past the limit of {MAX_HEADER_BYTES}"
        )));
    }
    // Only records nest, and the parser's time doubles with each level.
    let text = head[start..].iter().take(length as usize);
    if text.filter(|byte| b"([{".contains(byte)).count() > 6 {
        return Err(holds("records"));
    }

    let mut rest = head.as_slice();
    let header = NpyHeader::from_reader(&mut rest).map_err(|error| match error.kind() {
        io::ErrorKind::UnexpectedEof => Corrupt("the .npy header is truncated".to_owned()),
        _ => Corrupt(format!("the .npy header is corrupt: {}", printable(&one_line(&error)))),
    })?;
    file.seek(SeekFrom::Start((head.len() - rest.len()) as u64))?;
    Ok(header)
}

/// The parser draws the header under its message, over several lines.
fn one_line(error: &io::Error) -> String {
    error.to_string().split_whitespace().filter(|&word| word != "|").collect::<Vec<_>>().join(" ")
}

/// The type, and whether it is big-endian.
fn sample_type(dtype: &DType) -> Result<(SampleType, bool), ReadError> {
    let DType::Plain(plain) = dtype else { return Err(holds("records")) };
    let unsupported = |what| holds(&format!("{what} (dtype {plain})"));
    let kind = match plain.type_char() {
        TypeChar::Bool | TypeChar::Uint => Kind::Unsigned,
        TypeChar::Int => Kind::Signed,
        TypeChar::Float => Kind::Float,
        TypeChar::Complex => return Err(unsupported("complex numbers")),
        TypeChar::Object => return Err(unsupported("pickled Python objects")),
        TypeChar::DateTime | TypeChar::TimeDelta => return Err(unsupported("times")),
        _ => return Err(unsupported("strings")),
    };
    let sample = SampleType::new(kind, plain.size_field() as usize);
    let sample = sample.ok_or_else(|| unsupported("numbers of extended precision"))?;
    Ok((sample, plain.endianness() == Endianness::Big))
}

fn holds(what: &str) -> ReadError {
    Unsupported(format!(
        "the array holds {what}, but a map holds bool, integers or floats of up to 64 bits"
    ))
}

/// The rows and columns. A single band may have an axis of its own, as rasterio and OpenCV give it.
fn size(shape: &[u64]) -> Result<[u64; 2], ReadError> {
    match *shape {
        [rows, cols] | [1, rows, cols] | [rows, cols, 1] => Ok([rows, cols]),
        _ => Err(Unsupported(format!(
            "the array is {}-dimensional, of shape {shape:?}, but a map has 2 dimensions; save one \
             band or slice of rows and columns",
            shape.len()
        ))),
    }
}
