//! A TIFF's first image as a map, with a warning for each way in which a viewer shows it otherwise.

use std::fs::File;

use gridwave::BitGrid;
use tiff::tags::Tag;

use super::directory::{Directory, corrupt_tags};
use super::layout::Layout;
use super::{geo_tags, rows};
use crate::error::ReadError;
use crate::formats::image::Image;
use crate::formats::metadata;
use crate::raster::sample::SampleType;
use crate::raster::{BandInfo, Description, Nodata};
use crate::warning::Warning;

const GDAL_METADATA: Tag = Tag::Unknown(42112);
const IMAGE_DEPTH: Tag = Tag::Unknown(32997);
/// Bits of the tag NewSubfileType.
const OVERVIEW: u64 = 1;
const MASK: u64 = 4;
/// Each overview halves the map, so a longer chain of them and their masks must be a loop.
const MAX_OVERVIEWS: usize = 200;

pub fn open(file: &File) -> Result<Image<'_>, ReadError> {
    let directory = Directory::first(file)?;
    let layout = Layout::read(&directory)?;
    let mut map = bare_description(&layout);
    let text = directory.text(Tag::GdalNodata)?;
    let nodata = Nodata::read(&String::from_utf8_lossy(&text), &mut map.warnings);
    let samples = nodata.map(|it| it.samples(layout.sample)).unwrap_or_default();
    map.bands.iter_mut().for_each(|band| band.nodata = samples.clone());
    describe_looks(&directory, &layout, &mut map)?;
    let xml = directory.text(GDAL_METADATA)?;
    if let Err(cause) = metadata::with_root(&xml, |root| metadata::apply_items(root, &mut map))
        && !xml.is_empty()
    {
        map.warnings.push(Warning::SideFileIgnored { file: "GDAL's metadata".to_owned(), cause });
    }
    map.georeference = geo_tags::read(&directory)?;

    let (mask, has_more_pages) = later_images(&directory, &layout)?;
    map.mask = mask;
    if has_more_pages {
        map.warnings.push(Warning::MorePages);
    } else if has_more_slices(&directory)? {
        map.warnings.push(Warning::MoreSlices);
    }
    let fill = nodata.and_then(|it| it.sample(layout.sample)).unwrap_or(0);
    Ok(Image::new(map, move |channels, sink| rows::decode(file, &layout, fill, channels, sink)))
}

/// The value of a key in GDAL's metadata.
pub fn metadata_item(file: &File, key: &str) -> Result<Option<String>, ReadError> {
    let xml = Directory::first(file)?.text(GDAL_METADATA)?;
    Ok(metadata::with_root(&xml, |root| metadata::item(root, key).map(str::to_owned))
        .unwrap_or(None))
}

pub(super) fn bare_description(layout: &Layout) -> Description {
    let size = [layout.rows as u64, layout.cols as u64];
    Description::new(size, vec![BandInfo::of(layout.sample); layout.bands])
}

/// What the bands mean to a viewer.
fn describe_looks(
    tags: &Directory,
    layout: &Layout,
    map: &mut Description,
) -> Result<(), ReadError> {
    // These tell of the last bands.
    let extra = tags.integers(Tag::ExtraSamples)?;
    for (band, meaning) in map.bands.iter_mut().rev().zip(extra.iter().rev()) {
        band.is_alpha = matches!(meaning, 1 | 2);
    }
    let photometric = tags.integer(Tag::PhotometricInterpretation)?;
    if photometric == Some(2) && layout.bits.is_multiple_of(8) {
        map.take_as_colour();
    }
    // All the reds, then the greens, then the blues.
    let palette = tags.integers(Tag::ColorMap)?;
    let zero_has_colour = palette.iter().step_by((palette.len() / 3).max(1)).any(|&it| it != 0);
    let possible = [
        (tags.integer(Tag::Orientation)?.is_some_and(|it| it != 1), Warning::OrientationIgnored),
        (zero_has_colour, Warning::ZeroIsNotBlack),
        (photometric == Some(0), Warning::ZeroIsWhite),
    ];
    map.warnings.extend(possible.into_iter().filter_map(|(applies, it)| applies.then_some(it)));
    Ok(())
}

/// The cells that the first image's mask leaves out, and whether there is another page.
fn later_images(first: &Directory, layout: &Layout) -> Result<(Option<BitGrid>, bool), ReadError> {
    let broken = |_| corrupt_tags("the file is truncated or broken after its first image");
    let (mut next, mut mask) = (first.next().map_err(broken)?, None);
    for _ in 0..MAX_OVERVIEWS {
        let Some(directory) = next else { return Ok((mask, false)) };
        let kind = directory.integer(Tag::NewSubfileType)?.unwrap_or(0);
        if kind & (OVERVIEW | MASK) == 0 {
            return Ok((mask, true));
        }
        if kind & (OVERVIEW | MASK) == MASK && mask.is_none() {
            mask = read_mask(&directory, layout)?;
        }
        next = directory.next().map_err(broken)?;
    }
    Err(corrupt_tags("its images run in a circle"))
}

/// `None` if it does not fit the map, and so is no mask to GDAL.
fn read_mask(directory: &Directory, map: &Layout) -> Result<Option<BitGrid>, ReadError> {
    let layout = Layout::read(directory)?;
    if (layout.rows, layout.cols, layout.sample) != (map.rows, map.cols, SampleType::U8) {
        return Ok(None);
    }
    if layout.bands > 1 {
        return Err(ReadError::Irregular("the TIFF has a mask for each band".to_owned()));
    }
    let (description, file) = (bare_description(&layout), directory.file.file);
    let size = description.size;
    let image = Image::new(description, |all, sink| rows::decode(file, &layout, 0, all, sink));
    image.into_mask(0, size).map(Some)
}

/// ImageJ and tifffile may give a whole stack the directory of its first slice alone.
fn has_more_slices(directory: &Directory) -> Result<bool, ReadError> {
    let text = directory.text(Tag::ImageDescription)?;
    let text = String::from_utf8_lossy(&text);
    let images = text.lines().find_map(|line| line.strip_prefix("images=")?.parse::<u64>().ok());
    Ok(text.starts_with("ImageJ=") && images > Some(1)
        || text.starts_with('{') && text.contains("\"truncated\": true")
        || directory.integer(IMAGE_DEPTH)? > Some(1))
}
