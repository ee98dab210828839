//! The formats in which a grid of numbers is written. A file's name tells which.

use std::io::{self, Seek, Write};
use std::path::Path;

use super::band::Band;
use super::{npy, tiff};
use crate::geo::Georeference;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputFormat {
    Npy,
    GeoTiff,
}

impl OutputFormat {
    /// `None` unless the name ends in `.npy`, `.tif` or `.tiff`, in any case.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "npy" => Some(Self::Npy),
            "tif" | "tiff" => Some(Self::GeoTiff),
            _ => None,
        }
    }

    pub fn write(
        self,
        out: impl Write + Seek + Send,
        band: &Band,
        georeference: &Georeference,
    ) -> io::Result<()> {
        match self {
            Self::Npy => npy::write(out, band),
            Self::GeoTiff => tiff::write(out, band, georeference),
        }
    }
}
