//! The answer as a picture: the patches by their importance, and the best gaps.

use gridwave::patches::Patch;
use gridwave_base::memory;
use gridwave_maps::Error;
use gridwave_render::network::{self, GAPS_LISTED, Link, Study};

use super::report::Report;
use crate::landscape::parts::{count, percent, sentence};
use crate::landscape::{Question, lines};

impl Report {
    /// `name` is what the picture calls the map.
    ///
    /// # Errors
    /// If memory runs out.
    pub fn study(&self, question: &Question, name: &str) -> Result<Study, Error> {
        memory::recovering(|| self.draw(question, name))?
    }

    fn draw(&self, question: &Question, name: &str) -> Result<Study, Error> {
        let mut chart = question.chart(name, &self.labels, &self.patches)?;
        question.name_on(&mut chart, self.listed().iter().map(|it| it.id));
        chart.answer = self.headline();
        chart.rule = [self.meaning(), self.dispersal(), chart.rule].join(" ");
        if let Some((fall, habitat)) =
            self.loss_words().as_ref().and_then(|it| it.split_once(".\n"))
        {
            chart.rule = format!("Today there are {}. {}", chart.answer, chart.rule);
            (chart.answer, chart.points_answer) = (fall.to_owned(), Some(habitat.to_owned()));
        }

        // With a loss the picture is about that, and gaps would be taken for a part of the plan.
        let mut gaps = Vec::from_iter(
            self.best_gaps().take(if self.loss.is_none() { GAPS_LISTED } else { 0 }).enumerate(),
        );
        gaps.sort_by(|a, b| a.1.length.total_cmp(&b.1.length));
        let mut link_facts = Vec::new();
        for (_, gap) in &gaps {
            let lines = lines::narrowed(lines::of_way(self.way(gap), &self.setting));
            chart.links.push(Link {
                patches: gap.patches,
                length: gap.length,
                area_joined: 0.0,
                lines,
            });
            let [gain, patches, place] = self.gap_words(gap);
            link_facts.push(format!("{gain}\nbetween {patches}\n{place}"));
        }
        let link_of = |rank: usize| gaps.iter().position(|it| it.0 == rank);
        chart.gaps = (0..)
            .map_while(link_of)
            .map(|link| network::Gap { link, place: String::new() })
            .collect();

        let mut patch_facts = vec![String::new(); self.patches.len()];
        (1..)
            .zip(self.ranked())
            .for_each(|(rank, it)| patch_facts[it.id as usize - 1] = self.facts(it, rank));
        let title = |words: &str| words.split([':', '.']).next().unwrap_or_default().to_owned();
        let mut table = self.table().map(|it| (title(&it.words), it.rows)).unwrap_or_default();
        // The map shows where they are.
        table.1.iter_mut().for_each(|row| _ = row.pop());
        chart
            .notes
            .push("dPC is the share of the connectivity that would go with a patch".to_owned());
        let importance = Some(match &self.loss {
            Some(loss) => ("Connectivity lost", loss.patches.iter().map(|it| it.loss()).collect()),
            None => {
                ("Importance (dPC)", self.importance.shares.iter().map(|it| it.dpc()).collect())
            }
        });
        Ok(Study { chart, importance, glow: None, table, patch_facts, link_facts })
    }

    fn facts(&self, patch: &Patch, rank: usize) -> String {
        let (unit, share) = (self.setting.ground.unit, self.share(patch));
        let [dpc, intra, flux, connector, diic] =
            [share.dpc(), share.intra, share.flux, share.connector, share.diic].map(percent);
        let loss = self.loss.as_ref().map(|it| it.patches[patch.id as usize - 1]).map(|it| {
            let left = count(it.pieces, ["piece", "pieces"]);
            format!(
                "\nIt would lose {} of its connectivity and {}, and leave {left}",
                percent(it.loss()),
                unit.area(it.area_lost)
            )
        });
        format!(
            "{}\nArea: {}\ndPC: {dpc}, which ranks {rank} of {}\nIntra {intra}, flux {flux}, connector {connector}\ndIIC: {diic}{}",
            sentence(&self.setting.roster.subject(patch.id)),
            unit.area(patch.area),
            self.patches.len(),
            loss.unwrap_or_default(),
        )
    }
}
