//! Where the bytes of a map or of points come from: a file, or a stream that can be read only once.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use gridwave_base::text::printable;

/// An open file or stream, with the name by which messages call it.
pub struct Input<'a> {
    pub(crate) name: String,
    /// Only for a plain file.
    pub(crate) path: Option<PathBuf>,
    pub(crate) body: Body<'a>,
}

pub(crate) enum Body<'a> {
    File(File),
    Stream(Box<dyn Read + 'a>),
}

impl<'a> Input<'a> {
    /// Opens a file, or a named pipe.
    ///
    /// # Errors
    /// The system's own, for the caller to word as it does for its other files.
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        let path = path.as_ref();
        if path.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let file = File::open(path)?;
        Ok(match path.is_file() {
            true => Self { name: shown(path), path: Some(path.into()), body: Body::File(file) },
            false => Self::stream(file, &path.to_string_lossy()),
        })
    }

    /// Standard input, or bytes in memory.
    pub fn stream(reader: impl Read + 'a, name: &str) -> Self {
        Self { name: printable(name), path: None, body: Body::Stream(Box::new(reader)) }
    }
}

/// A path as messages show it.
pub(crate) fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

impl Body<'_> {
    /// The whole input, of which `head` has been read, as a file that is at its start. A stream is
    /// copied to a temporary one, for the readers that seek or check lengths.
    pub(crate) fn into_file(self, head: &[u8]) -> io::Result<File> {
        let mut file = match self {
            Self::File(file) => file,
            Self::Stream(mut rest) => spool(head, &mut rest).map_err(|error| {
                io::Error::other(format!("can't copy the pipe to a temporary file: {error}"))
            })?,
        };
        file.rewind()?;
        Ok(file)
    }
}

fn spool(head: &[u8], rest: &mut dyn Read) -> io::Result<File> {
    let mut copy = tempfile::tempfile()?;
    copy.write_all(head)?;
    io::copy(rest, &mut copy)?;
    Ok(copy)
}

impl Read for Body<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::File(file) => file.read(out),
            Self::Stream(stream) => stream.read(out),
        }
    }
}
