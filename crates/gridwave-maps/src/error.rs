//! Why a file or a point is refused. Each error prints whole, with its cause and its cure.

use std::{fmt, io};

use gridwave::ParseError;

use crate::warning::ValuesSeen;

pub(crate) const FORMATS: &str = "a map is a PNG, a NumPy .npy, a GeoTIFF, a Moving AI .map, a lake, or a raster that GDAL reads";

/// A `file` is the name of an [`Input`](crate::Input).
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("can't read {file}: {cause}")]
    Read { file: String, cause: ReadError },

    /// What the lake's reader refused. The caller can show the excerpt, as for any other lake.
    #[error("{error}{}", other_formats.map_or(String::new(), |note| format!("; {note}")))]
    Lake { error: ParseError, other_formats: Option<OtherFormats> },

    #[error(
        "--source, --barrier, --band and --unscale choose cells by value, but {file} is text, whose \
         characters already say what each cell is"
    )]
    TextHasNoValues { file: String },

    #[error("{file} is not CSV text; save it as CSV in UTF-8")]
    NotCsv { file: String },

    #[error("{file} has no points; each needs a line, as in `Athens,722,687`")]
    NoPoints { file: String },

    #[error(
        "{file} has more than {} points, which is the limit",
        gridwave::connect::Map::MAX_POINTS
    )]
    TooManyPoints { file: String },

    #[error("{file} has no header with {wanted}, which --position names")]
    NoSuchPosition { file: String, wanted: String },

    /// A line of a points file that is no point, or that could be misread.
    #[error("{0}")]
    BadLine(String),

    /// `point` is its name and its place, in words.
    #[error("{point} {cause}")]
    Point { point: String, cause: PointError },

    /// The metric allows no barriers, and other options would leave the map without any.
    #[error("{cause}, or {}", match are_all_chosen {
        true => "leave out --barrier",
        false => "make every barrier a gap with --barrier none",
    })]
    HasBarriers { cause: gridwave::Error, are_all_chosen: bool },

    #[error(
        "{file} is a vector layer, but a raster is needed here. Give reserves with --reserves and \
         roads with --obstacles, or make a raster of it with `gdal_rasterize -a FIELD -tr 30 30 IN OUT.tif`"
    )]
    NotRaster { file: String },

    /// Inputs of a study that are unsound, or that don't fit together.
    #[error("{0}")]
    Unfit(String),

    #[error(transparent)]
    Patches(#[from] PatchesError),

    #[error(transparent)]
    System(#[from] SystemError),

    #[error(transparent)]
    Map(#[from] gridwave::Error),

    /// Another error, on a line of a points file.
    #[error("{file}, line {line}: {error}")]
    OnLine { file: String, line: usize, error: Box<Error> },

    /// Another error, and something else that may cure it.
    #[error("{error}\n  = help: {advice}")]
    Advised { error: Box<Error>, advice: String },
}

impl Error {
    pub(crate) fn advised(self, advice: Option<String>) -> Self {
        match advice {
            Some(advice) => Self::Advised { error: Box::new(self), advice },
            None => self,
        }
    }

    /// Whether the cause is a want of memory, and not the input.
    pub fn is_out_of_memory(&self) -> bool {
        match self {
            Self::Read { cause, .. } => cause.is_out_of_memory(),
            Self::Lake { error, .. } => error.kind() == gridwave::text::ErrorKind::OutOfMemory,
            Self::Map(error) => matches!(error, gridwave::Error::OutOfMemory { .. }),
            _ => false,
        }
    }
}

/// The list of formats, for text with a fault that could also be found in a file that is no lake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OtherFormats;

impl fmt::Display for OtherFormats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "if it is no lake, {}", ReadError::UnknownFormat)
    }
}

