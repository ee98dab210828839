//! The number of groups and the largest one's share against distance, ready to be drawn at any
//! size: each place is a share of its axis.

use serde::Serialize;

use super::chart::Chart;
use super::merges::Merge;
use super::unit::{Unit, rounded, thousands};

/// The distances at which the curves are measured: about one a pixel.
const SAMPLES: u16 = 500;
/// An axis is logarithmic if its values differ by this factor.
const WIDE_RANGE: f64 = 15.0;
const MOST_TICKS: usize = 5;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Axis {
    low: f64,
    high: f64,
    is_log: bool,
}

/// Places on an axis, with their labels.
type Ticks = Vec<(f32, String)>;

pub struct Curve {
    pub distances: Axis,
    pub ticks: Ticks,
    /// One over the other.
    pub panels: [Panel; 2],
}

pub struct Panel {
    pub title: &'static str,
    pub ticks: Ticks,
    /// Across and up.
    pub steps: Vec<[f32; 2]>,
}

impl Curve {
    /// `None` if there is no link, and so nothing that changes.
    pub fn of(chart: &Chart, merges: &[Merge]) -> Option<Self> {
        let distances = distance_axis(chart)?;
        let count = chart.areas.len() as f64;
        let counts = match count >= WIDE_RANGE {
            true => Axis { low: 1.0, high: count, is_log: true },
            false => Axis { low: 0.0, high: count, is_log: false },
        };
        let mut largest = vec![chart.areas.iter().copied().fold(0.0, f64::max)];
        merges.iter().for_each(|merge| largest.push(merge.area.max(largest[largest.len() - 1])));
        let total = chart.areas.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        let steps = |height: &dyn Fn(usize) -> f32| {
            steps(|share| height(chart.links_within(distances.value(share))))
        };
        let groups = Panel {
            title: "Groups",
            ticks: counts.ticks(1.0, |count| thousands(count.round() as usize)),
            steps: steps(&|links| counts.share(count - links as f64)),
        };
        let share = Panel {
            title: "Share of the area in the largest group",
            ticks: [0_u8, 50, 100].map(|it| (f32::from(it) / 100.0, format!("{it}%"))).into(),
            steps: steps(&|links| (largest[links] / total) as f32),
        };
        // The word "cells" is too long to stand at every tick.
        let ticks = distances.ticks(0.0, |distance| match chart.unit {
            Unit::Metre => chart.unit.length(distance),
            Unit::Cell => rounded(distance),
        });
        Some(Self { distances, ticks, panels: [groups, share] })
    }
}

/// From before the first link to past the last, or to where knowledge ends.
fn distance_axis(chart: &Chart) -> Option<Axis> {
    let (shortest, longest) = (chart.links.first()?.length, chart.links.last()?.length);
    let shown = chart.shown_distance();
    let low = 0.8 * if shown > 0.0 { shortest.min(shown) } else { shortest };
    let is_log = low > 0.0 && longest.max(shown) >= WIDE_RANGE * low;
    let high = (longest.max(shown) * if is_log { 1.3 } else { 1.1 }).min(f64::MAX);
    let high = high.min(chart.max_link.unwrap_or(high)).max(longest).max(1e-9);
    Some(Axis { low: if is_log { low } else { 0.0 }, high, is_log })
}

/// The corners of a staircase that has `height` at each share of the way across.
fn steps(height: impl Fn(f64) -> f32) -> Vec<[f32; 2]> {
    let mut level = height(0.0);
    let mut corners = vec![[0.0, level]];
    for sample in 1..=SAMPLES {
        let share = f32::from(sample) / f32::from(SAMPLES);
        let next = height(share.into());
        if next != level || sample == SAMPLES {
            corners.extend([[share, level], [share, next]]);
            level = next;
        }
    }
    corners
}

impl Axis {
    /// How far along `value` is, from 0 to 1.
    pub fn share(self, value: f64) -> f32 {
        let scaled = |value: f64| if self.is_log { value.ln() } else { value };
        let share = (scaled(value) - scaled(self.low)) / (scaled(self.high) - scaled(self.low));
        share.clamp(0.0, 1.0) as f32
    }

    fn value(self, share: f64) -> f64 {
        match self.is_log {
            true => self.high * (self.low / self.high).powf(1.0 - share),
            false => self.high * share,
        }
    }

    /// A few round values, at least `least_step` apart.
    fn ticks(self, least_step: f64, label: impl Fn(f64) -> String) -> Ticks {
        let values: Vec<f64> = if self.is_log {
            let powers = self.low.log10().floor() as i32..=self.high.log10().ceil() as i32;
            let multiples = |digits: &[f64]| -> Vec<f64> {
                let all = powers
                    .clone()
                    .flat_map(|it| digits.iter().map(move |digit| digit * 10_f64.powi(it)));
                all.filter(|value| (self.low..=self.high).contains(value)).collect()
            };
            let fine = Some(multiples(&[1.0, 3.0])).filter(|it| it.len() < MOST_TICKS);
            let values = fine.unwrap_or_else(|| multiples(&[1.0]));
            values.iter().copied().step_by(values.len().div_ceil(MOST_TICKS).max(1)).collect()
        } else {
            let step = round_below(self.high / 2.0).max(least_step);
            (0..=MOST_TICKS).map(|it| it as f64 * step).filter(|&it| it <= self.high).collect()
        };
        values.into_iter().map(|value| (self.share(value), label(value))).collect()
    }
}

/// The greatest of 1, 2 and 5 times a power of ten that is at most `limit`.
pub fn round_below(limit: f64) -> f64 {
    let power = 10_f64.powf(limit.log10().floor());
    [5.0, 2.0].map(|digit| digit * power).into_iter().find(|&it| it <= limit).unwrap_or(power)
}
