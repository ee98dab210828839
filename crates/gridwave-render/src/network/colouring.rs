//! Which group has which colour, at every distance.
//!
//! The few largest groups each hold a bright colour, and keep it until they are absorbed or
//! outgrown. Any other group has its leader's muted tone. So as the distance grows, a colour
//! spreads or passes on, and the map never flickers.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::Serialize;

use super::chart::Chart;
use super::merges::{Groups, Merge};
use super::style::{BRIGHT, MUTED};
use crate::colour::Rgb;

/// For each bright colour, the leader of the group that has it.
type Holders = [Option<usize>; BRIGHT.len()];

/// Who holds the bright colours once so many `links` are in.
#[derive(Serialize)]
pub struct Handover {
    links: usize,
    holders: Holders,
}

pub struct Colouring {
    /// In order; the first is before any link.
    pub handovers: Vec<Handover>,
    /// For each patch, a place among the muted colours.
    pub tones: Vec<u8>,
    /// The holders at the distance that is shown, largest first.
    pub largest: Vec<usize>,
}

impl Colouring {
    pub fn new(chart: &Chart, merges: &[Merge], shown: &Groups) -> Self {
        let mut handovers = handovers(chart, merges);
        let now = handovers[handovers.partition_point(|it| it.links <= shown.links) - 1].holders;
        // The picture that is seen first has the colours in the order of size.
        let mut order: [usize; BRIGHT.len()] = std::array::from_fn(|colour| colour);
        order.sort_by_key(|&colour| Reverse(now[colour].map(|it| rank(&shown.areas, it))));
        handovers.iter_mut().for_each(|it| it.holders = order.map(|colour| it.holders[colour]));
        let largest = order.iter().filter_map(|&colour| now[colour]).collect();
        Self { handovers, tones: tones(chart, merges, shown), largest }
    }

    /// The colour of the group with this leader, at the distance that is shown.
    pub fn colour(&self, leader: usize) -> Rgb {
        let place = self.largest.iter().position(|&it| it == leader);
        place.map_or(MUTED[usize::from(self.tones[leader])], |place| BRIGHT[place])
    }
}

/// Orders groups by area, and then the earlier leader is the greater.
type Rank = (u64, Reverse<usize>);

fn rank(areas: &[f64], leader: usize) -> Rank {
    // Numbers that are not negative are in the order of their bits.
    (areas[leader].to_bits(), Reverse(leader))
}

fn handovers(chart: &Chart, merges: &[Merge]) -> Vec<Handover> {
    let (mut areas, mut is_lost) = (chart.areas.clone(), vec![false; chart.areas.len()]);
    // The groups without a bright colour. An entry is stale once its group has merged.
    let mut waiting: BinaryHeap<Rank> = (0..areas.len()).map(|it| rank(&areas, it)).collect();
    let (mut holders, mut handovers) = (Holders::default(), Vec::<Handover>::new());
    for links in 0..=merges.len() {
        if let Some(&Merge { kept, lost, area }) = merges[..links].last() {
            (areas[kept], is_lost[lost]) = (area, true);
            holders = holders.map(|holder| holder.filter(|&it| it != lost));
            waiting.push(rank(&areas, kept));
        }
        // No distance falls between links of one length.
        let length = |place: usize| chart.links.get(place).map(|link| link.length);
        if links > 0 && length(links - 1) == length(links) {
            continue;
        }
        while let Some(&best @ (_, Reverse(leader))) = waiting.peek() {
            if is_lost[leader] || best != rank(&areas, leader) || holders.contains(&Some(leader)) {
                waiting.pop();
                continue;
            }
            let rank_of = |holder: Option<usize>| holder.map(|it| rank(&areas, it));
            let weakest = holders.iter_mut().min_by_key(|it| rank_of(**it));
            let Some(weakest) = weakest.filter(|it| rank_of(**it) < Some(best)) else { break };
            waiting.extend(rank_of(weakest.replace(leader)));
        }
        if handovers.last().is_none_or(|last| last.holders != holders) {
            handovers.push(Handover { links, holders });
        }
    }
    handovers
}

/// Tones that differ across every link between the groups that are shown, and across every merge
/// before them. Those pairs make a forest, which is peeled from its leaves and coloured backwards.
fn tones(chart: &Chart, merges: &[Merge], shown: &Groups) -> Vec<u8> {
    let earlier = merges[..shown.links].iter().map(|merge| [merge.kept, merge.lost]);
    let later = chart.links[shown.links..].iter().map(|it| it.ends().map(|end| shown.leaders[end]));
    let count = chart.areas.len();
    // The XOR of a leaf's neighbours is its one neighbour.
    let (mut degrees, mut neighbours) = (vec![0_u32; count], vec![0; count]);
    for (patch, other) in earlier.chain(later).flat_map(|[a, b]| [(a, b), (b, a)]) {
        degrees[patch] += 1;
        neighbours[patch] ^= other;
    }
    let mut peeled = Vec::new();
    for mut leaf in 0..count {
        while degrees[leaf] == 1 {
            let parent = neighbours[leaf];
            degrees[leaf] = 0;
            degrees[parent] -= 1;
            neighbours[parent] ^= leaf;
            peeled.push(leaf);
            leaf = parent;
        }
    }
    let mut tones: Vec<u8> = (0..count).map(|patch| (patch % MUTED.len()) as u8).collect();
    for leaf in peeled.into_iter().rev() {
        let step = 1 + leaf % (MUTED.len() - 1);
        tones[leaf] = ((usize::from(tones[neighbours[leaf]]) + step) % MUTED.len()) as u8;
    }
    tones
}
