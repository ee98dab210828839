//! The two files from which Conefor works out the same figures.

use std::io::{self, Write};

use gridwave::patches::study::{Searches, Site, Way};
use gridwave_base::memory;
use gridwave_maps::Error;

use super::report::Report;
use crate::landscape::{Question, Task, Work, csv_cell};

/// Of more patches than these, only the pairs that are near enough to count are listed.
const MOST_IN_FULL: usize = 2000;

pub struct Conefor<'a> {
    report: &'a Report,
    /// Empty if the patches go by their numbers.
    ids: Vec<u32>,
    ways: Vec<Way>,
}

impl Report {
    /// Finds the distances of all pairs.
    ///
    /// # Errors
    /// If that would take days, or more memory than is free.
    pub fn conefor(&self, question: &Question, work: Work) -> Result<Conefor<'_>, Error> {
        let reach =
            if self.patches.len() > MOST_IN_FULL { self.species.reach() } else { f64::INFINITY };
        let searches = Searches {
            pairs: None,
            limit: reach.min(self.setting.max_link),
            wants_routes: false,
            width: None,
        };
        let find =
            || work.search(&Site::of(&question.landscape)?, &Task { searches, is_after: false });
        let ways = memory::recovering(find)??.ways;
        Ok(Conefor {
            report: self,
            ids: self.setting.roster.as_numbers().unwrap_or_default(),
            ways,
        })
    }
}

impl Conefor<'_> {
    /// Each patch's id and weight.
    pub fn write_nodes(&self, mut out: impl Write) -> io::Result<()> {
        (1..)
            .zip(&self.report.species.weights)
            .try_for_each(|(patch, weight)| writeln!(out, "{}\t{weight}", self.id(patch)))
    }

    /// Each two patches' ids, and their distance.
    pub fn write_distances(&self, mut out: impl Write) -> io::Result<()> {
        self.ways.iter().try_for_each(|way| {
            writeln!(out, "{}\t{}\t{}", self.id(way.patches[0]), self.id(way.patches[1]), way.cost)
        })
    }

    /// Whether some pairs are left out, so that Conefor must be told that the file is partial.
    pub fn is_partial(&self) -> bool {
        let count = self.report.patches.len();
        self.ways.len() < count * (count - 1) / 2
    }

    /// Whether the reserves' own ids are of no use to Conefor, so that they go by other numbers.
    pub fn is_renumbered(&self) -> bool {
        self.ids.len() < self.report.setting.roster.0.len()
    }

    /// A CSV of each node and the id that it stands for.
    pub fn write_ids(&self, out: impl Write) -> io::Result<()> {
        let mut csv = csv::Writer::from_writer(out);
        csv.write_record(["node", "id"])?;
        for patch in self.report.patches.iter().map(|it| it.id) {
            csv.write_record([
                self.id(patch).to_string(),
                csv_cell(self.report.setting.roster.id(patch).into()),
            ])?;
        }
        csv.flush()
    }

    fn id(&self, patch: u32) -> u32 {
        self.ids.get(patch as usize - 1).copied().unwrap_or(patch)
    }
}
