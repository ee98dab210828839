//! Results: to standard output, or to a file that appears whole or not at all.

use std::fmt::{self, Display};
use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use gridwave_maps::stale_side_files;
use gridwave_render::message;

use crate::draft::{self, Draft};
use crate::words::WORDS;

/// The reader of standard output has gone, which ends the program quietly.
#[derive(Debug)]
pub struct PipeClosed;

impl Display for PipeClosed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("standard output is closed")
    }
}

impl std::error::Error for PipeClosed {}

/// Prints `text` as it is.
pub fn print(text: impl Display) -> Result<()> {
    send(io::stdout().lock(), |out| write!(out, "{text}"))
}

/// Prints `text`, without its colours unless a terminal wants them.
pub fn print_styled(text: impl Display) -> Result<()> {
    send(anstream::stdout().lock(), |out| write!(out, "{text}"))
}

/// Prints `value` as one line of JSON.
pub fn print_json(value: &impl serde::Serialize) -> Result<()> {
    send(io::stdout().lock(), |out| {
        serde_json::to_writer(&mut *out, value)?;
        writeln!(out)
    })
}

fn send<W: Write>(out: W, write: impl FnOnce(&mut BufWriter<W>) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(PipeClosed.into()),
        result => result.context("can't write to standard output"),
    }
}

/// A path that is known, before the work starts, to be writable and to be none of the inputs.
#[derive(Clone, Debug)]
pub struct OutputFile {
    path: PathBuf,
    inputs: Vec<PathBuf>,
}

impl OutputFile {
    pub fn prepare(path: &Path, inputs: &[&Path]) -> Result<Self> {
        let refusal = || message!(WORDS, "cant-write", path = path);
        ensure!(!path.is_dir(), "{}: {}", refusal(), WORDS.say("is-a-folder"));
        ensure!(!path.exists() || path.is_file(), "{}: {}", refusal(), WORDS.say("is-not-plain"));
        ensure!(!is_among(path, inputs), message!(WORDS, "is-an-input", path = path));
        let is_read_only = fs::metadata(path).is_ok_and(|old| old.permissions().readonly());
        ensure!(!is_read_only, "{}: {}", refusal(), WORDS.say("is-read-only"));
        let output =
            Self { path: path.to_owned(), inputs: inputs.iter().map(Into::into).collect() };
        match draft::probe(&output.target()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                bail!("{}: {}", refusal(), WORDS.say("has-no-folder"))
            }
            probed => probed.with_context(refusal).map(|()| output),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether both would write one file, which need not exist yet.
    pub fn is_same(&self, other: &Self) -> bool {
        let place = |path: PathBuf| {
            let folder = std::path::absolute(&path).ok()?.parent()?.canonicalize().ok()?;
            Some(folder.join(path.file_name()?))
        };
        place(self.target()) == place(other.target())
    }

    /// Writes a raster, and removes the side files that would make GIS tools show the old one's
    /// statistics, overviews or place.
    pub fn write_raster(
        &self,
        fill: impl FnOnce(&mut BufWriter<Draft>) -> Result<()>,
    ) -> Result<()> {
        let mut stale = stale_side_files(&self.target());
        if self.path.is_symlink() {
            stale.extend(stale_side_files(&self.path));
        }
        stale.retain(|side_file| !is_among(side_file, &self.inputs));
        self.write(fill)?;
        stale.iter().try_for_each(|side_file| {
            fs::remove_file(side_file).with_context(|| {
                format!("can't remove {}, which describes the old raster", side_file.display())
            })
        })
    }

    /// Has `fill` write the file, and replaces the old one only if that succeeds.
    pub fn write(&self, fill: impl FnOnce(&mut BufWriter<Draft>) -> Result<()>) -> Result<()> {
        draft::replace(&self.target(), fill)
            .with_context(|| message!(WORDS, "cant-write", path = &*self.path))
    }

    /// The file behind any link, so that the link survives.
    fn target(&self) -> PathBuf {
        fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone())
    }
}

/// Whether the file is one of the `inputs`, or standard input, under any name.
fn is_among(path: &Path, inputs: &[impl AsRef<Path>]) -> bool {
    same_file::Handle::from_path(path).is_ok_and(|existing| {
        // Opening a pipe could wait for ever.
        let plain = inputs.iter().filter(|it| it.as_ref().is_file());
        let named = plain.map(same_file::Handle::from_path);
        named.chain([same_file::Handle::stdin()]).flatten().any(|it| it == existing)
    })
}
