//! The answer as a picture: the groups of patches, and their links.

use gridwave::patches::Link;
use gridwave_base::memory;
use gridwave_maps::Error;
use gridwave_render::network::{self, Chart};

use super::report::Report;
use crate::landscape::{Question, lines};

impl Report {
    /// `name` is what the picture calls the map.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn chart(&self, question: &Question, name: &str) -> Result<Chart, Error> {
        memory::recovering(|| {
            let mut chart = question.chart(name, &question.labels()?, &self.network.patches)?;
            let gap = |link: usize| network::Gap {
                link,
                place: self.setting.span(self.network.links[link].ends),
            };
            chart.gaps = self.gaps().into_iter().map(gap).collect();
            if !chart.gaps.is_empty() {
                chart.notes.insert(
                    0,
                    "a gap joins its area once all shorter gaps are closed too".to_owned(),
                );
            }
            Ok(Chart {
                answer: self.headline(),
                points_answer: self.points_answer(),
                links: self.network.links.iter().map(|link| self.drawn(link)).collect(),
                distance: self.distance_to_draw(),
                chain: self.chain.iter().flat_map(|chain| chain.links.clone()).collect(),
                ..chart
            })
        })?
    }

    /// The first that was asked for, or else the last before one group has half of the area.
    fn distance_to_draw(&self) -> f64 {
        let distances = self.distances();
        let is_split = |&&it: &&f64| self.network.groups(it).largest_share < 0.5;
        let telling = || distances.iter().rev().find(is_split).or(distances.first());
        self.setting.within.first().or_else(telling).copied().unwrap_or(0.0)
    }

    fn drawn(&self, link: &Link) -> network::Link {
        network::Link {
            patches: [link.from, link.to],
            length: link.length,
            area_joined: link.area_joined,
            lines: lines::narrowed(lines::of_link(link, &self.setting)),
        }
    }
}
