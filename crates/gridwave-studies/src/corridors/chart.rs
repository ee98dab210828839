//! The answer as a picture: the corridors as a glow, under their routes.

use gridwave::patches::study::Way;
use gridwave_base::memory;
use gridwave_maps::Error;
use gridwave_render::network::{Glow, Link, Study};

use super::report::Report;
use super::text::mean_resistance;
use crate::landscape::parts::{count, sentence};
use crate::landscape::{Question, lines};

/// Of more patches than these, none is named on the map.
const MOST_NAMED: usize = 30;

impl Report {
    /// `name` is what the picture calls the map.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn study(&self, question: &Question, name: &str) -> Result<Study, Error> {
        memory::recovering(|| self.draw(question, name))?
    }

    fn draw(&self, question: &Question, name: &str) -> Result<Study, Error> {
        let (unit, roster) = (self.setting.ground.unit, &self.setting.roster);
        let mut chart = question.chart(name, &self.labels, &self.patches)?;
        if self.patches.len() + chart.points.len() <= MOST_NAMED {
            question.name_on(&mut chart, self.patches.iter().map(|it| it.id));
        }
        let mut ways = Vec::from_iter(&self.ways);
        ways.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        let link = |way: &&Way| {
            let lines = lines::narrowed(lines::of_way(way, &self.setting));
            Link { patches: way.patches, length: way.cost, area_joined: 0.0, lines }
        };
        chart.links = ways.iter().map(link).collect();
        chart.answer = self.headline();
        let rule = "A route's cost is its length, with each metre counted as many times as its resistance.";
        chart.rule = Vec::from_iter(self.remarks().into_iter().chain([rule.to_owned()])).join(" ");

        // Each patch's number of routes, and its cheapest.
        let mut own = vec![(0, None); self.patches.len()];
        for (way, end) in ways.iter().flat_map(|way| [(way, 0), (way, 1)]) {
            let (routes, cheapest) = &mut own[way.patches[end] as usize - 1];
            *routes += 1;
            cheapest.get_or_insert((way.patches[1 - end], way.cost));
        }
        let patch_facts = self.patches.iter().zip(own).map(|(patch, (routes, cheapest))| {
            let cheapest = cheapest.map(|(other, cost)| {
                format!("\nThe cheapest: to {}, at {}", roster.subject(other), unit.length(cost))
            });
            let (title, routes) =
                (sentence(&roster.subject(patch.id)), count(routes, ["route", "routes"]));
            format!(
                "{title}\nArea: {}\n{routes}{}",
                unit.area(patch.area),
                cheapest.unwrap_or_default()
            )
        });
        let link_facts = ways.iter().map(|way| {
            let [cost, length] = [way.cost, way.length].map(|it| unit.length(it));
            format!(
                "The route between {}\nCost: {cost}\nLength: {length}\nMean resistance: {}",
                roster.both(way.patches),
                mean_resistance(way)
            )
        });
        let extra = self.extra.as_ref().filter(|_| !ways.is_empty());
        Ok(Study {
            chart,
            importance: None,
            glow: extra.map(|it| Glow { extra: question.least_in_pixels(it), width: self.width }),
            table: self.table().map(|it| (it.words.replace(':', ""), it.rows)).unwrap_or_default(),
            patch_facts: patch_facts.collect(),
            link_facts: link_facts.collect(),
        })
    }
}
