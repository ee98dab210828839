//! All that the pictures of corridors, and of the patches' importance, show.

use std::io;

use super::backdrop::Legend;
use super::chart::{Chart, unfit};
use super::curve::round_below;
use super::style::{self, GLOW, GROUND, IMPORTANCE, PATCH};
use super::unit::rounded;
use crate::colour::Rgb;
use crate::symbol::Symbol;

/// The classes of importance start at the greatest few of these that any patch is past, in per cent.
/// The second list is for patches that are much alike.
const BREAKS: [[f64; 10]; 2] = [
    [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 3.0, 10.0, 30.0],
    [0.1, 0.2, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 30.0, 50.0],
];
/// Unless a width is chosen, that which is shown and the greatest keep within a share of the map,
/// and of a usual route's cost.
const WIDTHS: [[f64; 2]; 2] = [[0.3, 0.4], [0.9, 4.0]];
/// A corridor fades in so many steps.
pub const GLOW_STEPS: usize = 32;

pub struct Study {
    /// Its links are the routes, or else gaps, shortest first. Its distance does not count.
    pub chart: Chart,
    /// What the patches are coloured by, and each one's per cent of that. The links are then gaps.
    pub importance: Option<(&'static str, Vec<f64>)>,
    pub glow: Option<Glow>,
    /// What stands over the table, and its rows. The first is the headings.
    pub table: (String, Vec<Vec<String>>),
    /// A few lines on each patch, and on each link. The first is a title.
    pub patch_facts: Vec<String>,
    pub link_facts: Vec<String>,
}

/// The corridors.
pub struct Glow {
    /// Each pixel's least extra cost; infinite if it has none.
    pub extra: Vec<f32>,
    /// The width that is shown, if one was chosen.
    pub width: Option<f64>,
}

impl Glow {
    /// The colour and the cover of each step from the route to the edge.
    pub(super) fn steps() -> [(Rgb, u8); GLOW_STEPS] {
        std::array::from_fn(|step| {
            // Most of a corridor's cells are near its route in cost.
            let along = (step as f32 / GLOW_STEPS as f32).sqrt() * (GLOW.len() - 1) as f32;
            let ([(from, least), (to, most)], share) =
                ([0, 1].map(|it| GLOW[along as usize + it]), along.fract());
            let cover = f32::from(least) + share * (f32::from(most) - f32::from(least));
            (from.towards(to, (255.0 * share) as u8), cover as u8)
        })
    }
}

impl Study {
    pub(super) const GAPS_TITLE: &str = "The gaps whose closing would gain most";

    pub(super) fn check(&self) -> io::Result<()> {
        let Chart { areas, links, pixels, .. } = &self.chart;
        let fits = self.importance.as_ref().is_none_or(|it| it.1.len() == areas.len())
            && self.glow.as_ref().is_none_or(|it| it.extra.len() == pixels.len())
            && [self.patch_facts.len(), self.link_facts.len()] == [areas.len(), links.len()]
            && self.table.1.iter().all(|row| row.len() == self.table.1[0].len());
        if fits { self.chart.check() } else { Err(unfit("its lists differ in length")) }
    }

    /// The width of the corridors that is shown, and the greatest that the page offers.
    pub(super) fn widths(&self, Glow { extra, width }: &Glow) -> [f64; 2] {
        let mut sorted = Vec::from_iter(extra.iter().step_by(extra.len() >> 16 | 1).copied());
        sorted.sort_by(f32::total_cmp);
        let (count, known) = (sorted.len(), sorted.partition_point(|it| it.is_finite()));
        let usual = self
            .chart
            .links
            .get(self.chart.links.len() / 2)
            .map(|it| it.length)
            .filter(|&it| it > 0.0);
        let within = |[of_map, of_cost]: [f64; 2]| {
            let covering =
                known.checked_sub(1).map(|last| sorted[last.min((of_map * count as f64) as usize)]);
            let width =
                covering.map_or(0.0, f64::from).min(usual.map_or(f64::MAX, |it| it * of_cost));
            if width > 0.0 { round_below(width) } else { 0.0 }
        };
        width.map_or_else(|| WIDTHS.map(within), |it| [it; 2])
    }

    /// How many of the links are drawn as routes.
    pub(super) fn routes(&self) -> usize {
        if self.importance.is_some() { 0 } else { self.chart.links.len() }
    }

    /// Each patch's colour, and the legend of those.
    pub(super) fn fills(&self) -> (Vec<Rgb>, Option<Legend>) {
        let Some((title, shares)) = &self.importance else {
            return (vec![PATCH; self.chart.areas.len()], None);
        };
        let most = shares.iter().copied().fold(0.0, f64::max);
        let all = &BREAKS[usize::from(shares.iter().all(|&it| 30.0 * it > most))];
        let end = all.partition_point(|&it| it <= most).max(IMPORTANCE.len() - 1);
        let breaks = &all[end + 1 - IMPORTANCE.len()..end];
        let label =
            |class: usize| match (class.checked_sub(1).map(|it| breaks[it]), breaks.get(class)) {
                (Some(least), Some(&next)) => format!("{} to {}%", rounded(least), rounded(next)),
                (Some(least), None) => format!("{}% and over", rounded(least)),
                (None, _) => format!("under {}%", rounded(breaks[0])),
            };
        let entries =
            (0..IMPORTANCE.len()).map(|class| (IMPORTANCE[class], label(class))).collect();
        let fills = shares.iter().map(|share| IMPORTANCE[breaks.partition_point(|it| it <= share)]);
        (fills.collect(), Some(Legend { title: (*title).to_owned(), entries }))
    }

    /// The legend of corridors of a `width`. `words` tells an extra cost.
    pub(super) fn glow_legend(width: f64, words: impl Fn(f64) -> String) -> Legend {
        let steps = Glow::steps();
        let entry = |share: f64| {
            let (colour, cover) = steps[((share * GLOW_STEPS as f64) as usize).min(GLOW_STEPS - 1)];
            (GROUND.towards(colour, cover), words(share * width))
        };
        Legend {
            title: "Extra cost of a route through here".to_owned(),
            entries: [0.0, 0.1, 0.25, 0.5, 1.0].map(entry).into(),
        }
    }

    /// The key to the lines and marks.
    pub(super) fn key(&self) -> Vec<(Symbol, String)> {
        let has_links = !self.chart.links.is_empty();
        let entries = [
            (self.importance.is_none(), style::swatch(&[PATCH]), "patch"),
            (has_links && self.routes() > 0, style::near_link(), "least-cost route"),
            (has_links && self.routes() == 0, style::far_link(), "gap that is worth closing"),
        ];
        let own = entries.into_iter().filter(|it| it.0).map(|it| (it.1, it.2.to_owned()));
        own.chain(super::captions::closed(&self.chart)).collect()
    }
}
