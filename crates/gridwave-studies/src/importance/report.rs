//! The importance of a landscape's patches, with all that the forms of the answer need.

use gridwave::Pos;
use gridwave::patches::study::{Gap, Importance, Searches, Share, Site, Species, Way};
use gridwave::patches::{Labels, Patch};
use gridwave_base::memory;
use gridwave_maps::Error;

use super::loss::Loss;
use crate::landscape::{Distance, Question, Setting, Task, Work};

/// So many of the best gaps are always worked out.
const BEST_GAPS: usize = 10;
/// A gap's gain takes a step for each two patches. A layer's gaps get so many steps in all.
const STEPS_FOR_GAINS: f64 = 4e11;

#[derive(Clone, Debug)]
pub struct Asked {
    pub dispersal: Distance,
    pub probability: f64,
    /// Whether all gaps are wanted, and not only the best.
    pub wants_all_gaps: bool,
}

/// A solved question. It serialises as the command's JSON.
#[derive(Debug)]
pub struct Report {
    pub setting: Setting,
    pub patches: Vec<Patch>,
    pub labels: Labels,
    pub species: Species,
    /// Whether the weights are other than the areas.
    pub is_weighted: bool,
    /// No longer link counts. It may be infinite.
    pub max_link: f64,
    /// Its gaps are those that were wanted.
    pub importance: Importance,
    /// `None` if nothing would be lost.
    pub loss: Option<Loss>,
    /// That of all cells with data.
    pub area: f64,
    /// Those of the gaps, in order of their patches.
    ways: Vec<Way>,
}

impl Asked {
    /// # Errors
    /// If a number is out of its range.
    pub fn check(&self) -> Result<(), Error> {
        let fault = match self.probability {
            _ if self.dispersal.is_zero() => "--dispersal must be above 0".to_owned(),
            1e-300..1.0 => return Ok(()),
            other => format!("--probability must be between 0 and 1, as in 0.05, but is {other}"),
        };
        Err(Error::Unfit(fault))
    }
}

impl Report {
    /// # Errors
    /// If there is no patch, or if the work would take days or more memory than is free.
    pub fn solve(question: &Question, asked: &Asked, work: Work) -> Result<Self, Error> {
        asked.check()?;
        memory::recovering(|| Self::find(question, asked, work))?
    }

    fn find(question: &Question, asked: &Asked, work: Work) -> Result<Self, Error> {
        let (setting, site) = (question.setting.clone(), Site::of(&question.landscape)?);
        setting.require_patches(site.patches.len())?;
        if !question.landscape.points.is_empty() {
            return Err(Error::Unfit("importance ranks all patches, and takes no points; to rank sites, give them as --reserves".to_owned()));
        }
        if setting.by_route {
            // The gaps between groups that are out of each other's reach are found last, and take this.
            let bytes = 16 * setting.size.iter().map(|&it| it as u64).product::<u64>();
            memory::foresee(
                bytes,
                || "finding the gaps by least costs".to_owned(),
                "crop or coarsen the map",
            );
        }
        let weights = question
            .weights
            .clone()
            .unwrap_or_else(|| site.patches.iter().map(|it| it.area).collect());
        if weights.iter().all(|&it| it == 0.0) {
            return Err(Error::Unfit(
                "every reserve's --weight is 0, so there is nothing to connect".to_owned(),
            ));
        }
        let species = Species {
            dispersal: asked.dispersal.in_unit(setting.ground.unit)?,
            probability: asked.probability,
            weights,
        };
        let affordable = (STEPS_FOR_GAINS / (site.patches.len() as f64).powi(2)) as usize;
        let gains = if asked.wants_all_gaps { affordable.max(10 * BEST_GAPS) } else { BEST_GAPS };
        let mut importance = work.importance(&site, &species, false, gains)?;
        importance.gaps.truncate(if asked.wants_all_gaps { usize::MAX } else { gains });

        let mut pairs = Vec::from_iter(importance.gaps.iter().map(|gap| gap.patches));
        pairs.sort_unstable();
        let searches =
            Searches { pairs: Some(pairs), limit: f64::INFINITY, wants_routes: true, width: None };
        let ways = match asked.wants_all_gaps && setting.by_route {
            true => work.search(&site, &Task { searches, is_after: false })?.ways,
            false => site.search(&searches, [0, 1], work.watch)?.ways,
        };
        let loss = question
            .after()?
            .map(|after| Loss::find(&site, &species, &importance, &after, work))
            .transpose()?;
        let (area, is_weighted) =
            (site.area_without(question.nodata.as_ref()), question.weights.is_some());
        Ok(Self {
            setting,
            patches: site.patches,
            labels: site.labels,
            species,
            is_weighted,
            max_link: question.landscape.max_link,
            importance,
            loss,
            area,
            ways,
        })
    }

    /// The probability of connectivity.
    pub fn pc(&self) -> f64 {
        (self.importance.eca / self.area).powi(2)
    }

    /// The integral index of connectivity.
    pub fn iic(&self) -> f64 {
        (self.importance.iic_area / self.area).powi(2)
    }

    pub fn share(&self, patch: &Patch) -> Share {
        self.importance.shares[patch.id as usize - 1]
    }

    /// The most important first.
    pub(super) fn ranked(&self) -> Vec<&Patch> {
        let mut patches = Vec::from_iter(&self.patches);
        patches.sort_by(|a, b| self.share(b).dpc().total_cmp(&self.share(a).dpc()));
        patches
    }

    /// The few best that are any gain.
    pub fn best_gaps(&self) -> impl Iterator<Item = &Gap> + Clone {
        self.importance.gaps.iter().take(BEST_GAPS).filter(|it| it.gain > Some(0.0))
    }

    pub(super) fn way(&self, gap: &Gap) -> &Way {
        &self.ways[self.ways.partition_point(|way| way.patches < gap.patches)]
    }

    /// A cell of each of its patches.
    pub fn ends(&self, gap: &Gap) -> [Pos; 2] {
        let cells = &self.way(gap).cells;
        [cells[0], cells[cells.len() - 1]].map(|it| self.setting.pos(it))
    }
}
