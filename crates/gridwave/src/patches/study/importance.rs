//! How much connected habitat there is, and how much of it each patch stands for, as in Conefor.
//!
//! The chance of a path falls exponentially with its length, so the likeliest path is the shortest.
//! One tree of paths from each patch gives the whole, and its detours give what each loss would cost.

use std::sync::Mutex;

use super::detours::Detours;
use super::flows::Flows;
use super::gains::{Chances, Gap};
use super::graph::Graph;
use super::links;
use super::pace::{self, Jobs, Watch};
use super::paths::Paths;
use super::searches::{Found, Searches};
use super::site::Site;
use crate::grid::DisjointSets;
use crate::patches::rims::{self, Distances};
use crate::{Error, memory, parallel};

/// The most of the square of ECA that the paths which are too long to be followed may add up to.
const TOLERANCE: f64 = 2e-6;
/// Among so few patches, all paths are followed.
const FEW: usize = if cfg!(test) { 4 } else { 40 };
/// Between so many of the heaviest patches, a few stepping stones don't hide a gap.
const HEAVIEST: usize = 32;
const CURE: &str = "leave out small patches with --min-area, or crop the map";

/// What moves between the patches, and what they are worth to it.
#[derive(Clone, Debug)]
pub struct Species {
    /// The distance that it crosses with the `probability`; above 0.
    pub dispersal: f64,
    /// Between 0 and 1.
    pub probability: f64,
    /// One for each patch. None is negative, and some are above 0.
    pub weights: Vec<f64>,
}

/// The connectivity of a landscape.
#[derive(Clone, Debug)]
pub struct Importance {
    /// The equivalent connected area, in the unit of the weights.
    pub eca: f64,
    /// The same by the links of IIC: the root of that index's numerator.
    pub iic_area: f64,
    /// One for each patch.
    pub shares: Vec<Share>,
    /// The best first.
    pub gaps: Vec<Gap>,
}

/// What goes with a patch, in per cent: the three parts of dPC, and dIIC.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "they are Conefor's")]
pub struct Share {
    pub intra: f64,
    pub flux: f64,
    pub connector: f64,
    pub diic: f64,
}

impl Share {
    /// The sum of its three parts.
    pub fn dpc(&self) -> f64 {
        self.intra + self.flux + self.connector
    }
}

impl Species {
    /// The chance of a path is e to the power of minus this times its length.
    fn decay(&self) -> f64 {
        -self.probability.ln() / self.dispersal
    }

    /// The weights, as shares of the greatest; and that.
    fn scaled(&self) -> (Vec<f64>, f64) {
        let most = self.weights.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        (self.weights.iter().map(|it| it / most).collect(), most)
    }

    /// Longer paths don't count. ECA² is at least the sum of the weights' squares, and all pairs
    /// together weigh the square of their sum.
    pub fn reach(&self) -> f64 {
        let weights = self.scaled().0;
        let (sum, squares) =
            (weights.iter().sum::<f64>(), weights.iter().map(|it| it * it).sum::<f64>());
        let reach = (sum * sum / (squares * TOLERANCE)).ln() / self.decay();
        if weights.len() <= FEW { f64::INFINITY } else { reach.max(self.dispersal) }
    }
}

