//! Where a GeoTIFF lies on the Earth.

use std::io::{Read, Seek};

use gridwave::Pos;
use tiff::TiffResult;
use tiff::decoder::Decoder;
use tiff::tags::{ByteOrder, Tag, Type, ValueBuffer};

const GEO_TAGS: [Tag; 6] = [
    Tag::ModelPixelScaleTag,
    Tag::ModelTiepointTag,
    Tag::ModelTransformationTag,
    Tag::GeoKeyDirectoryTag,
    Tag::GeoDoubleParamsTag,
    Tag::GeoAsciiParamsTag,
];
/// Geo keys, each with the value that matters here.
const MODEL_IS_PROJECTED: [u16; 2] = [1024, 1];
const PIXEL_IS_POINT: [u16; 2] = [1025, 2];

/// The default is that of a map that does not say where it lies.
#[derive(Default)]
pub struct Georeference {
    /// The file's own tags, to be written back as they are.
    pub(super) tags: Vec<(Tag, ValueBuffer)>,
    pub transform: Option<Transform>,
    /// Whether the coordinates are a projection's, and so no longitudes and latitudes.
    pub is_projected: bool,
}

impl Georeference {
    pub(super) fn read(decoder: &mut Decoder<impl Read + Seek>) -> TiffResult<Self> {
        let mut tags = Vec::new();
        for tag in GEO_TAGS {
            let mut value = ValueBuffer::empty(Type::BYTE);
            if decoder.image_ifd().find_tag_buf(tag, &mut value)?.is_some() {
                value.set_byte_order(ByteOrder::native());
                tags.push((tag, value));
            }
        }

        let keys =
            decoder.find_tag_unsigned_vec::<u16>(Tag::GeoKeyDirectoryTag)?.unwrap_or_default();
        let says =
            |[key, value]: [u16; 2]| keys.chunks(4).skip(1).any(|it| it == [key, 0, 1, value]);
        let mut doubles = |tag| match decoder.find_tag(tag)? {
            Some(value) => value.into_f64_vec(),
            None => Ok(Vec::new()),
        };
        let transform = Transform::from_tags(
            &doubles(Tag::ModelPixelScaleTag)?,
            &doubles(Tag::ModelTiepointTag)?,
            &doubles(Tag::ModelTransformationTag)?,
        );
        // Such tags place the first cell's centre, not its corner.
        let shift = if says(PIXEL_IS_POINT) { -0.5 } else { 0.0 };
        let transform = transform.map(|it| Transform { corner: it.xy(shift, shift), ..it });
        Ok(Self { tags, transform, is_projected: says(MODEL_IS_PROJECTED) })
    }
}

/// Between cells and map coordinates. Each field is an x and a y.
#[derive(Clone, Copy, Debug)]
pub struct Transform {
    /// The outer corner of the first cell.
    corner: [f64; 2],
    /// The step to the next column, and that to the next row.
    across: [f64; 2],
    down: [f64; 2],
}

impl Transform {
    fn from_tags(scale: &[f64], tiepoint: &[f64], matrix: &[f64]) -> Option<Self> {
        let transform = match (scale, tiepoint, matrix) {
            (&[width, height, ..], &[col, row, _, x, y, ..], _) => {
                // As in GDAL, north is up whatever the scale's sign.
                let tied =
                    Self { corner: [x, y], across: [width, 0.0], down: [0.0, -height.abs()] };
                Self { corner: tied.xy(-row, -col), ..tied }
            }
            (_, _, &[across_x, down_x, _, x, across_y, down_y, _, y, ..]) => {
                Self { corner: [x, y], across: [across_x, across_y], down: [down_x, down_y] }
            }
            _ => return None,
        };
        let is_sound =
            transform.area().is_normal() && transform.corner.iter().all(|it| it.is_finite());
        is_sound.then_some(transform)
    }

    /// The coordinates of the place that is `row` cells down and `col` across from the corner.
    pub fn xy(&self, row: f64, col: f64) -> [f64; 2] {
        [0, 1].map(|axis| self.corner[axis] + col * self.across[axis] + row * self.down[axis])
    }

    pub fn centre(&self, pos: Pos) -> [f64; 2] {
        self.xy(pos.row as f64 + 0.5, pos.col as f64 + 0.5)
    }

    /// The cell that holds `[x, y]`; `None` above or left of the map.
    pub fn cell(&self, [x, y]: [f64; 2]) -> Option<Pos> {
        let (x, y) = (x - self.corner[0], y - self.corner[1]);
        let row = (y * self.across[0] - x * self.across[1]) / self.area();
        let col = (x * self.down[1] - y * self.down[0]) / self.area();
        // A place on an edge belongs to the cell after it, even if rounding left it just short.
        let [row, col] = [row, col].map(|cells| cells + 1e-8);
        (row >= 0.0 && col >= 0.0).then(|| Pos::new(row as usize, col as usize))
    }

    /// Coordinates as `--at-xy` takes them, exact to a hundredth of a cell.
    pub fn show(&self, xy: [f64; 2]) -> String {
        let side = |[x, y]: [f64; 2]| x.hypot(y);
        let decimals = (2.0 - side(self.across).min(side(self.down)).log10()).ceil().max(0.0);
        let scale = 10f64.powf(decimals);
        // Adding 0 turns -0 into 0.
        let [x, y] = xy.map(|value| (value * scale).round() / scale + 0.0);
        format!("{x},{y}")
    }

    /// A cell's signed area.
    fn area(&self) -> f64 {
        self.across[0] * self.down[1] - self.across[1] * self.down[0]
    }
}
