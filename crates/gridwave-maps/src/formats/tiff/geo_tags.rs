//! The tags by which a GeoTIFF says where it lies.

use std::io::{Read, Seek};

use tiff::TiffResult;
use tiff::decoder::Decoder;
use tiff::tags::{ByteOrder, Tag, Type, ValueBuffer};

use crate::geo::{Georeference, Transform};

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

pub fn read(decoder: &mut Decoder<impl Read + Seek>) -> TiffResult<Georeference> {
    let mut tags = Vec::new();
    for tag in GEO_TAGS {
        let mut value = ValueBuffer::empty(Type::BYTE);
        if decoder.image_ifd().find_tag_buf(tag, &mut value)?.is_some() {
            value.set_byte_order(ByteOrder::native());
            tags.push((tag, value));
        }
    }

    let keys = decoder.find_tag_unsigned_vec::<u16>(Tag::GeoKeyDirectoryTag)?.unwrap_or_default();
    let says = |[key, value]: [u16; 2]| keys.chunks(4).skip(1).any(|it| it == [key, 0, 1, value]);
    let mut doubles = |tag| match decoder.find_tag(tag)? {
        Some(value) => value.into_f64_vec(),
        None => Ok(Vec::new()),
    };
    let transform = transform(
        &doubles(Tag::ModelPixelScaleTag)?,
        &doubles(Tag::ModelTiepointTag)?,
        &doubles(Tag::ModelTransformationTag)?,
    );
    // Such tags place the first cell's centre, not its corner.
    let shift = if says(PIXEL_IS_POINT) { -0.5 } else { 0.0 };
    let transform = transform.and_then(|it| it.shifted(shift, shift));
    Ok(Georeference { tags, transform, is_projected: says(MODEL_IS_PROJECTED) })
}

fn transform(scale: &[f64], tiepoint: &[f64], matrix: &[f64]) -> Option<Transform> {
    match (scale, tiepoint, matrix) {
        (&[width, height, ..], &[col, row, _, x, y, ..], _) => {
            // As in GDAL, north is up whatever the scale's sign.
            Transform::new([x, y], [width, 0.0], [0.0, -height.abs()])?.shifted(-row, -col)
        }
        (_, _, &[across_x, down_x, _, x, across_y, down_y, _, y, ..]) => {
            Transform::new([x, y], [across_x, across_y], [down_x, down_y])
        }
        _ => None,
    }
}