/// What is wrong with a file as a whole.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(io::Error),

    #[error("its format is unknown; {FORMATS}")]
    UnknownFormat,

    /// It may be sound, but it has a format or a feature that is not read here.
    #[error("{0}")]
    Unsupported(String),

    /// It is sound, but of a rare kind that is left to GDAL.
    #[error("{0}")]
    Irregular(String),

    #[error(transparent)]
    Gdal(#[from] GdalError),

    /// It had to go through GDAL, for the reason `why`, and could not.
    #[error("{why}; {cause}")]
    BeyondUs { why: String, cause: GdalError },

    #[error("--band asks for band {band}, but it has {}", gridwave_base::text::counted(*count, "band"))]
    NoSuchBand { band: usize, count: usize },

    #[error("in its side file {file}, {cause}")]
    SideFile { file: String, cause: Box<ReadError> },

    /// It breaks the rules of its format, or it is cut short.
    #[error("{0}")]
    Corrupt(String),

    #[error("{0}")]
    TooLarge(String),

    #[error(transparent)]
    Grid(#[from] gridwave::Error),
}

impl ReadError {
    pub(crate) fn truncated() -> Self {
        Self::Corrupt("the file is truncated: it ends before the map does".to_owned())
    }

    pub(crate) fn complex() -> Self {
        Self::Unsupported("it holds complex numbers, which have no order to choose by".to_owned())
    }

    pub fn is_out_of_memory(&self) -> bool {
        match self {
            Self::SideFile { cause, .. } => cause.is_out_of_memory(),
            Self::Io(error) => error.kind() == io::ErrorKind::OutOfMemory,
            error => matches!(error, Self::Grid(gridwave::Error::OutOfMemory { .. })),
        }
    }

    pub(crate) fn in_file(self, file: &str) -> Error {
        match self {
            // The file is not to blame for the work that would follow.
            Self::Grid(error @ gridwave::Error::OutOfMemory { foreseen: Some(_), .. }) => {
                error.into()
            }
            cause => Error::Read { file: file.to_owned(), cause },
        }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::truncated(),
            _ => Self::Io(error),
        }
    }
}

/// Why GDAL gave no map.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum GdalError {
    #[error(
        "reading it needs GDAL's `gdal_translate` on the PATH. Get it with `apt install gdal-bin`, \
         `brew install gdal` or `conda install -c conda-forge gdal`; QGIS comes with it too"
    )]
    Missing,

    #[error("reading it needs GDAL, which can't take it from a pipe; give it as a file")]
    Piped,

    #[error(
        "it holds several maps. List them with `gdalinfo FILE`, and take one out with \
         `gdal_translate NETCDF:FILE:NAME map.tif` or the like"
    )]
    SeveralMaps,

    #[error("GDAL does not know its format")]
    UnknownFormat,

    #[error("GDAL can't read it: {0}")]
    Failed(String),
}

/// Why a map has no network of patches.
#[derive(Debug, thiserror::Error)]
pub enum PatchesError {
    #[error(
        "the map has no source cell, and so no patch; choose the habitat's values with --source{}",
        .0.as_ref().map(ValuesSeen::aside).unwrap_or_default()
    )]
    NoSource(Option<ValuesSeen>),

    #[error("every patch is smaller than the --min-area of {0}")]
    AllTooSmall(String),

    /// A distance or an area, as it was written.
    #[error(
        "{0} can't be measured on a map with no coordinates; give the size of its cells in metres \
         with --cell-size, or leave out the unit to count cells"
    )]
    NoMetres(String),

    #[error("the groups within {} can't be known, since --max-link leaves out links past {}", .0[0], .0[1])]
    PastMaxLink([String; 2]),

    #[error(
        "no cell of the map lies on the globe, so its coordinate system or the unit of its false \
         easting must be wrong; give it its true system with `gdal_translate -a_srs SYSTEM IN OUT`, or keep its own metres with --projected-metres"
    )]
    OffTheGlobe,

    #[error(
        "the map's planet is too far from a sphere for us to measure on it; give the size of its \
         cells with --cell-size"
    )]
    NoSphere,

    #[error(
        "the map gives its planet a radius of {0} m, which looks like the Earth's in another unit; \
         give it its true system with `gdal_translate -a_srs SYSTEM IN OUT`"
    )]
    NoRadius(f64),

    #[error(
        "the map goes round the globe from its top to its bottom; put north at the top with \
         `gdalwarp IN OUT`, or transpose it"
    )]
    TurnedGlobe,

    #[error(
        "the map says that it is in degrees, but its y goes past the poles; give it its true system \
         with `gdal_translate -a_srs SYSTEM IN OUT`, or give the size of its cells with --cell-size"
    )]
    NotDegrees,
}

