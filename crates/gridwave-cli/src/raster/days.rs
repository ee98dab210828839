//! The file of `--days-out`.

use std::path::Path;

use anyhow::{Result, bail};
use gridwave::connect::Days;
use zerocopy::IntoBytes;

use super::{Georeference, npy, tiff};
use crate::output::OutputFile;

/// Where the days will go, and in the format that the name asks for.
pub struct DaysFile {
    file: OutputFile,
    is_tiff: bool,
}

/// Every cell's day, in reading order and in this machine's byte order.
pub struct Samples<'a> {
    pub rows: usize,
    pub cols: usize,
    pub bytes: &'a [u8],
    /// The bytes of one sample.
    pub width: usize,
    pub are_floats: bool,
    /// The value that stands for never, in decimal.
    pub never: String,
}

impl DaysFile {
    pub fn prepare(path: &Path, inputs: &[&Path]) -> Result<Self> {
        let is_tiff = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("npy") => false,
            Some("tif" | "tiff") => true,
            _ => bail!("can't write days to {}: end its name in .npy or .tif", path.display()),
        };
        Ok(Self { file: OutputFile::prepare(path, inputs)?, is_tiff })
    }

    pub fn write(&self, days: &Days, [rows, cols]: [usize; 2], place: &Georeference) -> Result<()> {
        let (bytes, width, never) = match days {
            Days::U16(days) => (days.as_bytes(), 2, u16::MAX.to_string()),
            Days::U32(days) => (days.as_bytes(), 4, u32::MAX.to_string()),
            Days::F32(days) => (days.as_bytes(), 4, format!("{:e}", f64::from(f32::MAX))),
            _ => unreachable!("the three metrics give no other type"),
        };
        let are_floats = matches!(days, Days::F32(_));
        let days = Samples { rows, cols, bytes, width, are_floats, never };
        self.file.write(|out| match self.is_tiff {
            true => tiff::write(out, &days, place),
            false => npy::write(out, &days),
        })
    }
}
