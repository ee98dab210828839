//! What lies beneath the patches: the costs or the land cover, in a few pale classes.

use std::collections::BTreeMap;

use super::style::{COSTS, COVERS, LOST, OBSTACLE};
use super::unit::rounded;
use crate::colour::Rgb;

/// More values than these are shown in so many ranges.
const MOST_COSTS: usize = 7;
const MOST_COVERS: usize = 60;
const RANGES: usize = 6;

/// One row of a key.
#[derive(Clone)]
pub struct Legend {
    pub title: String,
    pub entries: Vec<(Rgb, String)>,
}

pub struct Backdrop {
    /// For each of a chart's pixels, its place in the legend; any other number for none.
    pub(super) pixels: Vec<u8>,
    pub(super) legend: Legend,
}

impl Backdrop {
    /// From each pixel's cost, which is NaN if it doesn't show. The dearer, the darker.
    pub fn of_costs(title: &str, costs: &[f32]) -> Self {
        let (mut sorted, few) = (
            Vec::from_iter(shown(costs).step_by(costs.len() >> 16 | 1)),
            counted(costs, MOST_COSTS),
        );
        sorted.sort_by(f32::total_cmp);
        let mut starts = match &few {
            Some(all) => Vec::from_iter(all.iter().map(|it| it.0)),
            None => Vec::from_iter((0..RANGES).map(|class| sorted[class * sorted.len() / RANGES])),
        };
        starts.sort_by(f32::total_cmp);
        starts.dedup();
        let entry = |class: usize| {
            let label = match starts.get(class + 1) {
                _ if few.is_some() => words(starts[class]),
                Some(&next) => format!("{} to {}", words(starts[class]), words(next)),
                None => format!("{} and over", words(starts[class])),
            };
            (COSTS[0].towards(COSTS[1], (255 * class / (starts.len() - 1).max(1)) as u8), label)
        };
        let class = |cost: f32| starts.partition_point(|&it| it <= cost).saturating_sub(1);
        Self::new(title, (0..starts.len()).map(entry).collect(), costs, class)
    }

    /// The same from the map's own values. The rare classes share a colour.
    pub fn of_cover(values: &[f32]) -> Self {
        let Some(mut classes) = counted(values, MOST_COVERS) else {
            return Self::of_costs("Map values", values);
        };
        classes.sort_by_key(|it| std::cmp::Reverse(it.1));
        let has_others = classes.len() > COVERS.len();
        classes.truncate(COVERS.len() - usize::from(has_others));
        let labels =
            classes.iter().map(|it| it.0.to_string()).chain(has_others.then(|| "other".to_owned()));
        let class =
            |value: f32| classes.iter().position(|it| it.0 == value).unwrap_or(classes.len());
        Self::new("Land cover", COVERS.into_iter().zip(labels).collect(), values, class)
    }

    /// Shows obstacles at the `places` of some pixels, or else what would be lost.
    pub fn mark(&mut self, places: impl Iterator<Item = usize>, is_lost: bool) {
        places.for_each(|place| self.pixels[place] = self.legend.entries.len() as u8);
        let (colour, label) =
            if is_lost { (LOST, "would be lost") } else { (OBSTACLE, "obstacle") };
        self.legend.entries.push((colour, label.to_owned()));
    }

    pub(super) fn colour(&self, pixel: usize) -> Option<Rgb> {
        self.legend.entries.get(usize::from(self.pixels[pixel])).map(|it| it.0)
    }

    fn new(
        title: &str,
        entries: Vec<(Rgb, String)>,
        values: &[f32],
        class: impl Fn(f32) -> usize,
    ) -> Self {
        let pixels = values.iter().map(|&it| if it.is_nan() { u8::MAX } else { class(it) as u8 });
        Self { pixels: pixels.collect(), legend: Legend { title: title.to_owned(), entries } }
    }
}

fn shown(values: &[f32]) -> impl Iterator<Item = f32> {
    values.iter().copied().filter(|it| !it.is_nan())
}

/// Each value and its number of pixels; `None` if there are more than `most`.
fn counted(values: &[f32], most: usize) -> Option<Vec<(f32, usize)>> {
    let mut counts = BTreeMap::new();
    let are_few = shown(values).all(|it| {
        *counts.entry(it.to_bits()).or_default() += 1;
        counts.len() <= most
    });
    are_few.then(|| counts.into_iter().map(|(bits, count)| (f32::from_bits(bits), count)).collect())
}

fn words(value: f32) -> String {
    format!("{}{}", if value < 0.0 { "-" } else { "" }, rounded(value.abs().into()))
}
