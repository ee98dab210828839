//! Hands a file to the reader that its first bytes call for, or else to GDAL.
//!
//! A lake has no signature, and its title may look like another format's, as `P1 sample` looks like
//! a Netpbm image. So whatever is not read as something else is offered to the lake's reader.

use std::fs::File;
use std::io::{Read, Seek};
use std::path::Path;

use gridwave_base::memory;

use super::image::{Image, Progress};
use super::side::{self, Host};
use super::signature::{HEAD_BYTES, Signature};
use super::text_lines::TextLines;
use super::vector::is_layer;
use super::{gdal, lake, moving_ai, npy, png, tiff};
use crate::error::{Error, FORMATS, GdalError, ReadError};
use crate::geo::{System, SystemKind};
use crate::input::{Body, Input};
use crate::raster::{Raster, ReadOptions};
use crate::warning::Warning;

/// Reads a PNG, a `.npy`, a TIFF, a Moving AI map, a lake, or what GDAL reads, with its side files.
/// Its content tells which.
///
/// Takes O(cells) time, and one bit of memory a cell, and one more for each kind of barrier.
/// `progress` is called about once for each million cells of a map of numbers.
///
/// # Errors
/// If the input fails, is damaged, is past the limits or is no map, if the options don't fit it, or
/// if memory runs out.
pub fn read_map(
    input: Input,
    options: &ReadOptions,
    warnings: &mut Vec<Warning>,
    progress: &mut (dyn FnMut(Progress) + Send),
) -> Result<Raster, Error> {
    let Input { name, path, body } = input;
    let mut reading = Reading { name: &name, path: path.as_deref(), options, warnings, progress };
    let raster = memory::recovering(|| reading.any(body));
    raster.map_err(|cause| ReadError::from(cause).in_file(&name))?.map_err(|error| match error {
        Error::Read { cause: ReadError::BeyondUs { cause: GdalError::Missing, .. }, .. }
            if path.as_ref().is_some_and(|it| it.extension().is_some_and(|it| it == "gpkg")) =>
        {
            error
        }
        Error::Read { .. } | Error::Lake { .. } if path.as_deref().is_some_and(is_layer) => {
            Error::NotRaster { file: name.clone() }
        }
        error => error,
    })
}

struct Reading<'a> {
    name: &'a str,
    /// `None` for a pipe, which has no side files and can't be handed to GDAL.
    path: Option<&'a Path>,
    options: &'a ReadOptions,
    warnings: &'a mut Vec<Warning>,
    progress: &'a mut (dyn FnMut(Progress) + Send),
}