/// Why a map's coordinates tell nothing of the ground. Each holds a unit or a system, in words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SystemError {
    #[error("the unit of the map's coordinates, {0}, is unknown; {GIVE_CELL_SIZE}")]
    UnknownUnit(String),

    #[error(
        "the map's coordinate system ({0}) is not understood, and so its unit is unknown; \
         {GIVE_CELL_SIZE}. GDAL, if it is on the PATH, is asked about rare codes"
    )]
    NoUnit(String),

    #[error(
        "the units of the map's axes contradict each other, or its coordinate system; {GIVE_CELL_SIZE}"
    )]
    UnitsDisagree,

    #[error(
        "the map's projection ({0}) can't be inverted, so its metres may not be those of the ground; \
         to keep them all the same, add --projected-metres. {ASKS_GDAL}"
    )]
    NoInverse(String),

    #[error(
        "longitudes and latitudes can't be brought into the map's coordinate system ({0}); give x \
         and y in the map's own coordinates. {ASKS_GDAL}"
    )]
    NoWayIn(String),

    #[error(
        "the coordinate system ({0}) can't be brought into longitudes and latitudes. {ASKS_GDAL}"
    )]
    NoWayOut(String),
}

const GIVE_CELL_SIZE: &str = "give the size of its cells in metres with --cell-size";
const ASKS_GDAL: &str = "Rare projections and old datums need GDAL's `gdaltransform` on the PATH";

/// Why a point has no cell. It prints as the rest of a sentence about the point.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PointError {
    /// The point is on the map if it `fits_as_xy`, or if it `fits_swapped`.
    #[error(
        "is off the map, which has {rows} rows and {cols} columns, counted from 0{}",
        match (fits_as_xy, fits_swapped) {
            (true, _) => "; give map coordinates with --at-xy, or under the headings `x` and `y`",
            (_, true) => "; it would fit if swapped, and the row comes first here",
            _ => "",
        }
    )]
    CellOffMap { rows: usize, cols: usize, fits_as_xy: bool, fits_swapped: bool },

    #[error(
        "is off the map, whose corners are {} and {}{}",
        corners[0],
        corners[1],
        match (fits_swapped, fits_as_lon_lat) {
            (true, _) => "; x, or the longitude, comes first",
            (_, true) => "; give a longitude and a latitude with --at-lon-lat, or under the headings `lon` and `lat`",
            _ => "",
        }
    )]
    XyOffMap { corners: [String; 2], fits_swapped: bool, fits_as_lon_lat: bool },

    #[error(
        "is no longitude and latitude; give the map's own coordinates with --at-xy, or under the \
         headings `x` and `y`"
    )]
    NotDegrees,

    #[error(
        "is a longitude and a latitude, but the map does not say where on the globe it lies; give x \
         and y in its own coordinates, or give it a system with `gdal_translate -a_srs SYSTEM IN OUT`"
    )]
    NoSystem,

    #[error("has no cell: {0}")]
    System(SystemError),

    #[error(
        "is in map coordinates, but the map is not georeferenced; give its row and column, with \
         --at or under the headings `row` and `col`"
    )]
    NotGeoreferenced,

    #[error(
        "is in map coordinates, but the map has only control points; give it a grid of coordinates \
         with `gdalwarp IN OUT`, or give the point's row and column"
    )]
    OnlyControlPoints,

    #[error("is on a barrier, which never opens")]
    OnBarrier,

    #[error(
        "is on a barrier, which never opens: its cell is nodata. To make nodata a gap, add \
         --barrier none"
    )]
    OnNodata,
}
