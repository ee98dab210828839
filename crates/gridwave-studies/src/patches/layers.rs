//! The links and the patches as layers for a GIS, in the map's own coordinate system.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;

use gridwave::patches::outlines::{Polygon, outlines};
use gridwave_base::memory;
use gridwave_maps::{System, SystemKind, Transform};
use serde_json::Number;

use super::lines;
use super::question::Question;
use super::report::Report;
use super::table::{Shape, Table, Xy};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Links,
    Patches,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayerFormat {
    Csv,
    GeoJson,
}

impl LayerFormat {
    /// `None` unless the name ends in `.csv`, `.geojson` or `.json`, in any case.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "csv" => Some(Self::Csv),
            "geojson" | "json" => Some(Self::GeoJson),
            _ => None,
        }
    }
}

impl Report {
    /// A patch is its outline in GeoJSON, given the `question`. Otherwise it is a point in its first
    /// cell: an outline can be longer than a spreadsheet's cell may be.
    pub fn write_layer(
        &self,
        out: impl Write,
        layer: Layer,
        format: LayerFormat,
        question: Option<&Question>,
    ) -> io::Result<()> {
        // GeoJSON names the system, and so has to keep to that one's unit and order of axes.
        let place = &self.setting.georeference;
        let frame =
            Frame(if format == LayerFormat::GeoJson { place.in_system() } else { place.transform });
        let table = match (layer, question.filter(|_| format == LayerFormat::GeoJson)) {
            (Layer::Links, _) => self.links_table(frame),
            (Layer::Patches, None) => self.patches_table(Vec::new(), frame),
            (Layer::Patches, Some(question)) => {
                let labels = question.labels().map_err(io::Error::other)?;
                let traced = memory::recovering(|| outlines(&labels));
                self.patches_table(traced.map_err(io::Error::other)?, frame)
            }
        };
        match format {
            LayerFormat::Csv => table.write_csv(out),
            // Rows and columns are in no system, whichever the map names.
            LayerFormat::GeoJson if place.transform.is_none() => {
                table.write_geojson(out, &System::default())
            }
            LayerFormat::GeoJson => table.write_geojson(out, &place.system),
        }
    }

    /// Why a layer may not open in its place, if there is a reason.
    pub fn doubt_about(&self, format: LayerFormat) -> Option<&'static str> {
        let system = &self.setting.georeference.system;
        (format == LayerFormat::GeoJson && system.kind == SystemKind::Projected && system.name().is_none()).then_some(
            "the map's coordinate system is of a rare kind, so the layer doesn't name it; give the layer that of the map in your GIS",
        )
    }

    fn links_table(&self, frame: Frame) -> Table<'_> {
        let chain = self.chain.as_ref().map(|chain| BTreeSet::from_iter(&chain.links));
        let headings = ["from", "to", "length", "area_joined"].into_iter();
        let headings =
            headings.chain(chain.as_ref().map(|_| "in_chain")).map(str::to_owned).collect();
        let rows = self.network.links.iter().enumerate().map(move |(place, link)| {
            let mut values = vec![Some(link.from.into()), Some(link.to.into())];
            values.extend([link.length, link.area_joined].map(Number::from_f64));
            values
                .extend(chain.as_ref().map(|chain| Some(u8::from(chain.contains(&place)).into())));
            let mut lines = lines::of(link, &self.setting);
            lines.iter_mut().flatten().for_each(|place| *place = frame.xy(*place));
            (
                values,
                if lines.len() == 1 {
                    Shape::LineString(lines.remove(0))
                } else {
                    Shape::MultiLineString(lines)
                },
            )
        });
        Table { headings, rows: Box::new(rows) }
    }

    /// Without `outlines`, the patches are points.
    fn patches_table(&self, outlines: Vec<Vec<Polygon>>, frame: Frame) -> Table<'_> {
        let mut within = self.setting.within.clone();
        within.sort_by(f64::total_cmp);
        within.dedup();
        let mut headings =
            Vec::from(["id", "cells", "area", "nearest", "nearest_distance"].map(str::to_owned));
        headings.extend(within.iter().map(|distance| format!("group_{distance}")));
        let groups = Vec::from_iter(within.iter().map(|&it| self.network.groups(it).of_patches));
        let mut outlines = outlines.into_iter();
        let rows = self.network.patches.iter().enumerate().map(move |(place, patch)| {
            let mut values =
                vec![Some(patch.id.into()), Some(patch.cells.into()), Number::from_f64(patch.area)];
            values.extend([
                patch.nearest.map(Into::into),
                patch.nearest_distance.and_then(Number::from_f64),
            ]);
            values.extend(groups.iter().map(|groups| Some(groups[place].into())));
            let polygon = |rings: Polygon| rings.iter().map(|ring| frame.ring(ring)).collect();
            let shape = match outlines.next() {
                Some(polygons) => Shape::MultiPolygon(polygons.into_iter().map(polygon).collect()),
                None => Shape::Point(
                    frame.xy([patch.first.row, patch.first.col].map(|it| it as f64 + 0.5)),
                ),
            };
            (values, shape)
        });
        Table { headings, rows: Box::new(rows) }
    }
}

/// From rows and columns to a layer's coordinates.
#[derive(Clone, Copy)]
struct Frame(Option<Transform>);

impl Frame {
    /// Closed, and with its polygon on its left, as GeoJSON has it.
    fn ring(&self, corners: &[[u32; 2]]) -> Vec<Xy> {
        let mut ring = Vec::from_iter(
            corners.iter().chain(corners.first()).map(|it| self.xy(it.map(f64::from))),
        );
        if self.0.is_none_or(|it| it.area() < 0.0) {
            ring.reverse();
        }
        ring
    }

    /// A map with no coordinates lies where QGIS draws it: right of the origin, and below it.
    fn xy(&self, [row, col]: [f64; 2]) -> Xy {
        self.0.map_or([col, 0.0 - row], |it| it.xy(row, col))
    }
}
