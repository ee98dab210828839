//! Signs that an answer may not be to the question that was meant.

use std::fmt::{self, Display};

/// Something that the map's owner should be told. It prints as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// What the lake's reader passed over.
    Lake(gridwave::text::Warning),

    // The options may not choose the cells that were meant.
    ManyValues(ValuesSeen),
    NoBarrier(ValuesSeen),
    NoSource(ValuesSeen),
    OnlySources(ValuesSeen),
    OnlySourcesAndBarriers(ValuesSeen),

    // A part of the file was not read.
    TrailingBytes {
        count: u64,
    },
    MoreFrames,
    MorePages,
    MoreBands {
        count: usize,
        is_colour: bool,
    },

    // The file is not read as a viewer shows it.
    ColourAsBrightness,
    AlphaIgnored,
    OrientationIgnored,
    ZeroIsNotBlack,
    ZeroIsWhite,
}

impl Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Lake(warning) => warning.fmt(f),
            Self::ManyValues(seen) => write!(
                f,
                "the map has many values ({seen}), so taking all but 0 as sources is a guess; \
                 choose with --source, as in --source 128.."
            ),
            Self::NoBarrier(seen) => {
                write!(f, "no cell has a value of --barrier (the map's include {seen})")
            }
            Self::NoSource(seen) => write!(
                f,
                "the map has no source but the points; choose the sources' values with --source{}",
                seen.aside()
            ),
            Self::OnlySources(seen) => write!(
                f,
                "the map has no gap: every cell is a source; choose the sources' values with \
                 --source{}",
                seen.aside()
            ),
            Self::OnlySourcesAndBarriers(seen) => write!(
                f,
                "the map has no gap, only sources and barriers, so nothing grows; choose other \
                 values with --source, or make nodata a gap with --barrier none{}",
                seen.aside()
            ),
            Self::TrailingBytes { count } => {
                write!(f, "{count} bytes follow the map's array, and are ignored")
            }
            Self::MoreFrames => f.write_str("the PNG is animated; only its first image is read"),
            Self::MorePages => f.write_str("the TIFF has several pages; only the first is read"),
            Self::MoreBands { count, is_colour } => write!(
                f,
                "the TIFF has {count} bands; only {} is read",
                if *is_colour { "the brightness of the first three" } else { "the first" }
            ),
            Self::ColourAsBrightness => f.write_str(
                "the TIFF is tagged as RGB, so a cell's value is its brightness; to read one band, \
                 take it out with `gdal_translate -b 1 IN OUT`",
            ),
            Self::AlphaIgnored => f.write_str(
                "the TIFF's alpha band is ignored: a transparent cell counts by its value",
            ),
            Self::OrientationIgnored => f.write_str(
                "the TIFF's Orientation is ignored: rows and columns count as stored, not as shown",
            ),
            Self::ZeroIsNotBlack => f.write_str(
                "the TIFF's palette does not show 0 as black, and all classes but 0 are sources \
                 whatever their colour; choose with --source",
            ),
            Self::ZeroIsWhite => f.write_str(
                "the TIFF stores white as 0, so its dark cells are the sources; for white, use \
                 --source 0",
            ),
        }
    }
}

/// Some of the values that a map's cells hold, barriers aside. It prints as a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValuesSeen {
    /// As a user would write them.
    pub values: Vec<String>,
    /// Whether there were so many that the search for more was given up.
    pub are_many: bool,
}

impl ValuesSeen {
    /// The list as the end of a sentence, which an empty list leaves as it is.
    fn aside(&self) -> String {
        if self.values.is_empty() { String::new() } else { format!(" (its values include {self})") }
    }
}

impl Display for ValuesSeen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.values.join(", "), if self.are_many { ", …" } else { "" })
    }
}
