//! Telling a map's format by its first bytes, whatever its name.

use anyhow::{Result, bail, ensure};

const SUPPORTED: &str = "a map is a PNG, a NumPy .npy, a GeoTIFF, a Moving AI .map or a lake";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Png,
    Npy,
    Tiff,
    MovingAi,
    Lake,
}

impl Format {
    /// How much of a file [`Self::of`] wants to see.
    pub const HEAD_BYTES: u64 = 512;

    pub fn of(head: &[u8]) -> Result<Self> {
        ensure!(!head.is_empty(), "it is empty");
        let unsupported = match head {
            [0x89, b'P', b'N', b'G', ..] => return Ok(Self::Png),
            [0x93, b'N', b'U', b'M', ..] => return Ok(Self::Npy),
            [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => return Ok(Self::Tiff),
            [0xff, 0xd8, 0xff, ..] => "a JPEG image",
            [b'G', b'I', b'F', b'8', ..] => "a GIF image",
            [b'B', b'M', _, _, _, _, 0, 0, ..] => "a BMP image",
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "a WebP image",
            [b'P', b'1'..=b'7', b'\n' | b'\r' | b' ', ..] => "a Netpbm image",
            [b'P', b'K', 3, 4, ..] => "a ZIP archive, such as a .npz, which must be unpacked first",
            [0x1f, 0x8b, ..] => "a gzip file, which must be unpacked first",
            [0x89, b'H', b'D', b'F', ..] | [b'C', b'D', b'F', 1..=5, ..] => "HDF5 or NetCDF",
            _ => return Self::of_text(head),
        };
        bail!("it is {unsupported}; {SUPPORTED}")
    }

    fn of_text(head: &[u8]) -> Result<Self> {
        let text = encoding_rs::UTF_8.decode(head).0.to_ascii_lowercase();
        let is_lake_row = |line: &str| !line.is_empty() && line.chars().all(|c| ".xl".contains(c));
        match text.split_whitespace().next().unwrap_or_default() {
            "type" | "height" | "width" => Ok(Self::MovingAi),
            "ncols" | "nrows" => bail!("it is an Esri ASCII grid; {SUPPORTED}"),
            word if word.parse::<u64>().is_ok() => Ok(Self::Lake),
            // The lake's own reader knows best what is wrong with the lines above its rows.
            _ if text.lines().map(str::trim).any(is_lake_row) => Ok(Self::Lake),
            _ => bail!("its format is unknown; {SUPPORTED}"),
        }
    }
}
