//! The answer for a person: a few sentences and short tables.

use gridwave::patches::Link;
use gridwave_base::text::{counted, printable};
use gridwave_render::network::thousands;

use super::report::Report;

/// A longer chain is cut to its longest links, and more points than this are not listed.
const ROWS_SHOWN: usize = 12;

/// A paragraph, with a table under it unless `rows` is empty. The first row is the headings.
#[derive(Debug)]
pub struct Part {
    pub words: String,
    pub rows: Vec<Vec<String>>,
}

impl Report {
    pub fn parts(&self) -> Vec<Part> {
        let overview = Part { words: self.overview(), rows: Vec::new() };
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
                "{point} is in no patch, so it goes with the nearest: patch {}, at {}",
                home.patch,
                self.distance(home.distance)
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
        let count = self.network.patches.len();
        let groups = thousands(count - self.network.links.len());
        let fate = match (self.network.connected_at(), self.setting.max_link) {
            _ if count == 1 => return "1 patch".to_owned(),
            (Some(distance), _) => format!("all connected at {}", self.distance(distance)),
            (None, f64::INFINITY) => format!("which barriers and nodata keep in {groups} groups"),
            (None, limit) => format!("still in {groups} groups at {}", self.distance(limit)),
        };
        format!("{} patches, {fate}", thousands(count))
    }

    /// How distances are measured.
    pub(super) fn rule(&self) -> String {
        let way = match (self.setting.by_route, self.setting.geometry.is_sphere()) {
            (true, _) => "A distance is the cost of the cheapest route",
            (false, true) => "A distance is the great circle",
            (false, false) => "A distance is the straight line",
        };
        format!("{way} between the centres of two patches' nearest cells.")
    }

    fn distance(&self, length: f64) -> String {
        let cost = if self.setting.by_route { "a cost of " } else { "" };
        format!("{cost}{}", self.setting.unit.length(length))
    }

    fn overview(&self) -> String {
        let (patches, unit) = (&self.network.patches, self.setting.unit);
        let total = unit.area(patches.iter().map(|it| it.area).sum());
        let largest = patches.iter().rev().max_by(|a, b| a.area.total_cmp(&b.area));
        let areas = match largest.filter(|_| patches.len() > 1) {
            Some(it) => format!(
                "They cover {total}. The largest, patch {}, has {}.",
                it.id,
                unit.area(it.area)
            ),
            None => format!("It covers {total}."),
        };
        let nearest = || patches.iter().filter_map(|it| it.nearest_distance);
        let mean = || self.distance(nearest().sum::<f64>() / nearest().count() as f64);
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
            // Rounded down, so that only one group is all of the area.
            let share =
                format!("{:.1}% of the area", (1000.0 * groups.largest_share).floor() / 10.0);
            vec![self.setting.unit.length(distance), thousands(groups.count), share]
        });
        table("Groups of patches:", &["within", "groups", "the largest has"], rows)
    }

    fn gaps_part(&self) -> Option<Part> {
        let first = self.setting.within.first().copied();
        let past = first.map_or_else(String::new, |it| format!(" past {}", self.distance(it)));
        let words =
            format!("The gaps{past} that join the most area, once all shorter ones are closed:");
        self.links_part(
            &words,
            self.gaps(first).into_iter().map(|place| &self.network.links[place]),
        )
    }

    fn points_part(&self) -> Option<Part> {
        let points = self.setting.points.iter().zip(&self.setting.cells).zip(&self.network.homes);
        let rows = points.map(|((point, cell), home)| {
            let name = point.name.as_deref().map_or_else(|| cell.to_string(), printable);
            let patch = home.map(|it| &self.network.patches[it.patch as usize - 1]);
            let [id, area] = patch.map_or(["none".to_owned(), String::new()], |it| {
                [it.id.to_string(), self.setting.unit.area(it.area)]
            });
            vec![name, id, area]
        });
        let are_few = (2..=ROWS_SHOWN).contains(&self.setting.points.len());
        table("The points:", &["point", "patch", "area"], rows.filter(|_| are_few))
    }

    fn chain_part(&self) -> Option<Part> {
        let chain = self.chain.as_ref()?;
        let (homes, count) = (&self.network.homes, chain.links.len());
        let words = match (chain.joined_at, homes[0]) {
            (_, None) if homes.len() == 1 => "The point has no patch within reach.".to_owned(),
            (Some(_), Some(home)) if count == 0 => {
                let subject =
                    if homes.len() == 1 { "The point belongs" } else { "The points all belong" };
                format!("{subject} to patch {}.", home.patch)
            }
            (Some(distance), _) => {
                format!(
                    "The points' patches join at {}, through {}",
                    self.distance(distance),
                    counted(count, "link")
                )
            }
            (None, _) if self.setting.max_link.is_finite() => {
                format!(
                    "The points are not all joined at {}.",
                    self.distance(self.setting.max_link)
                )
            }
            (None, _) => "The points are never all joined.".to_owned(),
        };
        if chain.joined_at.is_none() || count == 0 {
            return Some(Part { words, rows: Vec::new() });
        }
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
        let (unit, transform) = (self.setting.unit, self.setting.georeference.transform);
        let place =
            |cell| transform.map_or_else(|| format!("{cell}"), |it| it.show(it.centre(cell)));
        let rows = links.map(|link| {
            let [from, to] = link.ends.map(place);
            let patches = format!("{} and {}", link.from, link.to);
            vec![unit.length(link.length), unit.area(link.area_joined), patches, from, to]
        });
        let length = if self.setting.by_route { "cost" } else { "length" };
        let [from, to] = if transform.is_some() { ["from x,y", "to x,y"] } else { ["from", "to"] };
        table(words, &[length, "joins", "patches", from, to], rows)
    }
}

/// `None` without rows.
fn table(words: &str, headings: &[&str], rows: impl Iterator<Item = Vec<String>>) -> Option<Part> {
    let headings = headings.iter().map(|&it| it.to_owned()).collect();
    let rows = Vec::from_iter([headings].into_iter().chain(rows));
    (rows.len() > 1).then(|| Part { words: words.to_owned(), rows })
}
