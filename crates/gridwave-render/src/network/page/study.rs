//! A study as one HTML file: a click tells a patch or a route, and a slider sets the corridors' width.

use std::io::{self, Write};

use maud::html;
use serde_json::json;

use super::atlas;
use crate::network::study::{Glow, Study};
use crate::page::pack;

/// After those of the atlas.
const MODULES: &[&str] = &[include_str!("study.js"), "await showStudy();"];

/// An extra cost is kept as the root of its share of the greatest width, in so many steps.
const LEVELS: u32 = 1000;

impl Study {
    /// Writes a page that fetches nothing.
    ///
    /// # Errors
    /// If `out` fails, or if the parts don't fit together.
    pub fn write_page(&self, out: impl Write) -> io::Result<()> {
        self.check()?;
        let (chart, (fills, legend)) = (&self.chart, self.fills());
        let widths = self.glow.as_ref().map(|it| self.widths(it));
        let [width, widest] = widths.unwrap_or_default();
        let level = |&extra: &f32| match extra <= widest as f32 {
            true => ((f64::from(extra) / widest).sqrt().min(1.0) * f64::from(LEVELS)).ceil() as u32,
            false => LEVELS + 1,
        };
        // The script fills in the labels, which hold their shares of the width until then.
        let legends =
            legend.into_iter().chain(widths.map(|_| Self::glow_legend(1.0, |it| it.to_string())));
        let controls = html! {
            @if widths.is_some() {
                div #chooser {
                    label.group for="slider" { "Width, as extra cost" }
                    input #slider type="range" min="0" max=(LEVELS) step="any";
                    output.group #width for="slider" {}
                }
            }
        };
        let (title, rows) = &self.table;
        let aside = html! {
            section #chosen role="status" { h2 #summary {} p #facts {} }
            section {
                h2 { (title) }
                div.scrolling { table #table {
                    @for (at, row) in rows.iter().enumerate() {
                        tr { @for cell in row { @if at == 0 { th { (cell) } } @else { td { (cell) } } } }
                    }
                } }
            }
            section hidden[chart.gaps.is_empty()] { h2 { (Self::GAPS_TITLE) } ol #gaps {} }
        };
        let hint = format!(
            "Click a patch or a {} for its figures.",
            if self.routes() > 0 { "route" } else { "gap" }
        );
        let label = if self.importance.is_some() {
            "The patches, coloured by importance"
        } else {
            "The corridors between the patches"
        };
        let elements =
            atlas::elements(chart, label, [controls, aside], &Vec::from_iter(legends), &hint);
        let own = json!({
            "key": self.key(),
            "routes": self.routes(),
            "fills": fills,
            "patchFacts": self.patch_facts,
            "linkFacts": self.link_facts,
            "hint": hint,
            "glow": widths.map(|_| json!({ "width": width, "widest": widest, "steps": Glow::steps()[..], "top": LEVELS })),
            "integers": { "levels": pack(self.glow.iter().flat_map(|it| &it.extra).map(level))? },
        });
        let data = atlas::describe(
            chart,
            |gap| self.link_facts[gap.link].lines().map(Into::into).collect(),
            own,
        )?;
        atlas::write(chart, elements, &data, MODULES, out)
    }
}
