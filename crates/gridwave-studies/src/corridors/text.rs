//! The answer for a person: a few lines and one table.

use gridwave::patches::study::Way;
use gridwave_base::grid::DisjointSets;
use gridwave_render::network::rounded;

use super::report::Report;
use crate::landscape::parts::{Part, count, table};

/// Of more routes, only the cheapest and the dearest are listed.
const ROWS_SHOWN: usize = 16;

impl Report {
    pub fn parts(&self) -> Vec<Part> {
        let width = self
            .width
            .filter(|_| !self.ways.is_empty())
            .map(|it| self.setting.ground.unit.distance(it));
        let width = width.map(|it| {
            format!("A corridor is all the cells through which a route costs at most {it} more.")
        });
        let words =
            [format!("{}.", self.headline())].into_iter().chain(self.remarks()).chain(width);
        [Part::from(Vec::from_iter(words).join("\n"))].into_iter().chain(self.table()).collect()
    }

    pub(super) fn headline(&self) -> String {
        let patches = count(self.patches.len(), ["patch", "patches"]);
        match self.ways.len() {
            0 if self.patches.len() == 1 => "1 patch, and so no corridor".to_owned(),
            0 => format!("{patches}, with no route between any two"),
            routes => format!(
                "{} between {patches}",
                count(routes, ["least-cost route", "least-cost routes"])
            ),
        }
    }

    /// Which pairs these are, what is cut off, and what the corridors hold.
    pub(super) fn remarks(&self) -> Vec<String> {
        let (unit, roster) = (self.setting.ground.unit, &self.setting.roster);
        let mut remarks = Vec::new();
        if !self.pairs.is_empty() {
            let pairs = count(self.pairs.len(), ["pair", "pairs"]);
            let lacking = match self.pairs.len() - self.ways.len() {
                0 => String::new(),
                lacking => format!(", of which {} no route", count(lacking, ["has", "have"])),
            };
            let limit =
                Some(self.setting.max_link).filter(|it| it.is_finite() && !lacking.is_empty());
            let limit = limit
                .map(|it| format!(" within a cost of {}", unit.distance(it)))
                .unwrap_or_default();
            remarks.push(format!(
                "There {} {pairs} {}{lacking}{limit}.",
                if self.pairs.len() == 1 { "is" } else { "are" },
                self.choice
            ));
        }
        let mut groups = DisjointSets::new(self.patches.len());
        self.ways.iter().for_each(|way| _ = groups.join(way.patches[0] - 1, way.patches[1] - 1));
        let (numbers, groups) = groups.into_numbers();
        if groups > 1 && !self.ways.is_empty() && self.setting.cells.is_empty() {
            let mut sizes = vec![0; groups];
            numbers.iter().for_each(|&group| sizes[group as usize] += 1);
            let alone = Vec::from_iter(
                (1..).zip(&numbers).filter(|it| sizes[*it.1 as usize] == 1).map(|it| it.0),
            );
            let alone = match alone[..] {
                [] => String::new(),
                [one] => format!("; no route leads to {}", roster.subject(one)),
                _ => format!("; no route leads to {}", count(alone.len(), ["patch", "patches"])),
            };
            remarks
                .push(format!("The patches fall into {groups} groups that no route joins{alone}."));
        }
        remarks
    }

    pub(super) fn table(&self) -> Option<Part> {
        let (unit, roster) = (self.setting.ground.unit, &self.setting.roster);
        let mut ways = Vec::from_iter(&self.ways);
        ways.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        let words = match ways.len().checked_sub(ROWS_SHOWN).filter(|&it| it > 0) {
            Some(spare) => {
                ways.drain(ROWS_SHOWN / 2..ROWS_SHOWN / 2 + spare);
                format!("The {0} cheapest routes and the {0} dearest:", ROWS_SHOWN / 2)
            }
            None => "The routes, cheapest first:".to_owned(),
        };
        let row = |way: &&Way| {
            let [from, to] = way.patches.map(|it| roster.title(it));
            vec![from, to, unit.length(way.cost), unit.length(way.length), mean_resistance(way)]
        };
        table(&words, &["from", "to", "cost", "length", "mean resistance"], ways.iter().map(row))
    }
}

pub(super) fn mean_resistance(way: &Way) -> String {
    rounded(if way.length > 0.0 { way.cost / way.length } else { 0.0 })
}
