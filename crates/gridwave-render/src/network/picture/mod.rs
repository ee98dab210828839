//! The PNG, from the top: the answer, the map, its scale and key, the lists beside the curve, and
//! the small print.

mod graph;
mod ground;
mod lists;
mod overlay;
mod sheet;

use std::io::{self, Write};

use self::sheet::{GAP, MARGIN, Sheet, WIDTH};
use super::captions;
use super::chart::Chart;
use super::colouring::Colouring;
use super::curve::{Curve, round_below};
use super::merges::{self, Groups};
use super::projection::Projection;
use super::style::{LONGEST_SCALE_BAR, MOST_NAMES};
use crate::colour::{BORDER, GREY, INK};
use crate::image::encode_png;
use crate::image::typeface::can_write;

// In pixels.
const TALLEST_MAP: i32 = 1000;
/// A map of a few cells needs no more than this for each.
const LARGEST_CELL: usize = 110;
const GAPS_LEFT: i32 = MARGIN + 350;

impl Chart {
    /// Draws the groups at the chart's distance. Takes time in proportion to its pixels, and
    /// O(n log n) for n patches.
    ///
    /// # Errors
    /// If `out` fails, or if the chart's parts don't fit together.
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        let merges = merges::of(self)?;
        let groups = Groups::shown(self, &merges);
        let colouring = Colouring::new(self, &merges, &groups);

        let mut sheet = Sheet::new();
        sheet.paragraph(&self.answer, sheet::headline(), INK);
        sheet.reserve(GAP / 3);
        if let Some(answer) = &self.points_answer {
            sheet.paragraph(answer, sheet::heading(), INK);
        }
        sheet.paragraph(&self.rule, sheet::body(), GREY);
        sheet.reserve(GAP);

        let longest = self.extent[0].max(self.extent[1]).saturating_mul(LARGEST_CELL).max(400);
        let room = [WIDTH, TALLEST_MAP].map(|side| longest.min(side as usize) as i32);
        let map = Projection::fit(self, room);
        let [width, height] = map.size;
        let corner @ [left, top] = [MARGIN + (WIDTH - width) / 2, sheet.reserve(height + GAP)];
        sheet.canvas.fill([left - 1, top - 1], [width + 2, height + 2], BORDER);
        let colours: Vec<_> = groups.leaders.iter().map(|&it| colouring.colour(it)).collect();
        ground::paint(self, &colours, map.size, &mut sheet.canvas, corner);
        let row = sheet.reserve(2 * GAP) + GAP / 2;
        overlay::paint(self, groups.links, map, &mut sheet.canvas, corner);
        let scale_end = paint_scale_bar(self, map, &mut sheet, row);
        lists::paint_key(self, &groups, &mut sheet, [scale_end + 2 * GAP, row]);

        let curve = Curve::of(self, &merges);
        let least = lists::height(self, &groups, &colouring);
        let top = sheet.reserve(least.max(curve.as_ref().map_or(0, |_| graph::HEIGHT)) + GAP);
        lists::paint_groups(self, &groups, &colouring, &mut sheet, [MARGIN, top]);
        lists::paint_gaps(self, &mut sheet, [GAPS_LEFT, top]);
        if let Some(curve) = curve {
            let left = if self.shown_gaps().is_empty() { GAPS_LEFT } else { GAPS_LEFT + 400 };
            graph::paint(self, &curve, &mut sheet, [left, top]);
        }
        sheet.paragraph(&small_print(self, map), sheet::small(), GREY);
        sheet.reserve(GAP);
        encode_png(&sheet.canvas, &self.answer, std::slice::from_ref(&self.rule), out)
    }
}

/// Gives where its label ends.
fn paint_scale_bar(chart: &Chart, map: Projection, sheet: &mut Sheet, y: i32) -> i32 {
    let ground = round_below(LONGEST_SCALE_BAR * map.ground_per_pixel);
    let length = (ground / map.ground_per_pixel).clamp(1.0, LONGEST_SCALE_BAR).round() as i32;
    sheet.canvas.fill([MARGIN, y + 3], [length, 3], INK);
    for x in [MARGIN, MARGIN + length - 2] {
        sheet.canvas.fill([x, y - 6], [2, 9], INK);
    }
    let along = match map.is_stretched {
        [true, _] => " down the map",
        [_, true] => " across the map",
        _ => "",
    };
    let label = format!("{}{along}{}", chart.unit.length(ground), captions::scale_remark(chart));
    sheet.write(&label, sheet::body(), INK, [MARGIN + length + GAP / 2, y], 0.0)
}

fn small_print(chart: &Chart, map: Projection) -> String {
    let is_crowded = chart.points.len() > MOST_NAMES;
    let has_numbers = !is_crowded && chart.points.iter().any(|point| !can_write(&point.name));
    let own = [
        Some(captions::subject(chart, can_write)),
        map.is_stretched.contains(&true).then(|| "the thin side is stretched".to_owned()),
        is_crowded.then(|| format!("names are left out past {MOST_NAMES} points")),
        has_numbers.then(|| "a point whose name can't be drawn goes by its number".to_owned()),
    ];
    own.into_iter().flatten().chain(captions::notes(chart)).collect::<Vec<_>>().join(" · ")
}
