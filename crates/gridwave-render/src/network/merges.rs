//! The groups at every distance. A group goes by one of its patches, its *leader*. When a link
//! joins two groups, the larger keeps its leader, so the merges alone tell the groups at any
//! distance. Patches are counted from 0 here.

use std::io;

use super::chart::{Chart, unfit};

/// What one link does.
pub struct Merge {
    /// The leader of the larger group, and so of both.
    pub kept: usize,
    /// The leader of the smaller group.
    pub lost: usize,
    /// Of both together.
    pub area: f64,
}

/// One for each link of `chart`, or an error if the chart can't be drawn.
pub fn of(chart: &Chart) -> io::Result<Vec<Merge>> {
    chart.check()?;
    let mut parents: Vec<usize> = (0..chart.areas.len()).collect();
    let mut areas = chart.areas.clone();
    let merges = chart.links.iter().map(|link| {
        let [first, second] = link.ends().map(|mut patch| {
            while parents[patch] != patch {
                parents[patch] = parents[parents[patch]];
                patch = parents[patch];
            }
            patch
        });
        if first == second {
            return Err(unfit("its links make a circle"));
        }
        let first_is_larger = (areas[first], second) > (areas[second], first);
        let (kept, lost) = if first_is_larger { (first, second) } else { (second, first) };
        parents[lost] = kept;
        areas[kept] += areas[lost];
        Ok(Merge { kept, lost, area: areas[kept] })
    });
    merges.collect()
}

/// The groups at one distance.
pub struct Groups {
    /// How many links are within the distance.
    pub links: usize,
    /// Of each patch's group.
    pub leaders: Vec<usize>,
    /// Of each group, at its leader's place.
    pub areas: Vec<f64>,
    /// How many patches each group has, at its leader's place.
    pub sizes: Vec<usize>,
}

impl Groups {
    /// At the distance that `chart` shows.
    pub fn shown(chart: &Chart, merges: &[Merge]) -> Self {
        let links = chart.links_within(chart.shown_distance());
        let mut leaders: Vec<usize> = (0..chart.areas.len()).collect();
        // Backwards, a merge's kept leader already has its last one.
        merges[..links].iter().rev().for_each(|merge| leaders[merge.lost] = leaders[merge.kept]);
        let (mut areas, mut sizes) = (chart.areas.clone(), vec![1; leaders.len()]);
        for merge in &merges[..links] {
            areas[merge.kept] = merge.area;
            sizes[merge.kept] += sizes[merge.lost];
        }
        Self { links, leaders, areas, sizes }
    }

    pub fn count(&self) -> usize {
        self.leaders.len() - self.links
    }
}
