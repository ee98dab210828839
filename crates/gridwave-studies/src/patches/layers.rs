//! The links and the patches as layers for a GIS.

use std::collections::BTreeSet;

use gridwave::patches::Labels;
use gridwave_maps::Error;
use serde_json::Value;

use super::report::Report;
use crate::landscape::{Shape, Table, lines};

impl Report {
    pub fn links_layer(&self) -> Table<'_> {
        let chain = self.chain.as_ref().map(|chain| BTreeSet::from_iter(&chain.links));
        let headings = &["length", "area_joined", "in_chain"][..2 + usize::from(chain.is_some())];
        let rows = self.network.links.iter().enumerate().map(move |(place, link)| {
            let mut values = vec![link.length.into(), link.area_joined.into()];
            values
                .extend(chain.as_ref().map(|chain| Value::from(u8::from(chain.contains(&place)))));
            ([link.from, link.to], values, Shape::of_lines(lines::of_link(link, &self.setting)))
        });
        Table::of_pairs(&self.setting, headings, rows)
    }

    /// A patch is its outline, given the `labels`, and otherwise a point.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn patches_layer(&self, labels: Option<&Labels>) -> Result<Table<'_>, Error> {
        let mut within = self.setting.within.clone();
        within.sort_by(f64::total_cmp);
        within.dedup();
        let mut headings =
            Vec::from(["cells", "area", "nearest", "nearest_distance"].map(str::to_owned));
        headings.extend(within.iter().map(|distance| format!("group_{distance}")));
        let groups = Vec::from_iter(within.iter().map(|&it| self.network.groups(it).of_patches));
        Table::of_patches(&self.setting, &self.network.patches, labels, headings, move |patch| {
            let nearest = patch.nearest.map(|it| self.setting.roster.id(it));
            let own = [
                patch.cells.into(),
                patch.area.into(),
                nearest.into(),
                patch.nearest_distance.into(),
            ];
            own.into_iter()
                .chain(groups.iter().map(|it| it[patch.id as usize - 1].into()))
                .collect()
        })
    }
}
