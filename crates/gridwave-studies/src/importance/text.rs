//! The answer for a person: a few lines and one table.

use gridwave::patches::Patch;
use gridwave::patches::study::Gap;
use gridwave_render::network::rounded;

use super::loss::Loss;
use super::report::Report;
use crate::landscape::parts::{Part, count, percent, table};

const ROWS_SHOWN: usize = 10;
const GAPS_SHOWN: usize = 3;

impl Report {
    pub fn parts(&self) -> Vec<Part> {
        let indices = match self.is_weighted {
            true => String::new(),
            false => format!(" PC is {} and IIC is {}.", index(self.pc()), index(self.iic())),
        };
        let overview =
            format!("{}.\n{}\n{}{indices}", self.headline(), self.meaning(), self.dispersal());
        let gaps = self.best_gaps().take(GAPS_SHOWN).map(|gap| {
            let [gain, patches, place] = self.gap_words(gap);
            format!("\n  {gain}, between {patches}, from {place}")
        });
        let gaps = Some(String::from_iter(gaps)).filter(|it| !it.is_empty() && self.loss.is_none());
        let gaps = gaps.map(|it| format!("The gaps whose closing would gain most:{it}").into());
        [Some(overview.into()), self.loss_words().map(Part::from), self.table(), gaps]
            .into_iter()
            .flatten()
            .collect()
    }

    /// Whether the dispersal may have been taken for a plain distance.
    pub fn note_on_dispersal(&self) -> Option<String> {
        let note = "hardly any gap is crossed. --dispersal is a cost here: a distance times the resistance of the land on which it was measured";
        let within = self.importance.shares.iter().map(|it| it.intra).sum::<f64>();
        (self.setting.by_route && self.patches.len() > 1 && within > 99.9).then(|| note.to_owned())
    }

    /// An amount of the weights.
    fn worth(&self, amount: f64) -> String {
        if self.is_weighted { rounded(amount) } else { self.setting.ground.unit.area(amount) }
    }

    pub(super) fn headline(&self) -> String {
        let (patches, all) = (
            count(self.patches.len(), ["patch", "patches"]),
            self.worth(self.species.weights.iter().sum()),
        );
        let of = if self.is_weighted { "with a weight of" } else { "of" };
        format!(
            "{patches} {of} {all} in all, as connected as one patch of {}",
            self.worth(self.importance.eca)
        )
    }

    pub(super) fn meaning(&self) -> String {
        let share = 100.0 * self.importance.eca / self.species.weights.iter().sum::<f64>();
        format!(
            "That is the equivalent connected area (ECA): {} of what it would be with no gaps.",
            percent(share)
        )
    }

    pub(super) fn dispersal(&self) -> String {
        let distance = self.setting.ground.unit.distance(self.species.dispersal);
        let gap = if self.setting.by_route {
            format!("A gap that costs {distance}")
        } else {
            format!("A gap of {distance}")
        };
        let chance = match self.species.probability {
            0.5 => {
                format!("{gap} is crossed half of the time: it is the median dispersal distance.")
            }
            probability => format!("{gap} is crossed with a probability of {probability}."),
        };
        match self.max_link {
            f64::INFINITY => chance,
            most => format!(
                "{chance} None of over {} is ever crossed.",
                self.setting.ground.unit.distance(most)
            ),
        }
    }

    pub(super) fn loss_words(&self) -> Option<String> {
        let Loss { eca, area, patches } = self.loss.as_ref()?;
        let (unit, fall) = (self.setting.ground.unit, |[before, after]: [f64; 2]| {
            percent(100.0 * (1.0 - after / before))
        });
        let fates = [
            (patches.iter().filter(|it| it.pieces == 0).count(), "go"),
            (patches.iter().filter(|it| it.pieces > 1).count(), "be split"),
        ];
        let fates = fates
            .iter()
            .filter(|it| it.0 > 0)
            .map(|it| format!(" {} would {}.", count(it.0, ["patch", "patches"]), it.1));
        let habitat = match area[0] - area[1] {
            ..=0.0 => "No habitat would go.".to_owned(),
            lost => {
                format!("{} of the habitat would go, which is {}.", unit.area(lost), fall(*area))
            }
        };
        let [before, after] = eca.map(|it| self.worth(it));
        Some(format!(
            "With the loss, ECA would fall by {}, from {before} to {after}.\n{habitat}{}",
            fall(*eca),
            String::from_iter(fates)
        ))
    }

    /// The patches of the table: the most important, or those that would lose most.
    pub(super) fn listed(&self) -> Vec<&Patch> {
        let mut patches = self.ranked();
        if let Some(loss) = &self.loss {
            let own = |patch: &Patch| loss.patches[patch.id as usize - 1];
            let fall = |patch: &Patch| own(patch).connected[0] - own(patch).connected[1];
            patches.retain(|it| own(it).loss() >= 0.005);
            patches.sort_by(|a, b| fall(b).total_cmp(&fall(a)));
        }
        patches.truncate(ROWS_SHOWN);
        patches
    }

    pub(super) fn table(&self) -> Option<Part> {
        let (setting, at) = (&self.setting, format!("at{}", self.setting.axes()));
        let rows = self.listed().into_iter().map(|patch| {
            let share = self.share(patch);
            let mut row = vec![
                setting.roster.title(patch.id),
                self.worth(self.species.weights[patch.id as usize - 1]),
                percent(share.dpc()),
            ];
            row.extend(match self.loss.as_ref().map(|it| it.patches[patch.id as usize - 1]) {
                Some(it) => [
                    percent(it.loss()),
                    setting.ground.unit.area(it.area_lost),
                    it.pieces.to_string(),
                ],
                None => [share.intra, share.flux, share.connector].map(percent),
            });
            row.push(setting.show(patch.first));
            row
        });
        let (words, [a, b, c]) = match self.loss {
            Some(_) => (
                "The patches that would lose most. A large patch comes first if it loses the same share:",
                ["connectivity lost", "area lost", "pieces"],
            ),
            None => (
                "The patches that matter most. dPC is the share of the connectivity that would go with a patch:\n\
                 within it (intra), between it and others (flux), and between others by way of it (connector).",
                ["intra", "flux", "connector"],
            ),
        };
        table(
            words,
            &["patch", if self.is_weighted { "weight" } else { "area" }, "dPC", a, b, c, &at],
            rows,
        )
    }

    /// What closing it would gain, its patches, and its place.
    pub(super) fn gap_words(&self, gap: &Gap) -> [String; 3] {
        let (length, of) = (
            self.setting.ground.unit.length(gap.length),
            if self.setting.by_route { "that costs" } else { "of" },
        );
        let gain = format!("+{} ECA from a gap {of} {length}", percent(gap.gain.unwrap_or(0.0)));
        [gain, self.setting.roster.both(gap.patches), self.setting.span(self.ends(gap))]
    }
}

fn index(value: f64) -> String {
    if value < 1e-4 { format!("{value:.2e}") } else { rounded(value) }
}
