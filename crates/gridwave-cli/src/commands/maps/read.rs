//! Reading a map, and showing what `gridwave-maps` says meanwhile.

use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Result, anyhow};
use gridwave_maps::{Error, Progress, Raster, ReadOptions, Values};

use super::points::open;
use crate::report::showing_warnings;
use crate::{input, progress};

#[derive(clap::Args)]
pub struct Classes {
    /// The values of the sources, as in 1,3..5,100.. [default: all but 0]
    #[arg(long, value_name = "VALUES", allow_hyphen_values = true)]
    source: Option<Values>,

    /// The values of the barriers, besides nodata and NaN; `none`, as in none,80, makes those gaps
    #[arg(long, value_name = "VALUES", allow_hyphen_values = true)]
    barrier: Option<Values>,

    /// The band to read, from 1 [default: the first, or a colour's brightness]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    band: Option<NonZeroUsize>,

    /// Apply the band's scale and offset, so that VALUES are in its real units
    #[arg(long)]
    unscale: bool,
}

impl Classes {
    pub fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        (options.source, options.barrier) = (self.source.clone(), self.barrier.clone());
        (options.band, options.unscale) = (self.band, self.unscale);
        options
    }
}

pub fn map(path: &Path, options: &ReadOptions) -> Result<Raster> {
    let file = open(path)?;
    let raster = showing_warnings(|warnings| {
        let mut bar = None;
        gridwave_maps::read_map(file, options, warnings, &mut |Progress { done, total }| {
            let new = || progress::bar(total).with_message("reading the map");
            bar.get_or_insert_with(new).set_position(done);
        })
    });
    raster.map_err(|error| match error {
        Error::Lake { error, other_formats } => {
            let note = other_formats.map_or_else(String::new, |note| format!("\nnote: {note}"));
            anyhow!("{}{note}", input::Input::lenient(path).explain(&error))
        }
        error => error.into(),
    })
}

/// What a picture calls the map. The folders above it are nobody else's business.
pub fn name(path: &Path) -> String {
    path.file_name().filter(|&name| name != "-").unwrap_or_default().to_string_lossy().into()
}
