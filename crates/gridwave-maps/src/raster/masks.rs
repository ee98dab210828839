//! Which cells have no data. A file may say so in four ways, and GDAL heeds only the first that it
//! finds (`GDALRasterBand::GetMaskBand`). The others are followed too, to warn if they disagree.

use gridwave::{BitGrid, Error};
use gridwave_base::grid::SetAlgebra;

use super::description::{Channel, Description};
use super::sample::{Patterns, SampleType};
use super::selection::{Run, Selection};
use crate::warning::{MaskKind, Warning};

pub struct Masks {
    /// In GDAL's order.
    masks: Vec<Mask>,
    /// NaN never is a value. It is left out here if the nodata value's own test finds it.
    nans: Mask,
    is_nodata_heeded: bool,
}

struct Mask {
    kind: MaskKind,
    is_heeded: bool,
    /// A cell is missing if it passes all of these, or is in `given`.
    tests: Vec<(Channel, Selection)>,
    given: Option<BitGrid>,
}

impl Masks {
    pub fn new(map: &mut Description, value: Channel, size: [usize; 2]) -> Result<Self, Error> {
        let given = map.mask.take();
        let mut ways = ways(map, value);
        if given.is_some() {
            ways.insert(0, Way { kind: MaskKind::Band, is_valid: true, tests: Vec::new() });
        }
        let heeded = ways.iter().position(|way| way.is_valid);
        let is_nodata_heeded = heeded.is_some_and(|at| ways[at].kind == MaskKind::Nodata);

        let mut nans = vec![(value, map.sample_of(value).nans())];
        if let Some(at) = heeded
            && let [(channel, patterns)] = &mut ways[at].tests[..]
            && *channel == value
        {
            *patterns = patterns.with(&nans.remove(0).1);
        }

        let mask = |kind, is_heeded, tests: Vec<(Channel, Patterns)>| {
            let test = |(channel, patterns)| {
                Ok((channel, Selection::new(size, map.sample_of(channel), patterns)?))
            };
            let tests = tests.into_iter().map(test).collect::<Result<_, Error>>()?;
            Ok::<_, Error>(Mask { kind, is_heeded, tests, given: None })
        };
        let masks = ways.into_iter().enumerate();
        let masks = masks.map(|(at, way)| mask(way.kind, heeded == Some(at), way.tests));
        let mut masks = masks.collect::<Result<Vec<_>, _>>()?;
        if let Some(first) = masks.first_mut() {
            first.given = given;
        }
        Ok(Self { masks, nans: mask(MaskKind::Nodata, true, nans)?, is_nodata_heeded })
    }

    /// Whether the bands' nodata values mark cells as missing.
    pub fn is_nodata_heeded(&self) -> bool {
        self.is_nodata_heeded
    }

    pub fn channels(&self) -> impl Iterator<Item = Channel> {
        self.masks.iter().flat_map(|mask| &mask.tests).map(|&(channel, _)| channel)
    }

    pub fn put(&mut self, channel: Channel, run: Run, samples: &[u8]) -> Result<(), Error> {
        let tests = self.masks.iter_mut().chain([&mut self.nans]).flat_map(|it| &mut it.tests);
        tests.filter(|test| test.0 == channel).try_for_each(|test| test.1.put(run, samples))
    }

    /// The cells without data, if there are any.
    pub fn finish(self, warnings: &mut Vec<Warning>) -> Option<BitGrid> {
        let (heeded, overruled): (Vec<_>, _) = self.masks.into_iter().partition(|it| it.is_heeded);
        let by = heeded.first().map(|mask| mask.kind);
        let missing = union(heeded.into_iter().chain([self.nans]).map(Mask::finish));
        for mask in overruled {
            let kind = mask.kind;
            let Some(mut cells) = mask.finish() else { continue };
            missing.iter().for_each(|missing| cells.subtract(missing));
            if let count @ 1.. = cells.count() {
                warnings.push(Warning::MaskOverruled { kind, by, count });
            }
        }
        missing
    }
}

impl Mask {
    fn finish(self) -> Option<BitGrid> {
        let passed: Option<Vec<_>> = self.tests.into_iter().map(|test| test.1.finish()).collect();
        let all = passed?.into_iter().chain(self.given).reduce(|mut these, those| {
            these.intersect(&those);
            these
        });
        all.filter(|cells| cells.iter().next().is_some())
    }
}

pub fn union(grids: impl IntoIterator<Item = Option<BitGrid>>) -> Option<BitGrid> {
    grids.into_iter().flatten().reduce(|mut these, those| {
        these.unite(&those);
        these
    })
}

/// A way in which samples mark a cell as missing.
struct Way {
    kind: MaskKind,
    /// Whether GDAL heeds it when there is no other.
    is_valid: bool,
    tests: Vec<(Channel, Patterns)>,
}

fn ways(map: &Description, value: Channel) -> Vec<Way> {
    let (bands, read) = (&map.bands, map.bands_of(value));
    let way = |kind, is_valid, tests: Vec<(Channel, Patterns)>| {
        tests.iter().all(|test| test.1.first().is_some()).then_some(Way { kind, is_valid, tests })
    };
    let combination = map.nodata_values.clone().and_then(|values| {
        way(MaskKind::NodataValues, true, (0..).map(Channel::Band).zip(values).collect())
    });
    // A colour is missing where all of its bands are.
    let own = read.clone().map(|band| (Channel::Band(band), bands[band].nodata.clone()));
    let nodata = way(MaskKind::Nodata, true, own.collect());
    let alpha = bands.iter().rposition(|band| band.is_alpha).filter(|band| !read.contains(band));
    let alpha = alpha.and_then(|band| {
        let sample = bands[band].sample;
        let is_valid = [(1, 2), (3, 4)].contains(&(band, bands.len()))
            && [SampleType::U8, SampleType::U16].contains(&sample);
        way(MaskKind::Alpha, is_valid, vec![(Channel::Band(band), sample.zeros())])
    });
    [combination, nodata, alpha].into_iter().flatten().collect()
}
