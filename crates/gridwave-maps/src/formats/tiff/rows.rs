//! Decodes a TIFF's strips or tiles side by side, and hands their rows over in the file's order.

use std::fs::File;
use std::io::{self, Read};

use gridwave::Pos;
use gridwave_base::memory;
use gridwave_base::parallel::{Turn, in_turns, threads_for};

use super::layout::Layout;
use super::predictor::restore;
use crate::error::ReadError;
use crate::formats::image::Sink;
use crate::formats::pixels::Picker;
use crate::raster::limits::BLOCK_BYTES;
use crate::raster::{Channel, Run};

/// The most that a thread decodes ahead of its turn: a tile of 1024×1024 floats.
const MAX_HELD_BYTES: usize = 4 << 20;

/// Gives `sink` every cell's sample in each channel. `fill` is that of a cell that a sparse file
/// left out.
pub fn decode(
    file: &File,
    layout: &Layout,
    fill: u64,
    channels: &[Channel],
    sink: &mut Sink,
) -> Result<(), ReadError> {
    let bands = channels.iter().flat_map(|channel| match *channel {
        Channel::Band(band) => band..band + 1,
        Channel::Brightness => 0..3,
    });
    let mut planes: Vec<_> = bands.map(|band| band / layout.interleaved).collect();
    planes.sort_unstable();
    planes.dedup();
    // Bands that are stored apart are decoded side by side only where a colour needs it.
    if planes.len() > 3 && channels.len() > 1 {
        return channels.chunks(1).try_for_each(|one| decode(file, layout, fill, one, sink));
    }

    let (row_bytes, chunks) = (layout.row_bytes(), layout.chunk_counts().1);
    let chunk_bytes = layout.chunk_rows.saturating_mul(row_bytes * planes.len());
    let block_rows = match chunk_bytes {
        BLOCK_BYTES..=MAX_HELD_BYTES => layout.chunk_rows,
        _ => (BLOCK_BYTES / row_bytes).max(1),
    };
    // Small chunks share a block, and a chunk that is too large for one gains nothing from threads.
    let batch = (block_rows / layout.chunk_rows).max(1);
    let threads = match chunk_bytes {
        ..=MAX_HELD_BYTES => threads_for(chunks.saturating_mul(chunk_bytes)),
        _ => 1,
    };
    let walk = Walk { file, layout, fill, channels, planes, block_rows };
    let picker = Picker::new(layout.bits, layout.sample.bytes(), layout.interleaved);
    let job = |block: &mut Block, job: usize, turn: &mut Turn<(&mut Sink, Picker), ReadError>| {
        let mut hand_over = |block: &mut Block| match turn.wait() {
            Some((sink, picker)) => walk.hand_over(block, picker, sink),
            None => {
                block.runs.clear();
                Ok(())
            }
        };
        let mut indices = (job * batch..chunks).take(batch);
        indices.try_for_each(|index| walk.chunk(index, block, &mut hand_over))?;
        hand_over(block)
    };
    in_turns(threads, chunks.div_ceil(batch), (sink, picker), job).map(drop)
}

struct Walk<'a> {
    file: &'a File,
    layout: &'a Layout,
    fill: u64,
    channels: &'a [Channel],
    /// Those that are needed. A plane is a band that is stored apart, or else all the bands.
    planes: Vec<usize>,
    block_rows: usize,
}

/// Rows that are decoded, and wait to be handed over.
#[derive(Default)]
struct Block {
    /// The rows' bytes in each plane.
    planes: Vec<Vec<u8>>,
    /// Where each row starts on the map, and how many of its cells are on it.
    runs: Vec<(Pos, usize)>,
    scratch: Vec<u8>,
}

