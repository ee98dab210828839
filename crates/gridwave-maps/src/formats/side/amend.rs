//! Amends a map's description by its side files, in the order of GDAL's drivers.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use gridwave_base::memory;
use gridwave_base::text::{Origin, decode};

use super::names::{erdas_files, existing, suffixed, world_files};
use super::world;
use crate::error::ReadError;
use crate::formats::{metadata, tiff};
use crate::geo::{System, SystemKind};
use crate::input::shown;
use crate::raster::{Description, ReadOptions};
use crate::warning::Warning;

/// An `.aux.xml` may hold a table with a row for each class, but the others are short.
const MAX_XML_BYTES: u64 = 32 << 20;
const MAX_PRJ_BYTES: u64 = 1 << 16;
const MAX_OTHER_BYTES: u64 = 4096;

/// The format of the map, on which it depends who wins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Host {
    Tiff,
    Png,
}

/// Gives the name of a side file that has a say, but that only GDAL reads, if there is one.
pub fn amend(
    map: &mut Description,
    path: &Path,
    host: Host,
    options: &ReadOptions,
) -> Result<Option<String>, ReadError> {
    let was_placed = map.georeference.transform.is_some();
    let xml = Some(suffixed(path, "aux.xml")).filter(|xml| xml.is_file());
    if let Some(xml) = &xml {
        let own_nodata = map.bands[0].nodata.clone();
        from_side_file(xml, map, |map| apply_xml(xml, map))?;
        if host == Host::Png && own_nodata.first().is_some() {
            map.bands[0].nodata = own_nodata;
        }
    }
    let is_placed = map.georeference.transform.is_some();
    if host == Host::Png || !(was_placed || is_placed) {
        for world in world_files(path) {
            if from_side_file(&world, map, |map| apply_world(&world, map))? {
                break;
            }
        }
    }
    // GDAL passes over this one, but whoever put it there meant it.
    let prj = existing(path.with_extension("prj"));
    if let Some(prj) = prj.filter(|_| map.georeference.system.kind == SystemKind::Unknown) {
        let text = from_side_file(&prj, map, |_| Ok(start_of(&prj, MAX_PRJ_BYTES)?))?;
        map.georeference.system = System::of_text(&decode(&text, Origin::Anywhere).text);
    }
    if let Some(mask) = existing(suffixed(path, "msk")).filter(|_| map.mask.is_none()) {
        from_side_file(&mask, map, |map| apply_mask(&mask, map, options))?;
    }

    let erdas = erdas_files(path).into_iter();
    let erdas = erdas.filter(|_| xml.is_none()).map(|it| (it, "ehfa_header_tag"));
    let mapinfo =
        (host == Host::Tiff && !is_placed).then(|| (path.with_extension("tab"), "!table"));
    Ok(erdas.chain(mapinfo).find_map(|(path, mark)| starts_with(path, mark)).map(|it| shown(&it)))
}

/// Notes that `file` is read, and names it in an error.
fn from_side_file<T>(
    file: &Path,
    map: &mut Description,
    apply: impl FnOnce(&mut Description) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    map.files.push(file.to_owned());
    apply(map).map_err(|cause| ReadError::SideFile { file: shown(file), cause: Box::new(cause) })
}

fn apply_xml(file: &Path, map: &mut Description) -> Result<(), ReadError> {
    let xml = start_of(file, MAX_XML_BYTES)?;
    // Its tree takes several times its size.
    memory::require(8 * xml.len())?;
    if let Err(cause) = metadata::with_root(&xml, |root| metadata::apply_dataset(root, map)) {
        map.warnings.push(Warning::SideFileIgnored { file: shown(file), cause });
    }
    Ok(())
}

/// Whether it was a world file.
fn apply_world(file: &Path, map: &mut Description) -> Result<bool, ReadError> {
    let transform =
        world::transform(&decode(&start_of(file, MAX_OTHER_BYTES)?, Origin::Anywhere).text);
    match transform {
        Some(_) => map.georeference.transform = transform,
        None => {
            let cause =
                "it should have six numbers, one a line, that give cells an area".to_owned();
            map.warnings.push(Warning::SideFileIgnored { file: shown(file), cause });
        }
    }
    Ok(transform.is_some())
}

fn apply_mask(file: &Path, map: &mut Description, options: &ReadOptions) -> Result<(), ReadError> {
    /// The flag of a mask that all the bands share.
    const PER_DATASET: u32 = 2;
    let band = options.band.map_or(0, |band| band.get() - 1);
    let opened = File::open(file)?;
    match tiff::metadata_item(&opened, &format!("INTERNAL_MASK_FLAGS_{}", band + 1))? {
        Some(flags) => {
            let is_shared = flags.trim().parse().is_ok_and(|it: u32| it & PER_DATASET != 0);
            let band = if is_shared { 0 } else { band };
            map.mask = Some(tiff::open(&opened)?.into_mask(band, map.size)?);
        }
        None => {
            let cause = "it does not say that it is this band's mask".to_owned();
            map.warnings.push(Warning::SideFileIgnored { file: shown(file), cause });
        }
    }
    Ok(())
}

fn starts_with(path: PathBuf, mark: &str) -> Option<PathBuf> {
    let is_marked = |start: Vec<u8>| start.eq_ignore_ascii_case(mark.as_bytes());
    existing(path).filter(|path| start_of(path, mark.len() as u64).is_ok_and(is_marked))
}

pub fn start_of(file: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take(most).read_to_end(&mut bytes).map(|_| bytes)
}
