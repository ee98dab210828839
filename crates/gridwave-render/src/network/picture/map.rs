//! What every PNG of a map has: the answer, the map, its scale and its keys, and the small print.

use std::io::{self, Write};

use super::sheet::{self, GAP, ICON, MARGIN, Sheet, WIDTH};
use super::{ground, overlay};
use crate::colour::{BORDER, GREY, INK, Rgb};
use crate::image::canvas::Pixel;
use crate::image::encode_png;
use crate::image::typeface::can_write;
use crate::network::backdrop::Legend;
use crate::network::captions;
use crate::network::chart::Chart;
use crate::network::curve::round_below;
use crate::network::projection::Projection;
use crate::network::style::{self, LONGEST_SCALE_BAR, MOST_NAMES};
use crate::symbol::Symbol;

// In pixels.
const TALLEST_MAP: i32 = 1000;
/// A map of a few cells needs no more than this for each.
const LARGEST_CELL: usize = 110;

pub struct Map<'a> {
    pub chart: &'a Chart,
    /// One for each patch.
    pub colours: &'a [Rgb],
    /// How many of the links are solid lines.
    pub within: usize,
    pub key: Vec<(Symbol, String)>,
    pub legends: Vec<Legend>,
}

impl Map<'_> {
    /// Starts a sheet. `lit` may change the colour of the ground at a pixel's place.
    pub fn paint(&self, lit: impl Fn(usize, Rgb) -> Rgb) -> (Sheet, Projection) {
        let (chart, mut sheet) = (self.chart, Sheet::new());
        sheet.paragraph(&chart.answer, sheet::headline(), INK);
        sheet.reserve(GAP / 3);
        if let Some(answer) = &chart.points_answer {
            sheet.paragraph(answer, sheet::heading(), INK);
        }
        sheet.paragraph(&chart.rule, sheet::body(), GREY);
        sheet.reserve(GAP);

        let longest = chart.extent[0].max(chart.extent[1]).saturating_mul(LARGEST_CELL).max(400);
        let room = [WIDTH, TALLEST_MAP].map(|side| longest.min(side as usize) as i32);
        let map = Projection::fit(chart, room);
        let [width, height] = map.size;
        let corner @ [left, top] = [MARGIN + (WIDTH - width) / 2, sheet.reserve(height + GAP)];
        sheet.canvas.fill([left - 1, top - 1], [width + 2, height + 2], BORDER);
        ground::paint(chart, self.colours, lit, map.size, &mut sheet.canvas, corner);
        let row = sheet.reserve(2 * GAP) + GAP / 2;
        overlay::paint(chart, self.within, map, &mut sheet.canvas, corner);
        let scale_end = paint_scale_bar(chart, map, &mut sheet, row);
        paint_key(&self.key, &mut sheet, [scale_end + 2 * GAP, row]);
        for Legend { title, entries } in self.legends.iter().chain(captions::backdrop(chart)) {
            let row = sheet.reserve(2 * GAP) + GAP / 4;
            let left = sheet.write(title, sheet::heading(), INK, [MARGIN, row], 0.0) + GAP;
            let key = entries.iter().map(|(colour, label)| (style::framed(*colour), label.clone()));
            paint_key(&Vec::from_iter(key), &mut sheet, [left, row]);
        }
        (sheet, map)
    }

    pub fn finish(&self, mut sheet: Sheet, map: Projection, out: impl Write) -> io::Result<()> {
        sheet.paragraph(&small_print(self.chart, map), sheet::small(), GREY);
        sheet.reserve(GAP);
        encode_png(&sheet.canvas, &self.chart.answer, std::slice::from_ref(&self.chart.rule), out)
    }
}

/// Entries that don't fit the row at `at` go into new ones.
fn paint_key(key: &[(Symbol, String)], sheet: &mut Sheet, mut at: Pixel) {
    for (symbol, label) in key {
        if at[0] + ICON + GAP + sheet::body().width(label) > MARGIN + WIDTH {
            at = [MARGIN, sheet.reserve(3 * GAP / 2)];
        }
        let left = sheet.icon(symbol, at);
        at[0] = sheet.write(label, sheet::body(), INK, [left, at[1]], 0.0) + GAP;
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
