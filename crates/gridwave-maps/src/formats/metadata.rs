//! GDAL's XML about a map. An `.aux.xml` and a VRT have one form, and a TIFF's tag has another.
//!
//! As in GDAL, the case of a name does not matter, and the first of two like elements counts.

use gridwave_base::text::{Origin, decode, printable};
use roxmltree::{Document, Node, ParsingOptions};

use crate::geo::{System, Transform};
use crate::raster::{BandInfo, Description, Nodata, Scale};
use crate::warning::Warning;

/// Parses the text, and hands its outermost element to `read`. An error is the cause, in words.
pub fn with_root<T>(xml: &[u8], read: impl FnOnce(Node) -> T) -> Result<T, String> {
    let text = decode(xml, Origin::Anywhere).text;
    let options = ParsingOptions { nodes_limit: 2_000_000, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text.trim_start(), options);
    Ok(read(document.map_err(|error| printable(&error.to_string()))?.root_element()))
}

pub fn children<'a, 'i>(parent: Node<'a, 'i>, name: &str) -> impl Iterator<Item = Node<'a, 'i>> {
    parent.children().filter(move |child| child.tag_name().name().eq_ignore_ascii_case(name))
}

pub fn text<'a>(parent: Node<'a, '_>, name: &str) -> Option<&'a str> {
    children(parent, name).next()?.text().map(str::trim)
}

/// A number whose decimal mark may be a comma.
pub fn number(text: &str) -> Option<f64> {
    text.trim().replacen(',', ".", 1).parse().ok()
}

/// The value of a key of the dataset's own metadata.
pub fn item<'a>(dataset: Node<'a, '_>, key: &str) -> Option<&'a str> {
    let is_own = |node: &Node| node.attribute("domain").is_none_or(str::is_empty);
    let is_named =
        |node: &Node, by| node.attribute(by).is_some_and(|it| it.eq_ignore_ascii_case(key));
    let listed = children(dataset, "Metadata").filter(is_own).flat_map(|it| children(it, "MDI"));
    let tagged = children(dataset, "Item").filter(|it| is_own(it) && !it.has_attribute("sample"));
    listed.chain(tagged).find(|it| is_named(it, "key") || is_named(it, "name"))?.text()
}

/// Amends `map` by the items of a TIFF's tag.
pub fn apply_items(root: Node, map: &mut Description) {
    for item in children(root, "Item") {
        let band =
            item.attribute("sample").and_then(|it| map.bands.get_mut(it.parse::<usize>().ok()?));
        let (Some(band), Some(role), Some(text)) = (band, item.attribute("role"), item.text())
        else {
            continue;
        };
        match role.to_ascii_lowercase().as_str() {
            "scale" => band.scale.factor = number(text).unwrap_or(1.0),
            "offset" => band.scale.offset = number(text).unwrap_or(0.0),
            "colorinterp" => band.is_alpha = text.eq_ignore_ascii_case("alpha"),
            _ => {}
        }
    }
    apply_nodata_values(root, map);
}

/// Amends `map` by an `.aux.xml` or a VRT, which overrides all but a scale that the map has.
pub fn apply_dataset(root: Node, map: &mut Description) {
    for node in children(root, "PAMRasterBand").chain(children(root, "VRTRasterBand")) {
        let index = node.attribute("band").and_then(|it| it.parse::<usize>().ok()?.checked_sub(1));
        if let Some(band) = index.and_then(|index| map.bands.get_mut(index)) {
            apply_band(node, band, &mut map.warnings);
        }
    }
    apply_nodata_values(root, map);

    // ArcGIS keeps its own account of a map that was georeferenced by hand.
    let named = |name| root.descendants().find(|it| it.has_tag_name(name));
    let arcgis = named("GeodataXform");
    let arcgis_system = arcgis.and_then(|it| text(children(it, "SpatialReference").next()?, "WKT"));
    let place = &mut map.georeference;
    if let Some(system) = text(root, "SRS").or(arcgis_system).filter(|it| !it.is_empty()) {
        place.system = System::of_text(system);
    }
    let has_points = children(root, "GCPList").any(|it| children(it, "GCP").next().is_some())
        || arcgis.is_some_and(|it| children(it, "SourceGCPs").next().is_some());
    match text(root, "GeoTransform").and_then(geotransform) {
        Some(six) => place.transform = Transform::from_gdal(six),
        None if has_points => (place.transform, place.has_control_points) = (None, true),
        None => {}
    }
}

fn apply_band(node: Node, band: &mut BandInfo, warnings: &mut Vec<Warning>) {
    if let Some(nodata) = children(node, "NoDataValue").next() {
        // The bytes of a double are given too, where its digits would not read back as it.
        let bytes =
            nodata.attribute("le_hex_equiv").and_then(|it| u64::from_str_radix(it, 16).ok());
        let exact = bytes.map(|bytes| Nodata::from(f64::from_bits(bytes.swap_bytes())));
        if let Some(nodata) = exact.or_else(|| Nodata::read(nodata.text()?, warnings)) {
            band.nodata = nodata.samples(band.sample);
        }
    }
    if band.scale == Scale::NONE {
        let part = |name| text(node, name).and_then(number);
        band.scale =
            Scale { factor: part("Scale").unwrap_or(1.0), offset: part("Offset").unwrap_or(0.0) };
    }
    if let Some(meaning) = text(node, "ColorInterp") {
        band.is_alpha = meaning.eq_ignore_ascii_case("alpha");
    }
}

/// GDAL heeds them only if there is one for each band.
fn apply_nodata_values(root: Node, map: &mut Description) {
    let words: Vec<_> =
        item(root, "NODATA_VALUES").unwrap_or_default().split_whitespace().collect();
    if words.len() == map.bands.len() {
        let values = words
            .iter()
            .zip(&map.bands)
            .map(|(word, band)| Some(Nodata::read(word, &mut map.warnings)?.samples(band.sample)));
        map.nodata_values = values.collect();
    }
}

fn geotransform(text: &str) -> Option<[f64; 6]> {
    text.split(',').map(number).collect::<Option<Vec<_>>>()?.try_into().ok()
}
