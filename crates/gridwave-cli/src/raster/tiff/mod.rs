//! GeoTIFF and plain TIFF.
//!
//! The `tiff` crate reads the tags. Strips and tiles are decoded here, a few rows at a time, since
//! one strip may be the whole map, and since a cell's value is the number that is stored, as in
//! GDAL: a palette's index, not its colour.

mod bands;
mod codec;
mod layout;
mod rows;
mod write;

use std::fs::File;
use std::io::BufReader;

use anyhow::{Context, Result, anyhow};
use gridwave::Pos;
use tiff::TiffError;
use tiff::tags::Tag;

use self::bands::Bands;
use self::layout::Layout;
pub use self::write::write;
use super::sample::{Patterns, SampleType};
use super::sorter::Sorter;
use super::values::Number;
use super::{Choice, Georeference, Raster, read_error};

type Decoder<'a> = tiff::decoder::Decoder<BufReader<&'a File>>;

/// Bits of the tag NewSubfileType.
const OVERVIEW: u32 = 1;
const MASK: u32 = 4;

pub fn read(file: &File, choice: &Choice) -> Result<Raster> {
    let directory = Directory::read(file).map_err(explain)?;
    let Directory { layout, nodata, georeference, mask, has_more_pages, zero_has_colour } =
        directory;
    // A colour's nodata is a stored value, which the sorter never sees.
    let choice = &choice.spelling_out(layout.sample, &nodata);
    let mut bands = Bands::new(&layout, nodata);
    let size = [layout.rows as u64, layout.cols as u64];
    let mut sorter = Sorter::new(size, bands.sample(), &bands.nodata(), choice)?;
    rows::decode(file, &layout, &mut bands, &mut |start, samples| sorter.put(start, samples))?;
    if let Some(mask) = mask {
        let mut bands = Bands::new(&mask, Patterns::default());
        rows::decode(file, &mask, &mut bands, &mut |start, flags| {
            let masked = (start.col..).zip(flags).filter(|&(_, &flag)| flag == 0);
            masked.for_each(|(col, _)| sorter.mask(Pos::new(start.row, col)));
        })?;
    }

    let mut raster = Raster { georeference, ..sorter.finish() };
    let mut warn = |warning: &str| raster.warnings.push(warning.to_owned());
    if layout.data_bands > layout.bands_read() {
        let read = if layout.is_colour { "the brightness of the first three" } else { "the first" };
        warn(&format!("the TIFF has {} bands; only {read} is read", layout.data_bands));
    }
    if layout.is_colour {
        warn(
            "the TIFF is tagged as RGB, so a cell's value is its brightness; to read one band, take it \
              out with `gdal_translate -b 1 IN OUT`",
        );
    }
    if layout.has_alpha {
        warn("the TIFF's alpha band is ignored: a transparent cell counts by its value");
    }
    if layout.is_turned {
        warn("the TIFF's Orientation is ignored: rows and columns count as stored, not as shown");
    }
    if zero_has_colour && choice.source.is_none() {
        warn(
            "the TIFF's palette does not show 0 as black, and all classes but 0 are sources whatever \
              their colour; choose with --source",
        );
    }
    if has_more_pages {
        warn("the TIFF has several pages; only the first is read");
    }
    if layout.white_is_zero && choice.source.is_none() {
        warn(
            "the TIFF stores white as 0, so its dark cells are the sources; for white, use --source 0",
        );
    }
    Ok(raster)
}

/// All that the tags say.
struct Directory {
    layout: Layout,
    nodata: Patterns,
    georeference: Georeference,
    /// An image that is 0 where the map has no data.
    mask: Option<Layout>,
    has_more_pages: bool,
    /// Whether a palette shows the class 0 as anything but black.
    zero_has_colour: bool,
}

impl Directory {
    fn read(file: &File) -> Result<Self> {
        let file_bytes = file.metadata()?.len();
        let mut decoder = Decoder::new(BufReader::new(file))?;
        let layout = Layout::read(&mut decoder, file_bytes)?;
        let nodata = match decoder.find_tag(Tag::GdalNodata)? {
            Some(text) => nodata(&text.into_string()?, layout.sample)?,
            None => Patterns::default(),
        };
        let georeference = Georeference::read(&mut decoder)?;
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
fn nodata(text: &str, sample: SampleType) -> Result<Patterns> {
    if text.trim().is_empty() || text.trim().parse().is_ok_and(f64::is_nan) {
        return Ok(sample.nans());
    }
    let number = text.parse::<Number>().ok();
    let number = number.with_context(|| format!("its nodata value {text:?} is not a number"))?;
    let exact = sample.between([number; 2]);
    // Many programs write the extreme float with too few digits to read back as itself.
    let extreme = f64::from(f32::MAX).copysign(number.real);
    let is_extreme = sample == SampleType::F32 && (number.real / extreme - 1.0).abs() < 1e-5;
    Ok(if is_extreme { exact.with(&sample.between([extreme.into(); 2])) } else { exact })
}

fn explain(error: anyhow::Error) -> anyhow::Error {
    match error.downcast() {
        Ok(TiffError::IoError(error)) => read_error(error),
        Ok(TiffError::UnsupportedError(feature)) => anyhow!("the TIFF is not supported: {feature}"),
        Ok(TiffError::FormatError(cause)) => anyhow!("the TIFF's tags are corrupt: {cause}"),
        Ok(cause) => anyhow!("the TIFF's tags are corrupt or too large: {cause}"),
        Err(other) => other,
    }
}
