//! Telling a map's format by its first bytes, whatever its name.

use gridwave_base::text::{Origin, decode};

/// How much of a file [`Signature::of`] wants to see.
pub const HEAD_BYTES: u64 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signature {
    Png,
    Npy,
    Tiff,
    MovingAi,
    /// An archive, with what a message calls it.
    Packed(&'static str),
    /// A format that is left to GDAL, with what a message calls it.
    Foreign(&'static str),
}

impl Signature {
    pub const VRT: Self = Self::Foreign("a VRT");

    /// `None` for all else, such as a lake, which may start in any way.
    pub fn of(head: &[u8]) -> Option<Self> {
        Some(Self::Foreign(match head {
            [0x89, b'P', b'N', b'G', ..] => return Some(Self::Png),
            [0x93, b'N', b'U', b'M', ..] => return Some(Self::Npy),
            [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => return Some(Self::Tiff),
            [0xff, 0xd8, 0xff, ..] => "a JPEG image",
            [b'G', b'I', b'F', b'8', ..] => "a GIF image",
            [b'B', b'M', _, _, _, _, 0, 0, ..] => "a BMP image",
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "a WebP image",
            [b'P', b'1'..=b'7', b'\n' | b'\r' | b' ', ..] => "a Netpbm image",
            [b'P', b'K', 3, 4, ..] => return Some(Self::Packed("a ZIP archive, such as a .npz")),
            [0x1f, 0x8b, ..] => return Some(Self::Packed("a gzip file")),
            [0x89, b'H', b'D', b'F', ..] | [b'C', b'D', b'F', 1..=5, ..] => "HDF5 or NetCDF",
            _ if head.starts_with(b"EHFA_HEADER_TAG") => "an ERDAS image",
            _ if head.starts_with(b"SQLite format 3\0") => "a GeoPackage or another database",
            _ if head.starts_with(b"\0\0\0\x0cjP") => "a JPEG 2000 image",
            _ => return Self::of_text(&decode(head, Origin::Anywhere).text),
        }))
    }

    fn of_text(head: &str) -> Option<Self> {
        match head.split_whitespace().next()?.to_ascii_lowercase().as_str() {
            "type" | "height" | "width" => Some(Self::MovingAi),
            "ncols" | "nrows" => Some(Self::Foreign("an Esri ASCII grid")),
            _ if head.contains("<VRTDataset") => Some(Self::VRT),
            _ => None,
        }
    }
}