impl Reading<'_> {
    fn any(&mut self, mut body: Body) -> Result<Raster, Error> {
        let name = self.name;
        let in_file = |cause: ReadError| cause.in_file(name);
        let head = read_head(&mut body).map_err(in_file)?;
        let whole = |body: Body| body.into_file(&head).map_err(|it| in_file(ReadError::Io(it)));
        let numbers = match Signature::of(&head) {
            Some(Signature::Npy) => npy::open(&whole(body)?).and_then(|it| self.classify(it)),
            Some(Signature::Png) => self.with_side_files(&whole(body)?, Host::Png),
            Some(Signature::Tiff) => self.with_side_files(&whole(body)?, Host::Tiff),
            Some(Signature::MovingAi) => return self.moving_ai(&whole(body)?),
            Some(Signature::Packed(what)) => {
                let cause = format!("it is {what}, which must be unpacked first; {FORMATS}");
                Err(ReadError::Unsupported(cause))
            }
            Some(Signature::Foreign(what)) => match self.through_gdal(format!("it is {what}")) {
                Err(cause) => match lake::read(head.chain(body), self.warnings) {
                    Ok(lake) => return self.without_values(lake),
                    Err(_) => Err(cause),
                },
                raster => raster,
            },
            None => return self.unknown(head.chain(body)),
        };
        numbers.map_err(in_file)
    }

    fn classify(&mut self, image: Image) -> Result<Raster, ReadError> {
        image.classify(self.options, self.warnings, self.progress)
    }

    fn with_side_files(&mut self, file: &File, host: Host) -> Result<Raster, ReadError> {
        let mut image = match if host == Host::Png { png::open(file) } else { tiff::open(file) } {
            Err(ReadError::Irregular(why)) => return self.through_gdal(why),
            image => image?,
        };
        let amended = self.path.map(|path| side::amend(&mut image.map, path, host, self.options));
        if let Some(file) = amended.transpose()?.flatten() {
            match self.through_gdal(format!("it has the side file {file}")) {
                Err(ReadError::BeyondUs { cause, .. }) => {
                    self.warnings.push(Warning::SideFileIgnored { file, cause: cause.to_string() });
                }
                raster => return raster,
            }
        }
        let system = &mut image.map.georeference.system;
        // Its keys may refer to parts of the register that only GDAL has.
        if system.kind != SystemKind::Unknown && system.name().is_none() && !system.is_defined() {
            let known = self.path.and_then(|it| System::asking_gdal(gdal::as_file(it).as_ref()));
            known.into_iter().for_each(|known| *system = known);
        }
        self.classify(image)
    }

    /// `why` is a sentence about the file, which says why it is not read here.
    fn through_gdal(&mut self, why: String) -> Result<Raster, ReadError> {
        let path = self.path.ok_or(GdalError::Piped.into());
        let image = path.and_then(|path| gdal::open(path, self.options));
        let raster = image.and_then(|mut image| {
            image.map.warnings.insert(0, Warning::ThroughGdal { why: why.clone() });
            self.classify(image)
        });
        raster.map_err(|error| match error {
            ReadError::Gdal(cause) => ReadError::BeyondUs { why, cause },
            error => error,
        })
    }

    fn moving_ai(&mut self, mut file: &File) -> Result<Raster, Error> {
        let mut lines = TextLines::new(file);
        let raster = moving_ai::read(&mut lines).or_else(|cause| {
            let lake = file.rewind().ok().and_then(|()| lake::read(file, self.warnings).ok());
            lake.ok_or_else(|| cause.in_file(self.name).advised(lines.advice))
        });
        self.without_values(raster?)
    }

    fn unknown(&mut self, text: impl Read) -> Result<Raster, Error> {
        let refusal = match lake::read(text, self.warnings) {
            Ok(lake) => return self.without_values(lake),
            Err(error) => lake::refusal(error, self.name),
        };
        let is_no_lake = matches!(refusal, Error::Read { .. });
        if matches!(refusal, Error::Lake { other_formats: None, .. }) {
            return Err(refusal);
        }
        // GDAL takes some faulty lakes for tables of x, y and z.
        let is_telling = |cause: &GdalError| match cause {
            GdalError::Failed(_) => is_no_lake,
            cause => *cause == GdalError::SeveralMaps,
        };
        match self.through_gdal("it is in no format that gridwave itself reads".to_owned()) {
            Err(ReadError::BeyondUs { cause: cause @ GdalError::Missing, .. }) if is_no_lake => {
                let why = ReadError::UnknownFormat.to_string();
                Err(ReadError::BeyondUs { why, cause }.in_file(self.name))
            }
            Err(ReadError::BeyondUs { cause, .. }) if !is_telling(&cause) => Err(refusal),
            raster => raster.map_err(|cause| cause.in_file(self.name)),
        }
    }

    fn without_values(&self, text: Raster) -> Result<Raster, Error> {
        match self.options.chooses_values() {
            true => Err(Error::TextHasNoValues { file: self.name.to_owned() }),
            false => Ok(text),
        }
    }
}

fn read_head(body: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut head = Vec::new();
    match body.take(HEAD_BYTES).read_to_end(&mut head)? {
        0 => Err(ReadError::Corrupt("it is empty".to_owned())),
        _ => Ok(head),
    }
}