impl Walk<'_> {
    /// Adds a chunk's rows to the `block`, which is handed over whenever they need more room.
    fn chunk(
        &self,
        index: usize,
        block: &mut Block,
        hand_over: &mut dyn FnMut(&mut Block) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let (layout, row_bytes) = (self.layout, self.layout.row_bytes());
        let (across, per_plane) = layout.chunk_counts();
        let corner =
            Pos::new(index / across * layout.chunk_rows, index % across * layout.chunk_cols);
        let corrupt = |error| failure(layout, corner, &error);
        let rows = layout.chunk_rows.min(layout.rows - corner.row);
        let cols = layout.chunk_cols.min(layout.cols - corner.col);
        let chunks = self.planes.iter().map(|plane| layout.chunks[plane * per_plane + index]);
        let open = |chunk| layout.codec.open(self.file, chunk);
        let streams = chunks.map(|chunk| (chunk.bytes > 0).then(|| open(chunk)).transpose());
        let mut streams = streams.collect::<io::Result<Vec<_>>>().map_err(corrupt)?;
        block.planes.resize_with(self.planes.len(), || memory::zeros(self.block_rows * row_bytes));

        for top in (0..rows).step_by(self.block_rows) {
            let count = self.block_rows.min(rows - top);
            if block.runs.len() + count > self.block_rows {
                hand_over(block)?;
            }
            for (stream, plane) in streams.iter_mut().zip(&mut block.planes) {
                let bytes = &mut plane[block.runs.len() * row_bytes..][..count * row_bytes];
                stream.as_mut().map(|it| it.read_exact(bytes)).transpose().map_err(corrupt)?;
                for row in bytes.chunks_exact_mut(row_bytes) {
                    match stream {
                        Some(_) => restore(row, layout, &mut block.scratch),
                        // A tile may be far wider than the map, so its padding is left alone.
                        None => fill(&mut row[..layout.bytes_of(cols)], self.fill, layout.bits),
                    }
                }
            }
            let starts = (top..top + count).map(|row| Pos::new(corner.row + row, corner.col));
            block.runs.extend(starts.map(|start| (start, cols)));
        }

        let padding = (layout.chunk_rows - rows) as u64 * row_bytes as u64;
        for stream in streams.into_iter().flatten().filter(|_| layout.codec.has_checksum()) {
            if io::copy(&mut stream.take(padding + 1), &mut io::sink()).map_err(corrupt)? > padding
            {
                return Err(corrupt(io::Error::other("it holds more cells than its size")));
            }
        }
        Ok(())
    }

    /// Empties the `block` into `sink`.
    fn hand_over(
        &self,
        block: &mut Block,
        picker: &mut Picker,
        sink: &mut Sink,
    ) -> Result<(), ReadError> {
        let layout = self.layout;
        for (row, (start, cols)) in block.runs.drain(..).enumerate() {
            let (offset, used) = (row * layout.row_bytes(), layout.bytes_of(cols));
            let lane = |band: usize| {
                let plane = self.planes.partition_point(|&it| it < band / layout.interleaved);
                (&block.planes[plane][offset..][..used], band % layout.interleaved)
            };
            for &channel in self.channels {
                let samples = match channel {
                    Channel::Band(band) => picker.band(lane(band), cols),
                    Channel::Brightness => picker.brightness([0, 1, 2].map(lane), cols),
                };
                sink(channel, Run::from(start), samples)?;
            }
        }
        Ok(())
    }
}

fn failure(layout: &Layout, corner: Pos, error: &io::Error) -> ReadError {
    let cause = match error.kind() {
        // Zstandard keeps a window of up to a whole chunk, and tells its errors only in words.
        _ if error.to_string().contains("not enough memory") => {
            return memory::refusal(layout.chunk_rows.saturating_mul(layout.row_bytes())).into();
        }
        io::ErrorKind::UnexpectedEof => "it ends too early".to_owned(),
        _ => error.to_string(),
    };
    ReadError::Corrupt(format!(
        "the TIFF is corrupt in the strip or tile that starts at cell {corner}: {cause}"
    ))
}

/// Repeats one sample of so many `bits`.
fn fill(row: &mut [u8], sample: u64, bits: usize) {
    if sample == 0 {
        row.fill(0);
    } else if bits.is_multiple_of(8) {
        let sample = &sample.to_le_bytes()[..bits / 8];
        row.iter_mut().zip(sample.iter().cycle()).for_each(|(byte, fill)| *byte = *fill);
    } else {
        let mut bits = (0..bits).rev().cycle().map(|place| (sample >> place & 1) as u8);
        row.fill_with(|| bits.by_ref().take(8).fold(0, |byte, bit| byte << 1 | bit));
    }
}
