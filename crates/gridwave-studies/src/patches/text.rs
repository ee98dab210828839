//! The answer for a person: a few sentences and short tables.

use gridwave::patches::Link;
use gridwave_base::noise::is_within;
use gridwave_base::text::{counted, printable};
use gridwave_render::network::{GAPS_LISTED, share, thousands};

use super::report::Report;
use crate::landscape::parts::{Part, table};

/// A longer chain is cut to its longest links, and more points than this are not listed.
const ROWS_SHOWN: usize = 12;

impl Report {
    pub fn parts(&self) -> Vec<Part> {
        let overview = Part::from(self.overview());
        [
            Some(overview),
            self.groups_part(),
            self.gaps_part(),
            self.points_part(),
            self.chain_part(),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// What is said of the points that lie in no patch.
    pub fn notes(&self) -> Vec<String> {
        let points = self.setting.points.iter().zip(&self.network.homes);
        let mut notes = Vec::from_iter(points.filter_map(|(point, home)| match home {
            Some(home) if home.distance == 0.0 => None,
            Some(home) => Some(format!(
                "{point} is in no patch, so it goes with the nearest: {}, at {}",
                self.setting.roster.subject(home.patch),
                self.setting.cost(self.setting.ground.unit.link_length(home.distance))
            )),
            None => Some(format!("{point} is in no patch, and has none within reach")),
        }));
        if notes.len() > ROWS_SHOWN {
            let rest = notes.split_off(ROWS_SHOWN / 2).len();
            notes.push(format!("{} more points are in no patch either", thousands(rest)));
        }
        notes
    }

    /// How many patches there are, and when they all connect.
    pub(super) fn headline(&self) -> String {
        let (count, unit) = (self.network.patches.len(), self.setting.ground.unit);
        let groups = thousands(count - self.network.links.len());
        let fate = match (self.network.connected_at(), self.setting.max_link) {
            _ if count == 1 => return "1 patch".to_owned(),
            (Some(distance), _) => {
                format!("all connected at {}", self.setting.cost(unit.link_length(distance)))
            }
            (None, f64::INFINITY) => format!("which barriers and nodata keep in {groups} groups"),
            (None, limit) => {
                format!("still in {groups} groups at {}", self.setting.cost(unit.distance(limit)))
            }
        };
        format!("{} patches, {fate}", thousands(count))
    }

    /// When the points join; `None` without points.
    pub(super) fn points_answer(&self) -> Option<String> {
        let (chain, homes, unit) =
            (self.chain.as_ref()?, &self.network.homes, self.setting.ground.unit);
        Some(match (chain.joined_at, homes[0]) {
            (_, None) if homes.len() == 1 => "The point has no patch within reach.".to_owned(),
            (Some(_), Some(home)) if chain.links.is_empty() => {
                let subject =
                    if homes.len() == 1 { "The point belongs" } else { "The points all belong" };
                format!("{subject} to {}.", self.setting.roster.subject(home.patch))
            }
            (Some(distance), _) => format!(
                "The points' patches join at {}. That is the longest gap on the way, not the {} of \
                 the whole way.",
                self.setting.cost(unit.link_length(distance)),
                self.length_or_cost()
            ),
            (None, _) if self.setting.max_link.is_finite() => {
                let limit = self.setting.cost(unit.distance(self.setting.max_link));
                format!("The points are not all joined at {limit}.")
            }
            (None, _) => "The points are never all joined.".to_owned(),
        })
    }

    fn length_or_cost(&self) -> &'static str {
        if self.setting.by_route { "cost" } else { "length" }
    }

    fn overview(&self) -> String {
        let (patches, unit) = (&self.network.patches, self.setting.ground.unit);
        let total = unit.area(patches.iter().map(|it| it.area).sum());
        let largest = patches.iter().rev().max_by(|a, b| a.area.total_cmp(&b.area));
        let areas = match largest.filter(|_| patches.len() > 1) {
            Some(it) => format!(
                "They cover {total}. The largest, {}, has {}.",
                self.setting.roster.subject(it.id),
                unit.area(it.area)
            ),
            None => format!("It covers {total}."),
        };
        let nearest = || patches.iter().filter_map(|it| it.nearest_distance);
        let mean =
            || self.setting.cost(unit.length(nearest().sum::<f64>() / nearest().count() as f64));
        let nearest = match (nearest().count(), patches.len() - nearest().count()) {
            (0, _) => String::new(),
            (_, 0) => format!("\nOn average, a patch's nearest neighbour is at {}.", mean()),
            (_, alone) => format!(
                "\nOn average, a patch's nearest neighbour is at {}, not counting {} with none in reach.",
                mean(),
                thousands(alone)
            ),
        };
        format!("{}.\n{areas}{nearest}", self.headline())
    }

    fn groups_part(&self) -> Option<Part> {
        let rows = self.distances().into_iter().map(|distance| {
            let groups = self.network.groups(distance);
            let share = format!("{} of the area", share(groups.largest_share, 1.0));
            vec![self.setting.ground.unit.distance(distance), thousands(groups.count), share]
        });
        table("Groups of patches:", &["within", "groups", "the largest has"], rows)
    }

    fn gaps_part(&self) -> Option<Part> {
        let first = self.setting.within.first().copied();
        let past = first.map(|it| {
            format!(" past {}", self.setting.cost(self.setting.ground.unit.distance(it)))
        });
        let words = format!(
            "The gaps{} that join the most area, once all shorter ones are closed:",
            past.unwrap_or_default()
        );
        let gaps = self.gaps().into_iter().map(|place| &self.network.links[place]);
        let open = gaps.filter(|link| first.is_none_or(|it| !is_within(link.length, it)));
        self.links_part(&words, open.take(GAPS_LISTED))
    }

    fn points_part(&self) -> Option<Part> {
        let points = self.setting.points.iter().zip(&self.setting.cells).zip(&self.network.homes);
        let rows = points.map(|((point, cell), home)| {
            let name = point.name.as_deref().map_or_else(|| cell.to_string(), printable);
            let patch = home.map(|it| &self.network.patches[it.patch as usize - 1]);
            let [id, area] = patch.map_or(["none".to_owned(), String::new()], |it| {
                [self.setting.roster.title(it.id), self.setting.ground.unit.area(it.area)]
            });
            vec![name, id, area]
        });
        let are_few = (2..=ROWS_SHOWN).contains(&self.setting.points.len());
        table("The points:", &["point", "patch", "area"], rows.filter(|_| are_few))
    }

    fn chain_part(&self) -> Option<Part> {
        let (chain, words) = (self.chain.as_ref()?, self.points_answer()?);
        let count = chain.links.len();
        if chain.joined_at.is_none() || count == 0 {
            return Some(words.into());
        }
        let words = format!("{words}\nThe way has {}", counted(count, "link"));
        if count <= ROWS_SHOWN {
            return self.links_part(&format!("{words}:"), self.chain_links());
        }
        let mut longest = Vec::from_iter(self.chain_links());
        longest.sort_by(|a, b| b.length.total_cmp(&a.length));
        self.links_part(
            &format!("{words}. The longest are:"),
            longest.into_iter().take(ROWS_SHOWN / 2),
        )
    }

    fn links_part<'a>(&self, words: &str, links: impl Iterator<Item = &'a Link>) -> Option<Part> {
        let (unit, transform) = (self.setting.ground.unit, self.setting.georeference.transform);
        let rows = links.map(|link| {
            let [from, to] = link.ends.map(|it| self.setting.show(it));
            let patches =
                [link.from, link.to].map(|it| self.setting.roster.short(it)).join(" and ");
            vec![unit.link_length(link.length), unit.area(link.area_joined), patches, from, to]
        });
        let [from, to] = if transform.is_some() { ["from x,y", "to x,y"] } else { ["from", "to"] };
        table(words, &[self.length_or_cost(), "joins", "patches", from, to], rows)
    }
}
