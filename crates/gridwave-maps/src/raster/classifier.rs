//! Reclassification: each cell becomes a source, a gap or a barrier as its samples stream past,
//! and only that is kept.
//!
//! ```text
//! samples    10 40 80 20 40     with the sources 10..20 and the barrier 80
//! sources     1  0  0  1  0
//! barriers    0  0  1  0  0
//! ```

use gridwave::BitGrid;
use gridwave_base::grid::SetAlgebra;

use super::description::{Channel, Description};
use super::distinct::DistinctValues;
use super::kept::Keeper;
use super::limits::check_size;
use super::masks::{Masks, union};
use super::model::{Closure, Raster};
use super::options::ReadOptions;
use super::pricing::Pricing;
use super::rules::{Class, Rules};
use super::sample::{Patterns, SampleType};
use super::scale::Scale;
use super::selection::{Run, Selection};
use crate::error::ReadError;
use crate::warning::Warning;

pub struct Classifier {
    map: Description,
    options: ReadOptions,
    value: Channel,
    sources: Selection,
    barriers: Selection,
    pricing: Option<Pricing>,
    keeper: Keeper,
    scale: Scale,
    masks: Masks,
    nodata: Class,
    distinct: DistinctValues,
}

impl Classifier {
    /// Refuses a size that is past the limits, and options that don't fit the map.
    pub fn new(mut map: Description, options: &ReadOptions) -> Result<Self, ReadError> {
        check_size(map.size[0], map.size[1])?;
        let (size, value) = (map.size.map(|side| side as usize), map.channel(options)?);
        // A map without room for its sources is refused before it is decoded.
        options.need.foresee(size)?;
        BitGrid::new(size[0], size[1])?;
        let (sample, scale) = (map.sample_of(value), scale(&mut map, value, options)?);
        let masks = Masks::new(&mut map, value, size)?;

        let read = &map.bands[map.bands_of(value)];
        // The index of a palette is not on the scale of its brightness.
        let is_comparable = value != Channel::Brightness || read.len() > 1;
        let nodata = match masks.is_nodata_heeded() && is_comparable {
            true => read[0].nodata.clone(),
            false => Patterns::default(),
        };
        let options = options.spelling_out(read[0].sample, &nodata);
        let rules = Rules::new(&options, sample, scale);
        let unlisted = match (rules.nodata, value) {
            (Class::Barrier, Channel::Band(_)) => nodata.with(&sample.nans()),
            _ => Patterns::default(),
        };
        let pricing = (!rules.costs.is_empty()).then(|| {
            let plain = rules.sources.with(&rules.barriers).with(&unlisted);
            Pricing::new(size, map.is_transposed, sample, &rules.costs, &plain)
        });
        Ok(Self {
            distinct: DistinctValues::new(map.size, sample, scale, unlisted.with(&rules.barriers)),
            sources: Selection::new(size, sample, rules.sources)?,
            barriers: Selection::new(size, sample, rules.barriers)?,
            pricing: pricing.transpose()?,
            keeper: Keeper::new(options.keep, size, map.is_transposed, sample, scale)?,
            scale,
            nodata: rules.nodata,
            map,
            options,
            value,
            masks,
        })
    }

    /// The channels that are needed, each once. The first is that of the cells' values.
    pub fn channels(&self) -> Vec<Channel> {
        let mut others: Vec<_> = self.masks.channels().filter(|&it| it != self.value).collect();
        others.sort_unstable();
        others.dedup();
        [vec![self.value], others].concat()
    }

    /// The type of the first channel's samples.
    pub fn sample(&self) -> SampleType {
        self.map.sample_of(self.value)
    }

    /// Takes the little-endian samples that a run of cells has in one channel.
    pub fn put(&mut self, channel: Channel, run: Run, samples: &[u8]) -> Result<(), ReadError> {
        if channel == self.value {
            self.sources.put(run, samples)?;
            self.barriers.put(run, samples)?;
            self.pricing.iter_mut().for_each(|pricing| pricing.put(run, samples));
            self.keeper.put(run, samples);
            self.distinct.look_at(samples);
        }
        Ok(self.masks.put(channel, run, samples)?)
    }

    pub fn finish(self, warnings: &mut Vec<Warning>) -> Result<Raster, ReadError> {
        let Self { map, options, .. } = self;
        let [rows, cols] = map.size.map(|side| side as usize);
        let mut sources = self.sources.finish().map_or_else(|| BitGrid::new(rows, cols), Ok)?;
        let mut chosen = self.barriers.finish();
        let missing = self.masks.finish(warnings);
        if let Some((chosen, missing)) = chosen.as_mut().zip(missing.as_ref()) {
            chosen.subtract(missing);
        }
        let chosen = chosen.filter(|cells| cells.iter().next().is_some());
        chosen.iter().chain(&missing).for_each(|cells| sources.subtract(cells));
        if self.nodata == Class::Source {
            missing.iter().for_each(|cells| sources.unite(cells));
        }
        let costs = self.pricing.map(|mut pricing| {
            let of_nodata = options
                .costs
                .iter()
                .rposition(|it| it.values.nodata && self.nodata != Class::Barrier);
            chosen.iter().for_each(|cells| pricing.overrule(cells, None));
            missing.iter().for_each(|cells| pricing.overrule(cells, of_nodata));
            pricing.finish(&options.costs, self.scale, warnings)
        });
        let kept = self.keeper.finish(missing.as_ref());
        let missing = missing.filter(|_| self.nodata == Class::Barrier);

        let seen = self.distinct.finish();
        if seen.are_many && options.source.is_none() {
            warnings.push(Warning::ManyValues(seen.clone()));
        }
        if options.chooses_barriers() && chosen.is_none() && missing.is_none() {
            warnings.push(Warning::NoBarrier(seen.clone()));
        }
        warnings.extend(map.warnings_under(&options));

        let turn = |cells: BitGrid| if map.is_transposed { cells.transposed() } else { cells };
        let (chosen, missing) = (chosen.map(turn), missing.map(turn));
        let closure = Closure::of(chosen.is_some(), missing.as_ref());
        Ok(Raster {
            costs: costs.transpose()?,
            georeference: map.georeference,
            values_seen: Some(seen),
            files: map.files,
            closure,
            kept,
            ..Raster::new(turn(sources), union([chosen, missing]))
        })
    }
}

/// The scale to read the values by.
fn scale(map: &mut Description, value: Channel, options: &ReadOptions) -> Result<Scale, ReadError> {
    let own = match value {
        Channel::Band(band) => map.bands[band].scale,
        Channel::Brightness => Scale::NONE,
    };
    match (own == Scale::NONE, options.unscale) {
        (true, false) => {}
        (true, true) => map.warnings.push(Warning::NoScale),
        (false, false) => map.warnings.push(Warning::Scaled([own.factor, own.offset])),
        (false, true) if own.can_be_undone() => return Ok(own),
        (false, true) => {
            let Scale { factor, offset } = own;
            let fault = format!("its scale of {factor} and offset of {offset} leave no values");
            return Err(ReadError::Corrupt(format!("{fault}; leave out --unscale")));
        }
    }
    Ok(Scale::NONE)
}
