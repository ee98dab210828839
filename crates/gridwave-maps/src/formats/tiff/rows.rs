//! Walks a TIFF's strips or tiles, and decodes each a block of rows at a time.

use std::fs::File;
use std::io::{self, Read};

use gridwave::Pos;

use super::bands::Bands;
use super::layout::{Layout, Predictor};
use crate::error::ReadError;
use crate::raster::limits::BLOCK_BYTES;
use crate::raster::sample::{by_width, first, pattern, swap_bytes};

/// Takes the samples of the cells from a position rightwards.
type Sink<'a> = dyn FnMut(Pos, &[u8]) + 'a;

/// Gives `sink` every cell of the image once.
pub fn decode(
    file: &File,
    layout: &Layout,
    bands: &mut Bands,
    sink: &mut Sink,
) -> Result<(), ReadError> {
    let block_rows = (BLOCK_BYTES / layout.row_bytes()).clamp(1, layout.chunk_rows);
    let planes = if layout.interleaved == 1 { layout.bands_read() } else { 1 };
    let blocks = (0..planes).map(|_| vec![0; block_rows * layout.row_bytes()]).collect();
    let mut walk = Walk { file, layout, bands, block_rows, blocks, scratch: Vec::new() };

    let across = layout.cols.div_ceil(layout.chunk_cols);
    let per_plane = across * layout.rows.div_ceil(layout.chunk_rows);
    for index in 0..per_plane {
        let corner =
            Pos::new(index / across * layout.chunk_rows, index % across * layout.chunk_cols);
        walk.chunk(index, per_plane, corner, sink).map_err(|error| {
            let cause = match error.kind() {
                io::ErrorKind::UnexpectedEof => "it ends too early".to_owned(),
                _ => error.to_string(),
            };
            ReadError::Corrupt(format!(
                "the TIFF is corrupt in the strip or tile that starts at cell {corner}: {cause}"
            ))
        })?;
    }
    Ok(())
}

struct Walk<'a> {
    file: &'a File,
    layout: &'a Layout,
    bands: &'a mut Bands,
    block_rows: usize,
    /// A block of rows for each band that is stored apart.
    blocks: Vec<Vec<u8>>,
    scratch: Vec<u8>,
}

impl Walk<'_> {
    fn chunk(
        &mut self,
        index: usize,
        per_plane: usize,
        corner: Pos,
        sink: &mut Sink,
    ) -> io::Result<()> {
        let (layout, row_bytes) = (self.layout, self.layout.row_bytes());
        let rows = layout.chunk_rows.min(layout.rows - corner.row);
        let cols = layout.chunk_cols.min(layout.cols - corner.col);
        // A tile may be far wider than the map, so no work is spent on its padding.
        let used = layout.bytes_of(cols);
        let chunks = layout.chunks[index..].iter().step_by(per_plane).take(self.blocks.len());
        let open = |&chunk: &_| layout.codec.open(self.file, chunk);
        let streams = chunks.map(|chunk| (chunk.bytes > 0).then(|| open(chunk)).transpose());
        let mut streams = streams.collect::<io::Result<Vec<_>>>()?;

        for top in (0..rows).step_by(self.block_rows) {
            let count = self.block_rows.min(rows - top);
            for (stream, block) in streams.iter_mut().zip(&mut self.blocks) {
                let block = &mut block[..count * row_bytes];
                let Some(stream) = stream else {
                    block
                        .chunks_exact_mut(row_bytes)
                        .for_each(|row| self.bands.fill_sparse(&mut row[..used]));
                    continue;
                };
                stream.read_exact(block)?;
                for row in block.chunks_exact_mut(row_bytes) {
                    restore(row, layout, &mut self.scratch);
                }
            }
            for row in 0..count {
                let plane = |band: usize| &self.blocks[band % self.blocks.len()][row * row_bytes..];
                let planes = [0, 1, 2].map(|band| &plane(band)[..used]);
                sink(Pos::new(corner.row + top + row, corner.col), self.bands.values(planes, cols));
            }
        }

        if layout.codec.has_checksum() {
            let padding = (layout.chunk_rows - rows) as u64 * row_bytes as u64;
            for stream in streams.into_iter().flatten() {
                if io::copy(&mut stream.take(padding + 1), &mut io::sink())? > padding {
                    return Err(io::Error::other("it holds more cells than its size"));
                }
            }
        }
        Ok(())
    }
}

/// Undoes the predictor, and leaves the samples little-endian.
fn restore(row: &mut [u8], layout: &Layout, scratch: &mut Vec<u8>) {
    let width = layout.sample.bytes();
    if layout.predictor == Predictor::Float {
        accumulate::<1>(row, layout.interleaved);
        scratch.clear();
        scratch.extend_from_slice(row);
        return by_width!(width, gather_bytes(scratch, row));
    }
    if layout.is_big_endian && layout.bits.is_multiple_of(8) {
        swap_bytes(row, width);
    }
    if layout.predictor == Predictor::Horizontal {
        by_width!(width, accumulate(row, layout.interleaved));
    }
}

/// Turns each sample's difference from the one `bands` before it back into its value.
fn accumulate<const N: usize>(row: &mut [u8], bands: usize) {
    let samples = row.as_chunks_mut::<N>().0;
    for band in 0..bands {
        let mut sum = 0u64;
        for sample in samples.chunks_exact_mut(bands).map(|pixel| &mut pixel[band]) {
            sum = sum.wrapping_add(pattern(*sample));
            *sample = first(&sum.to_le_bytes());
        }
    }
}

/// The float predictor stores all the highest bytes of a row first, and all the lowest last.
fn gather_bytes<const N: usize>(stored: &[u8], row: &mut [u8]) {
    let samples = row.as_chunks_mut::<N>().0;
    let places: [&[u8]; N] =
        std::array::from_fn(|place| &stored[(N - 1 - place) * samples.len()..][..samples.len()]);
    for (index, sample) in samples.iter_mut().enumerate() {
        for place in 0..N {
            sample[place] = places[place][index];
        }
    }
}
