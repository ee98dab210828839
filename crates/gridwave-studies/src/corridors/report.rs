//! Which pairs of patches are asked about, and what their searches find.

use std::str::FromStr;

use gridwave::patches::study::{Regions, Searches, Site, Step, Surface, Way};
use gridwave::patches::{Labels, Patch};
use gridwave_base::memory;
use gridwave_maps::Error;

use crate::landscape::{Distance, Question, Setting, Task, Work, thousands};

/// With more patches than these, a picture's corridors end at a usual pair's cost.
const MOST_UNBOUNDED: usize = 12;
/// The least that a pair and its route take.
const BYTES_A_PAIR: u64 = 120;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pairs {
    /// Those whose regions touch. A patch's region is the cells to which it is the nearest.
    #[default]
    Neighbours,
    All,
}

impl FromStr for Pairs {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text {
            "neighbours" | "neighbors" => Ok(Self::Neighbours),
            "all" => Ok(Self::All),
            _ => Err(format!("there are no pairs named {text:?}; choose neighbours or all")),
        }
    }
}

/// What the cells' extra costs are wanted for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Extra {
    #[default]
    Nothing,
    Picture,
    Raster,
}

#[derive(Clone, Debug, Default)]
pub struct Asked {
    /// If the landscape has points, the pairs are all those of their patches instead.
    pub pairs: Pairs,
    pub width: Option<Distance>,
    pub extra: Extra,
    /// Whether each cell's cost to its nearest patch is wanted.
    pub wants_nearest: bool,
}

impl Asked {
    /// Whether some search is sure to hold every cell.
    pub fn covers_map(&self) -> bool {
        self.pairs == Pairs::Neighbours
            || self.wants_nearest
            || self.extra != Extra::Nothing && self.width.is_none()
    }
}

/// A solved question. It serialises as the command's JSON.
#[derive(Debug)]
pub struct Report {
    pub setting: Setting,
    pub patches: Vec<Patch>,
    /// In order, by the patches' numbers.
    pub pairs: Vec<[u32; 2]>,
    /// Of those that have one, in the same order.
    pub ways: Vec<Way>,
    pub width: Option<f64>,
    pub extra: Option<Surface>,
    pub nearest: Option<Surface>,
    pub(super) labels: Labels,
    pub(super) choice: &'static str,
}

impl Report {
    /// The question's distances must be those of routes.
    ///
    /// # Errors
    /// If there is no patch, or if the work would take days or more memory than is free.
    pub fn solve(question: &Question, asked: &Asked, work: Work) -> Result<Self, Error> {
        memory::recovering(|| Self::find(question, asked, work))?
    }

    fn find(question: &Question, asked: &Asked, work: Work) -> Result<Self, Error> {
        let (setting, site) = (question.setting.clone(), Site::of(&question.landscape)?);
        let (count, width) = (
            site.patches.len(),
            asked.width.as_ref().map(|it| it.in_unit(setting.ground.unit)).transpose()?,
        );
        setting.require_patches(count)?;
        let takes_neighbours = asked.pairs == Pairs::Neighbours && setting.cells.is_empty();
        let is_bounded = asked.extra == Extra::Picture
            && width.is_none()
            && count > MOST_UNBOUNDED
            && takes_neighbours;
        (work.watch)(Step { doing: "finding each cell's nearest patch", done: 0, total: 1 });
        let regions =
            (takes_neighbours || asked.wants_nearest).then(|| site.regions(asked.wants_nearest));
        let Regions { mut touching, costs: nearest } =
            regions.unwrap_or(Ok(Regions { touching: Vec::new(), costs: None }))?;

        let (pairs, choice) = match takes_neighbours {
            true => (touching.iter().map(|it| it.0).collect(), "of neighbours"),
            false if setting.cells.is_empty() => {
                (all_pairs(&Vec::from_iter(1..=count as u32)), "in all")
            }
            false => (all_pairs(&homes(question)?), "of the points' patches"),
        };
        touching.sort_by(|a, b| a.1.total_cmp(&b.1));
        let usual = touching.get(3 * touching.len() / 4).map(|it| it.1).filter(|_| is_bounded);
        let searches = Searches {
            pairs: Some(memory::copy(&pairs)),
            limit: setting.max_link,
            wants_routes: true,
            width: (asked.extra != Extra::Nothing)
                .then(|| width.or(usual).unwrap_or(f64::INFINITY)),
        };
        let found = work.search(&site, &Task { searches, is_after: false })?;
        let (ways, extra) = (found.ways, (asked.extra != Extra::Nothing).then_some(found.extra));
        Ok(Self {
            setting,
            patches: site.patches,
            pairs,
            ways,
            width,
            extra,
            nearest,
            labels: site.labels,
            choice,
        })
    }

    /// Each pair, with its way if it has one.
    pub fn each_pair(&self) -> impl ExactSizeIterator<Item = ([u32; 2], Option<&Way>)> + Clone {
        let way = |pair| self.ways.binary_search_by_key(&pair, |it| it.patches).ok();
        self.pairs.iter().map(move |&pair| (pair, way(pair).map(|it| &self.ways[it])))
    }
}

fn all_pairs(patches: &[u32]) -> Vec<[u32; 2]> {
    let count = patches.len() as u64 * patches.len().saturating_sub(1) as u64 / 2;
    let work =
        || format!("keeping the routes of all pairs of {} patches", thousands(patches.len()));
    memory::foresee(
        count.saturating_mul(BYTES_A_PAIR),
        work,
        "leave out --pairs all, or small patches with --min-area",
    );
    let mut pairs = memory::with_capacity(count as usize);
    pairs.extend(
        (1..)
            .zip(patches)
            .flat_map(|(next, &from)| patches[next..].iter().map(move |&to| [from, to])),
    );
    pairs
}

/// The patches that hold the points, or else are nearest to them, in order.
fn homes(question: &Question) -> Result<Vec<u32>, Error> {
    let homes = question.setting.points.iter().zip(question.landscape.network()?.homes);
    let homes = homes.map(|(point, home)| {
        home.map(|it| it.patch)
            .ok_or_else(|| Error::Unfit(format!("{point} has no patch within reach")))
    });
    let mut patches = homes.collect::<Result<Vec<_>, _>>()?;
    patches.sort_unstable();
    patches.dedup();
    match patches[..] {
        [only] => Err(Error::Unfit(format!(
            "every point belongs to {}, so there is no corridor between them; to join the points themselves, give them with --reserves",
            question.setting.roster.subject(only)
        ))),
        _ => Ok(patches),
    }
}
