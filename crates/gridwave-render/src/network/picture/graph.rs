//! The curve: two panels over one axis of distance.

use super::sheet::{self, GAP, MARGIN, Sheet, WIDTH};
use crate::colour::{GREY, INK, TRACK};
use crate::image::canvas::Pixel;
use crate::image::mask::Mask;
use crate::network::captions;
use crate::network::chart::Chart;
use crate::network::curve::Curve;
use crate::network::style::ALERT;

// In pixels.
pub const HEIGHT: i32 = 366;
/// The top and the height of each panel.
const PANELS: [[i32; 2]; 2] = [[36, 140], [226, 84]];
/// Left of the panels, for their numbers.
const GUTTER: i32 = 70;

/// It reaches to the right margin.
pub fn paint(chart: &Chart, curve: &Curve, sheet: &mut Sheet, [left, top]: Pixel) {
    let (left, font) = (left + GUTTER, sheet::small());
    let width = MARGIN + WIDTH - left;
    let x_of = |share: f32| left + (share * width as f32).round() as i32;
    let distance = chart.shown_distance();
    let marked = x_of(curve.distances.share(distance));
    let mut bottom = top;
    for (panel, [below, height]) in curve.panels.iter().zip(PANELS) {
        let top = top + below;
        bottom = top + height;
        sheet.write(panel.title, sheet::heading(), INK, [left, top - 25], 0.0);
        for (share, _) in &curve.ticks {
            sheet.canvas.fill([x_of(*share), top], [1, height], TRACK);
        }
        for (share, label) in &panel.ticks {
            let y = bottom - (share * height as f32).round() as i32;
            sheet.canvas.fill([left, y], [width, 1], TRACK);
            sheet.write(label, font, GREY, [left - GAP / 3, y], 1.0);
        }
        sheet.canvas.fill([left, bottom], [width, 1], GREY);
        sheet.canvas.fill([marked - 1, top], [2, height], ALERT);
        let place = |&[x, y]: &[f32; 2]| [x * width as f32, -y * height as f32];
        let steps: Vec<_> = panel.steps.iter().map(place).collect();
        sheet.canvas.stamp(&Mask::path(&steps, 2.2, false), [left, bottom], INK);
    }
    for (share, label) in &curve.ticks {
        sheet.write(label, font, GREY, [x_of(*share), bottom + 16], 0.5);
    }
    let y = bottom + 42;
    sheet.write(captions::distance_title(chart), sheet::body(), INK, [left, y], 0.0);
    let label = format!("the map shows {}", chart.unit.distance(distance));
    sheet.write(&label, font, ALERT, [left + width, y], 1.0);
    sheet.canvas.fill([left + width - font.width(&label) - GAP / 2, y - 9], [2, 18], ALERT);
}
