//! A network with its setting, and what all the forms of the answer say of it.

use std::collections::BTreeSet;

use gridwave::patches::{Chain, Link, Network, Stage};
use gridwave_maps::Error;
use gridwave_render::network::GAPS_LISTED;

use crate::landscape::{Question, Setting};

/// The most distances that are chosen for a user who gave none.
const MOST_ROUND_DISTANCES: usize = 6;

/// A solved question. It serialises as the command's JSON.
#[derive(Debug)]
pub struct Report {
    pub setting: Setting,
    pub network: Network,
    /// `None` without points.
    pub chain: Option<Chain>,
}

impl Report {
    /// # Errors
    /// If there is no patch.
    pub fn new(setting: Setting, network: Network) -> Result<Self, Error> {
        setting.require_patches(network.patches.len())?;
        Ok(Self { chain: (!setting.cells.is_empty()).then(|| network.chain()), setting, network })
    }

    /// Costs what [`gridwave::patches::Landscape::network`] does.
    ///
    /// # Errors
    /// If that refuses, or if every patch is too small.
    pub fn solve(question: &Question, watch: &mut dyn FnMut(Stage)) -> Result<Self, Error> {
        Self::new(question.setting.clone(), question.landscape.network_watched(watch)?)
    }

    /// The distances that were asked for, or else some round ones that span the links.
    pub(super) fn distances(&self) -> Vec<f64> {
        if !self.setting.within.is_empty() {
            return self.setting.within.clone();
        }
        let mut lengths = self.network.links.iter().map(|link| link.length).filter(|&it| it > 0.0);
        let Some((shortest, longest)) = lengths.next().zip(lengths.next_back()) else {
            return Vec::new();
        };
        let series = |digits: &[u8]| {
            let powers = shortest.log10().floor() as i32..=longest.log10().floor() as i32;
            let all = powers.flat_map(|power| {
                digits.iter().filter_map(move |it| format!("{it}e{power}").parse().ok())
            });
            Vec::from_iter(all.filter(|it| (shortest..longest).contains(it)))
        };
        let mut choices = [&[1, 2, 5][..], &[1, 3]].into_iter().map(series);
        choices.find(|it| it.len() <= MOST_ROUND_DISTANCES).unwrap_or_else(|| {
            series(&[1]).rchunks(MOST_ROUND_DISTANCES).next().unwrap_or_default().to_vec()
        })
    }

    /// The places of the links that, past some distance, are among the few that join the most area.
    /// They are best first, so the first few that are too long for a distance are its list.
    pub(super) fn gaps(&self) -> Vec<usize> {
        let links = &self.network.links;
        let (mut best, mut ever) = (Vec::<usize>::new(), BTreeSet::new());
        for (place, link) in links.iter().enumerate().rev() {
            best.insert(
                best.partition_point(|&it| links[it].area_joined > link.area_joined),
                place,
            );
            best.truncate(GAPS_LISTED);
            // No distance falls between links of one length.
            if place == 0 || links[place - 1].length < link.length {
                ever.extend(&best);
            }
        }
        let mut gaps: Vec<usize> = ever.into_iter().collect();
        gaps.sort_by(|&a, &b| links[b].area_joined.total_cmp(&links[a].area_joined));
        gaps
    }

    pub(super) fn chain_links(&self) -> impl Iterator<Item = &Link> + Clone {
        self.chain.iter().flat_map(|chain| &chain.links).map(|&place| &self.network.links[place])
    }
}
