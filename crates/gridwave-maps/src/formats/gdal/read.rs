//! Any map that GDAL reads, as an image.

use std::io::Read;
use std::path::Path;

use roxmltree::Node;

use super::translate::translate;
use super::{inquire, netcdf};
use crate::error::{GdalError, ReadError};
use crate::formats::image::{Image, Sink};
use crate::formats::metadata::{self, children, text};
use crate::formats::tiff;
use crate::raster::limits::check_size;
use crate::raster::sample::{Kind, SampleType};
use crate::raster::{BandInfo, Channel, Description, ReadOptions};
use crate::warning::Warning;

pub fn open<'a>(path: &'a Path, options: &ReadOptions) -> Result<Image<'a>, ReadError> {
    let (mut file, said) = translate(path, &words("-of VRT"))?;
    let mut xml = Vec::new();
    file.read_to_end(&mut xml)?;
    let described = metadata::with_root(&xml, |root| describe(root, path, options));
    let mut map = described.map_err(GdalError::Failed)??;
    map.warnings.extend(said.into_iter().take(3).map(Warning::GdalSays));
    let (size, bands) = (map.size, map.bands.clone());
    Ok(Image::new(map, move |channels, sink| {
        channels.iter().try_for_each(|&channel| copy(path, size, &bands, channel, sink))
    }))
}

fn describe(root: Node, path: &Path, options: &ReadOptions) -> Result<Description, ReadError> {
    let side = |name| root.attribute(name).and_then(|it| it.parse().ok()).unwrap_or(0);
    let size = [side("rasterYSize"), side("rasterXSize")];
    check_size(size[0], size[1])?;
    let nodes: Vec<_> = children(root, "VRTRasterBand").collect();
    if nodes.is_empty() {
        return Err(GdalError::SeveralMaps.into());
    }
    let bands = nodes.iter().map(|&node| sample_type(node).map(BandInfo::of));
    let mut map = Description::new(size, bands.collect::<Result<_, _>>()?);
    metadata::apply_dataset(root, &mut map);
    if nodes
        .iter()
        .take(3)
        .map(|&it| text(it, "ColorInterp"))
        .eq(["Red", "Green", "Blue"].map(Some))
    {
        map.take_as_colour();
    }

    let band = map.bands_of(map.channel(options)?).start;
    let palette = children(nodes[band], "ColorTable").next();
    let zero = palette.and_then(|it| children(it, "Entry").next());
    if zero.is_some_and(|it| ["c1", "c2", "c3"].iter().any(|&c| it.attribute(c) != Some("0"))) {
        map.warnings.push(Warning::ZeroIsNotBlack);
    }
    if [root, nodes[band]].into_iter().any(|it| children(it, "MaskBand").next().is_some()) {
        let file = plain_tiff(path, &format!("-b mask,{}", band + 1))?;
        map.mask = Some(tiff::open_streamed(&file)?.into_mask(0, size)?);
    }
    netcdf::amend(&mut map, path, root, nodes[band]);
    map.files = inquire::sources(path);
    Ok(map)
}

fn sample_type(band: Node) -> Result<SampleType, ReadError> {
    let is_signed = band.descendants().any(|it| it.text() == Some("SIGNEDBYTE"));
    let name = match band.attribute("dataType").unwrap_or("Byte") {
        "Byte" if is_signed => "Int8",
        "Byte" => "UInt8",
        name => name,
    };
    let kinds = [("UInt", Kind::Unsigned), ("Int", Kind::Signed), ("Float", Kind::Float)];
    let sample = kinds.into_iter().find_map(|(prefix, kind)| {
        SampleType::new(kind, name.strip_prefix(prefix)?.parse::<usize>().ok()? / 8)
    });
    sample.ok_or_else(ReadError::complex)
}

fn copy(
    path: &Path,
    size: [u64; 2],
    bands: &[BandInfo],
    channel: Channel,
    sink: &mut Sink,
) -> Result<(), ReadError> {
    let (mut choice, sample, copied) = match channel {
        Channel::Band(band) => (format!("-b {}", band + 1), bands[band].sample, Channel::Band(0)),
        Channel::Brightness => ("-b 1 -b 2 -b 3".to_owned(), bands[0].sample, channel),
    };
    if sample.kind() == Kind::Unsigned && sample.bytes() <= 4 {
        // Or else the copy would keep an odd number of bits.
        choice += &format!(" -co NBITS={}", 8 * sample.bytes());
    }
    let file = plain_tiff(path, &choice)?;
    let image = tiff::open_streamed(&file)?;
    let is_as_described = image.map.size == size
        && image.map.bands[0].sample.bytes() == sample.bytes()
        && (image.map.bands.len() == 3) == (channel == Channel::Brightness);
    if !is_as_described {
        return Err(GdalError::Failed("its copy is not as it described the map".to_owned()).into());
    }
    image.decode(&[copied], &mut |_, run, samples| sink(channel, run, samples))
}

fn plain_tiff(path: &Path, choice: &str) -> Result<std::fs::File, ReadError> {
    let plain = "-of GTiff -mask none -co STREAMABLE_OUTPUT=YES -co BIGTIFF=YES";
    Ok(translate(path, &words(&format!("{plain} {choice}")))?.0)
}

fn words(options: &str) -> Vec<String> {
    options.split(' ').map(str::to_owned).collect()
}