impl Site<'_> {
    /// The searches that [`Self::importance`] needs; `None` for straight lines.
    pub fn searches_for(&self, species: &Species) -> Option<Searches> {
        let limit = species.reach().min(self.landscape.max_link);
        let searches = Searches { pairs: None, limit, wants_routes: false, width: None };
        self.landscape.costs.as_ref().map(|_| searches)
    }

    /// `found` is what those searches found. So many of the best gaps get their `gains`.
    ///
    /// Takes about O(n² · the links on a path) time for n patches that can all reach each other.
    ///
    /// # Errors
    /// If it would take days.
    pub fn importance(
        &self,
        species: &Species,
        found: Option<&Found>,
        gains: usize,
        watch: Watch,
    ) -> Result<Importance, Error> {
        let (count, (weights, unit)) = (self.patches.len(), species.scaled());
        let (decay, reach, max_link) = (species.decay(), species.reach(), self.landscape.max_link);
        let distances: Box<dyn Distances> = match found {
            Some(found) => {
                let links = found.ways.iter().map(|way| (way.patches.map(|id| id - 1), way.cost));
                Box::new(Graph::new(count, links))
            }
            None => rims::of(&self.labels, &self.window),
        };
        let work = || format!("ranking {count} patches");
        let admit = |graph: &Graph, limit: f64| {
            let mut paths = Paths::default();
            pace::admit(count, work, CURE, |from| {
                paths.find(graph, from as u32, limit, |_| true);
                Detours::nanoseconds(graph, &paths)
            })
        };

        // The cheap steps come first, and tell whether the others can be done.
        let (step, longest) = (species.dispersal.min(max_link), reach.min(max_link));
        let [near, far] = [step, longest].map(|it| links::mean_near(&*distances, count, it));
        pace::admit(count, work, CURE, |_| far * (500.0 + 4.0 * near))?;
        memory::foresee((10.0 * near * count as f64) as u64, work, CURE);
        let short = links::all(&*distances, count, step, watch);
        let steps = Graph::new(count, short.iter().map(|&(patches, _)| (patches, 1.0)));
        admit(&steps, f64::INFINITY)?;
        admit(&Graph::new(count, short.into_iter()), reach)?;
        let graph = links::needed(&*distances, count, longest, watch);
        admit(&graph, reach)?;

        let jobs = |doing| Jobs::of_patches(doing, count, watch);
        let by_steps = |links: f64| 1.0 / (1.0 + links);
        let lost = |chance: f64, detour: f32| chance - 1.0 / (1.0 / chance + f64::from(detour));
        let iic = Flows::of(
            &steps,
            &weights,
            f64::INFINITY,
            jobs("finding IIC"),
            by_steps,
            lost,
            |_, _| (),
        );

        let (chances, gaps) = (Chances::new(&graph, decay, reach), Mutex::new(Vec::new()));
        let lost =
            |chance: f64, detour: f32| chance * f64::from(1.0 - (-detour * decay as f32).exp());
        let chance = |length: f64| (-decay * length).exp();
        let mut heaviest = Vec::from_iter(0..count as u32);
        heaviest.sort_by(|&a, &b| weights[b as usize].total_cmp(&weights[a as usize]));
        heaviest.truncate(HEAVIEST);
        let pc = Flows::of(
            &graph,
            &weights,
            reach,
            jobs("finding PC"),
            chance,
            lost,
            |paths, of_stops| {
                let root = paths.stops[0].patch;
                let direct = paths.stops.iter().filter(|it| it.depth == 1 && it.patch > root);
                let gap =
                    |patch: u32, length| Gap { patches: [root + 1, patch + 1], length, gain: None };
                if gains > 0 {
                    chances.keep(paths, of_stops);
                    parallel::lock(&gaps).extend(direct.map(|it| gap(it.patch, it.distance)));
                }
                if gains > 0 && heaviest.contains(&root) {
                    let stops = heaviest
                        .iter()
                        .filter_map(|&it| paths.stops.get(paths.places[it as usize] as usize));
                    let stepped =
                        stops.filter(|it| it.depth > 1 && it.patch > root).filter_map(|it| {
                            Some(gap(
                                it.patch,
                                distances
                                    .between([root, it.patch], longest.min(2.0 * it.distance))?,
                            ))
                        });
                    parallel::lock(&gaps).extend(stepped);
                }
            },
        );
        let mut gaps = std::mem::take(&mut *parallel::lock(&gaps));
        if gains > 0 {
            self.add_long_gaps(&mut gaps)?;
            chances.rank(&mut gaps, gains, &weights, pc.whole, watch);
        }

        let share = |patch: usize| {
            let [intra, flux, connector] = pc.parts(patch, &weights);
            Share { intra, flux, connector, diic: iic.parts(patch, &weights).iter().sum() }
        };
        let [eca, iic_area] = [pc.whole, iic.whole].map(|it| it.sqrt() * unit);
        Ok(Importance { eca, iic_area, shares: (0..count).map(share).collect(), gaps })
    }

    /// Adds the shortest links between the groups that the `gaps` leave apart, and sorts them all.
    fn add_long_gaps(&self, gaps: &mut Vec<Gap>) -> Result<(), Error> {
        let mut groups = DisjointSets::new(self.patches.len() + 1);
        gaps.iter().for_each(|gap| _ = groups.join(gap.patches[0], gap.patches[1]));
        if self.patches.iter().any(|patch| groups.root(patch.id) != 1) {
            let links = self.landscape.network()?.links.into_iter();
            let long = links.filter(|link| groups.root(link.from) != groups.root(link.to));
            gaps.extend(long.map(|it| Gap {
                patches: [it.from, it.to],
                length: it.length,
                gain: None,
            }));
        }
        gaps.sort_unstable_by_key(|gap| gap.patches);
        Ok(())
    }
}
