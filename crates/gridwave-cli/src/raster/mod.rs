//! Map files in and out.
//!
//! Each format's reader decodes a few rows at a time and hands them to a [`sorter::Sorter`], which
//! keeps one bit a cell. No map is ever held as bytes.

mod census;
mod choice;
mod days;
mod format;
mod geo;
mod moving_ai;
mod npy;
mod pixels;
mod png;
mod sample;
mod sorter;
mod tiff;
mod values;

use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use gridwave::{BitGrid, Pos};

pub use self::choice::Choice;
pub use self::days::DaysFile;
use self::format::Format;
pub use self::geo::{Georeference, Transform};
use crate::input::{Input, open};

/// How long a step runs before it shows progress.
pub const PATIENCE: Duration = Duration::from_millis(250);
/// The most rows or columns. It bounds a row's buffer, and the padding of a narrow grid.
const MAX_SIDE: u64 = 100_000_000;
/// How much is decoded at a time: little enough to stay in the CPU's cache.
const BLOCK_BYTES: usize = 128 << 10;
const MAX_ROW_BYTES: usize = 1 << 30;
const CUT_SHORT: &str = "the file is truncated: it ends before the map does";

/// A map whose cells are sorted into sources, barriers and, for the rest, gaps.
pub struct Raster {
    pub sources: BitGrid,
    /// `None` if there is no barrier.
    pub barriers: Option<BitGrid>,
    pub georeference: Georeference,
    /// The points that the file itself marks: a lake's swans.
    pub points: Vec<Pos>,
    /// Some of the values that the cells hold, in words; `None` for a format without values.
    pub values_seen: Option<String>,
    pub warnings: Vec<String>,
}

impl Raster {
    fn new(sources: BitGrid, barriers: Option<BitGrid>) -> Self {
        Self {
            sources,
            barriers,
            georeference: Georeference::default(),
            points: Vec::new(),
            values_seen: None,
            warnings: Vec::new(),
        }
    }
}

/// What messages call the file at `path`.
pub fn name(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { path.display().to_string() }
}

/// Reads the map at `path`, or on standard input for `-`. Its content tells its format.
pub fn read(path: &Path, choice: &Choice) -> Result<Raster> {
    let failed = || format!("can't read {}", name(path));
    let mut file = if path == "-" { None } else { Some(open(path)?) };
    let mut stdin = io::stdin();
    let stream: &mut dyn Read = match &mut file {
        Some(file) => file,
        None => &mut stdin,
    };
    let mut head = Vec::new();
    stream.take(Format::HEAD_BYTES).read_to_end(&mut head).with_context(failed)?;
    let format = Format::of(&head).with_context(failed)?;
    ensure!(
        choice.is_default() || !matches!(format, Format::Lake | Format::MovingAi),
        "--source and --barrier choose cells by value, but {} is text, whose characters already \
         say what each cell is",
        name(path)
    );

    let is_pipe = path == "-" || !path.is_file();
    let copy = is_pipe.then(|| spool(&head, stream)).transpose().with_context(failed)?;
    let mut file = copy.as_ref().map(|copy| copy.as_file()).or(file.as_ref()).expect("one is set");
    file.rewind().with_context(failed)?;
    let raster = match format {
        Format::Png => png::read(file, choice),
        Format::Npy => npy::read(file, choice),
        Format::Tiff => tiff::read(file, choice),
        Format::MovingAi => moving_ai::read(file),
        Format::Lake => return read_lake(copy.as_ref().map_or(path, |copy| copy.path()), path),
    };
    raster.with_context(failed)
}

/// Reads the lake at `path`, which may be a copy of `original`. Errors name the original.
fn read_lake(path: &Path, original: &Path) -> Result<Raster> {
    let rename = |error| anyhow!(format!("{error:#}").replace(&name(path), &name(original)));
    let lake = Input::lenient(path).lake().map_err(rename)?;
    Ok(Raster { points: lake.swans().to_vec(), ..Raster::new(lake.water().clone(), None) })
}

/// Copies a pipe to a temporary file, since readers seek and check lengths.
fn spool(head: &[u8], rest: &mut dyn Read) -> Result<tempfile::NamedTempFile> {
    let mut copy = tempfile::NamedTempFile::with_prefix("piped-map-")?;
    copy.write_all(head)?;
    io::copy(rest, &mut copy).context("can't copy the pipe to a temporary file")?;
    Ok(copy)
}

/// Refuses a header that claims more than the limits.
fn check_size(rows: u64, cols: u64) -> Result<()> {
    ensure!(
        rows.max(cols) <= MAX_SIDE && rows * cols <= BitGrid::MAX_CELLS as u64,
        "its header claims {rows}×{cols} cells, which is too large: the limit is {} cells, and \
         {MAX_SIDE} on a side",
        BitGrid::MAX_CELLS
    );
    Ok(())
}

/// Says in plain words that a read ran off the end of the file.
fn read_error(error: io::Error) -> anyhow::Error {
    if error.kind() == io::ErrorKind::UnexpectedEof { anyhow!(CUT_SHORT) } else { error.into() }
}
