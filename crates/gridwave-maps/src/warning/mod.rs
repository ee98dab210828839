//! Signs that an answer may not be to the question that was meant.

use std::fmt::{self, Display};

use gridwave_base::text::counted;

mod patches;
mod points;
mod seen;

pub use patches::PatchesDoubt;
pub use points::PointsDoubt;
pub use seen::ValuesSeen;

/// Something that the map's owner should be told. It prints as one line.
#[derive(Clone, Debug, PartialEq)]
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
    MoreSlices,
    MoreBands {
        count: usize,
        is_colour: bool,
    },

    SideFileIgnored {
        file: String,
        cause: String,
    },

    // The file says something that may not be what its maker meant.
    /// `count` cells are marked as missing by `kind`, which GDAL does not heed here.
    MaskOverruled {
        kind: MaskKind,
        by: Option<MaskKind>,
        count: usize,
    },
    NodataIsNoNumber {
        text: String,
        read_as: String,
    },
    MissingValueIgnored(f64),
    AxesAreSwapped,
    /// The factor and the offset, which were not applied.
    Scaled([f64; 2]),
    NoScale,

    /// No cause for doubt, but another program had a hand in the answer.
    ThroughGdal {
        why: String,
    },
    GdalSays(String),

    // A day is no one distance.
    /// A cell's width and height, in the map's units.
    CellsAreNotSquare([f64; 2]),
    MapIsInDegrees,

    Points {
        file: String,
        doubt: PointsDoubt,
    },
    CoordinatesLookLikeDegrees,

    Patches(PatchesDoubt),
    /// Of a study's inputs: something that was decided for their owner, and something that looks wrong.
    Decided(String),
    Doubted(String),

    // The file is not read as a viewer shows it.
    ColourAsBrightness,
    OrientationIgnored,
    ZeroIsNotBlack,
    ZeroIsWhite,
}

const SEE_PATCHES: &str = "for distances in metres, use `gridwave patches`";

impl Warning {
    /// Whether it only informs, and casts no doubt on the answer.
    pub fn is_note(&self) -> bool {
        match self {
            Self::Patches(doubt) => doubt.is_note(),
            _ => matches!(self, Self::ThroughGdal { .. } | Self::Decided(_)),
        }
    }
}

impl From<PatchesDoubt> for Warning {
    fn from(doubt: PatchesDoubt) -> Self {
        Self::Patches(doubt)
    }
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
                "the map has {count} bands; only {} is read. Choose one with --band",
                if *is_colour { "the brightness of the first three" } else { "the first" }
            ),
            Self::ColourAsBrightness => f.write_str(
                "the map is tagged as RGB, so a cell's value is its brightness; to read one band, \
                 choose it with --band",
            ),
            Self::MoreSlices => {
                f.write_str("the TIFF is a stack with other slices; only the first is read")
            }
            Self::SideFileIgnored { file, cause } => write!(f, "{file} is ignored: {cause}"),
            Self::MaskOverruled { kind, by, count } => {
                let cells = counted(*count, "cell");
                write!(f, "the map's {kind} would make nodata of {cells} more, but, as in GDAL, ")?;
                match by {
                    Some(by) => write!(f, "only its {by} counts"),
                    None => {
                        f.write_str("alpha counts only as the last of 2 or 4 bands of 8 or 16 bits")
                    }
                }
            }
            Self::NodataIsNoNumber { text, read_as } => {
                write!(
                    f,
                    "the nodata value {text:?} is no plain number; as in GDAL, it is {read_as}"
                )
            }
            Self::MissingValueIgnored(value) => write!(
                f,
                "the map also names {value} as its missing_value, but, as in GDAL, only its \
                 _FillValue is nodata; to keep those cells out, list {value} in --barrier"
            ),
            Self::AxesAreSwapped => f.write_str(
                "the map is stored with its latitudes across, or its northings, so, as in GDAL, x \
                 and y are swapped; to put that right, transpose it, as xarray and ncpdq can",
            ),
            Self::Scaled([factor, offset]) => write!(
                f,
                "the map has a scale of {factor} and an offset of {offset}, but its values are \
                 taken as stored; to apply them first, add --unscale"
            ),
            Self::NoScale => f.write_str("the map has no scale or offset for --unscale to apply"),
            Self::ThroughGdal { why } => {
                write!(f, "the map was read by GDAL's gdal_translate, as {why}")
            }
            Self::GdalSays(message) => write!(f, "GDAL says: {message}"),
            Self::CellsAreNotSquare([width, height]) => write!(
                f,
                "days count cells, and these are not square (their sides are {} and {}), so a \
                 longer gap may close before a shorter one; {SEE_PATCHES}",
                *width as f32, *height as f32
            ),
            Self::MapIsInDegrees => write!(
                f,
                "days count cells, and this map is in degrees, so its cells narrow towards the \
                 poles; {SEE_PATCHES}"
            ),
            Self::Patches(doubt) => doubt.fmt(f),
            Self::Decided(words) | Self::Doubted(words) => f.write_str(words),
            Self::Points { file, doubt } => write!(f, "{file}{doubt}"),
            Self::CoordinatesLookLikeDegrees => f.write_str(
                "the points look like longitudes and latitudes, but the map is projected, so they \
                 are taken as x and y in its own units; give a longitude and a latitude with \
                 --at-lon-lat, or under the headings `lon` and `lat`",
            ),
            Self::OrientationIgnored => f.write_str(
                "the TIFF's Orientation is ignored: rows and columns count as stored, not as shown",
            ),
            Self::ZeroIsNotBlack => f.write_str(
                "the map's palette does not show 0 as black, and all classes but 0 are sources \
                 whatever their colour; choose with --source",
            ),
            Self::ZeroIsWhite => f.write_str(
                "the TIFF stores white as 0, so its dark cells are the sources; for white, use \
                 --source 0",
            ),
        }
    }
}

/// A way for a file to say that a cell has no data, in the order in which GDAL prefers them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MaskKind {
    Band,
    NodataValues,
    Nodata,
    Alpha,
}

impl Display for MaskKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Band => "mask",
            Self::NodataValues => "transparent colour",
            Self::Nodata => "nodata value",
            Self::Alpha => "alpha band",
        })
    }
}
