//! What a TIFF's tags say of its first image, and of the images that follow it.

use std::fs::File;
use std::io::BufReader;

use tiff::TiffError;
use tiff::decoder::Decoder;
use tiff::tags::Tag;

use super::geo_tags;
use super::layout::Layout;
use crate::error::ReadError::{self, Corrupt, Unsupported};
use crate::geo::Georeference;
use crate::raster::Number;
use crate::raster::sample::{Patterns, SampleType};

/// Bits of the tag NewSubfileType.
const OVERVIEW: u32 = 1;
const MASK: u32 = 4;

pub struct Directory {
    pub layout: Layout,
    pub nodata: Patterns,
    pub georeference: Georeference,
    /// An image that is 0 where the map has no data.
    pub mask: Option<Layout>,
    pub has_more_pages: bool,
    /// Whether a palette shows the class 0 as anything but black.
    pub zero_has_colour: bool,
}

impl Directory {
    pub fn read(file: &File) -> Result<Self, ReadError> {
        let file_bytes = file.metadata()?.len();
        let mut decoder = Decoder::new(BufReader::new(file))?;
        let layout = Layout::read(&mut decoder, file_bytes)?;
        let nodata = match decoder.find_tag(Tag::GdalNodata)? {
            Some(text) => nodata(&text.into_string()?, layout.sample)?,
            None => Patterns::default(),
        };
        let georeference = geo_tags::read(&mut decoder)?;
        // All the reds, then the greens, then the blues.
        let palette = decoder.find_tag_unsigned_vec::<u16>(Tag::ColorMap)?.unwrap_or_default();
        let zero_has_colour = palette.iter().step_by((palette.len() / 3).max(1)).any(|&it| it != 0);

        let (mut mask, mut has_more_pages) = (None, false);
        while decoder.more_images() && !has_more_pages {
            decoder.next_image()?;
            let kind = decoder.find_tag_unsigned::<u32>(Tag::NewSubfileType)?.unwrap_or(0);
            has_more_pages = kind & (OVERVIEW | MASK) == 0;
            if kind == MASK {
                mask = Some(Layout::read(&mut decoder, file_bytes)?).filter(|mask| {
                    (mask.rows, mask.cols, mask.sample)
                        == (layout.rows, layout.cols, SampleType::U8)
                        && !mask.is_colour
                });
            }
        }
        Ok(Self { layout, nodata, georeference, mask, has_more_pages, zero_has_colour })
    }
}

/// The samples that GDAL's nodata text stands for.
fn nodata(text: &str, sample: SampleType) -> Result<Patterns, ReadError> {
    if text.trim().is_empty() || text.trim().parse().is_ok_and(f64::is_nan) {
        return Ok(sample.nans());
    }
    let fault = |_| Corrupt(format!("its nodata value {text:?} is not a number"));
    let number: Number = text.parse().map_err(fault)?;
    let exact = sample.between([number; 2]);
    // Many programs write the extreme float with too few digits to read back as itself.
    let extreme = f64::from(f32::MAX).copysign(number.real);
    let is_extreme = sample == SampleType::F32 && (number.real / extreme - 1.0).abs() < 1e-5;
    Ok(if is_extreme { exact.with(&sample.between([extreme.into(); 2])) } else { exact })
}

impl From<TiffError> for ReadError {
    fn from(error: TiffError) -> Self {
        match error {
            TiffError::IoError(error) => error.into(),
            TiffError::UnsupportedError(feature) => {
                Unsupported(format!("the TIFF is not supported: {feature}"))
            }
            TiffError::FormatError(cause) => {
                Corrupt(format!("the TIFF's tags are corrupt: {cause}"))
            }
            cause => Corrupt(format!("the TIFF's tags are corrupt or too large: {cause}")),
        }
    }
}
