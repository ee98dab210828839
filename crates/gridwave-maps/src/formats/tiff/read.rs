//! A TIFF's first image as a map, with a warning for each way in which a viewer shows it otherwise.

use std::fs::File;

use gridwave::Pos;

use super::bands::Bands;
use super::directory::Directory;
use super::rows;
use crate::error::ReadError;
use crate::raster::sample::Patterns;
use crate::raster::{Classifier, Progress, Raster, ReadOptions};
use crate::warning::Warning;

pub fn read(
    file: &File,
    options: &ReadOptions,
    warnings: &mut Vec<Warning>,
    progress: &mut dyn FnMut(Progress),
) -> Result<Raster, ReadError> {
    let directory = Directory::read(file)?;
    let Directory { layout, nodata, mask, .. } = &directory;
    // A colour's nodata is a stored value, which the classifier never sees.
    let options = &options.spelling_out(layout.sample, nodata);
    let mut bands = Bands::new(layout, nodata.clone());
    let size = [layout.rows as u64, layout.cols as u64];
    let mut classifier = Classifier::new(size, bands.sample(), &bands.nodata(), options, progress)?;
    rows::decode(file, layout, &mut bands, &mut |start, samples| classifier.put(start, samples))?;
    if let Some(mask) = mask {
        let mut bands = Bands::new(mask, Patterns::default());
        rows::decode(file, mask, &mut bands, &mut |start, flags| {
            let masked = (start.col..).zip(flags).filter(|&(_, &flag)| flag == 0);
            masked.for_each(|(col, _)| classifier.mask(Pos::new(start.row, col)));
        })?;
    }

    let raster = classifier.finish(warnings);
    warnings.extend(warnings_about(&directory, options));
    Ok(Raster { georeference: directory.georeference, ..raster })
}

fn warnings_about(directory: &Directory, options: &ReadOptions) -> impl Iterator<Item = Warning> {
    let layout = &directory.layout;
    let (count, is_colour) = (layout.data_bands, layout.is_colour);
    let zero_is_the_gap = options.source.is_none();
    let possible = [
        (count > layout.bands_read(), Warning::MoreBands { count, is_colour }),
        (is_colour, Warning::ColourAsBrightness),
        (layout.has_alpha, Warning::AlphaIgnored),
        (layout.is_turned, Warning::OrientationIgnored),
        (directory.zero_has_colour && zero_is_the_gap, Warning::ZeroIsNotBlack),
        (directory.has_more_pages, Warning::MorePages),
        (layout.white_is_zero && zero_is_the_gap, Warning::ZeroIsWhite),
    ];
    possible.into_iter().filter_map(|(applies, warning)| applies.then_some(warning))
}
