//! The words under the map: the largest groups, and the gaps.

use super::overlay::paint_badge;
use super::sheet::{self, GAP, ICON, Sheet};
use crate::colour::{GREY, INK};
use crate::image::canvas::Pixel;
use crate::network::captions::{self, count};
use crate::network::chart::Chart;
use crate::network::colouring::Colouring;
use crate::network::merges::Groups;
use crate::network::style::{self, MUTED};
use crate::network::unit::share;

// In pixels.
pub const HEADING: i32 = 40;
const GROUP_ROW: i32 = 47;
pub const GAP_ROW: i32 = 66;

/// Of the taller list.
pub fn height(chart: &Chart, groups: &Groups, colouring: &Colouring) -> i32 {
    let rows = groups.count().min(colouring.largest.len() + 1);
    HEADING + (rows as i32 * GROUP_ROW).max(chart.shown_gaps().len() as i32 * GAP_ROW)
}

pub fn paint_groups(
    chart: &Chart,
    groups: &Groups,
    colouring: &Colouring,
    sheet: &mut Sheet,
    [left, top]: Pixel,
) {
    let mut title = count(groups.count(), ["group", "groups"]);
    if !chart.links.is_empty() {
        title += &format!(" at {}", chart.unit.distance(chart.shown_distance()));
    }
    sheet.write(&title, sheet::heading(), INK, [left, top + GAP / 2], 0.0);

    let largest = &colouring.largest;
    let others = groups.leaders.iter().zip(&chart.areas).filter(|(it, _)| !largest.contains(it));
    let (other_patches, other_area) = others.fold((0, 0.0), |sum, it| (sum.0 + 1, sum.1 + it.1));
    let total = other_area + largest.iter().map(|&it| groups.areas[it]).sum::<f64>();
    let patches = |size| count(size, ["patch", "patches"]);
    let rows = largest.iter().map(|&it| {
        (style::swatch(&[colouring.colour(it)]), groups.areas[it], patches(groups.sizes[it]))
    });
    let rest = (other_patches > 0).then(|| {
        let smaller = count(groups.count() - largest.len(), ["other group", "other groups"]);
        (style::swatch(&MUTED), other_area, format!("{} in {smaller}", patches(other_patches)))
    });
    for (row, (symbol, area, detail)) in (0..).zip(rows.chain(rest)) {
        let y = top + HEADING + row * GROUP_ROW + GAP / 2;
        let x = sheet.icon(&symbol, [left, y]);
        let amount = format!("{}, {}", chart.unit.area(area), share(area, total));
        write_lines(sheet, &[amount, detail], [x, y]);
    }
}

pub fn paint_gaps(chart: &Chart, sheet: &mut Sheet, [left, top]: Pixel) {
    let gaps = chart.shown_gaps();
    if !gaps.is_empty() {
        let [title, _] = captions::gaps_titles(&chart.unit.distance(chart.shown_distance()));
        sheet.write(&title, sheet::heading(), INK, [left, top + GAP / 2], 0.0);
    }
    for (row, gap) in gaps.into_iter().enumerate() {
        let y = top + HEADING + row as i32 * GAP_ROW + GAP / 2;
        paint_badge(row + 1, &mut sheet.canvas, [left + ICON / 2, y]);
        write_lines(sheet, &captions::gap(chart, gap), [left + ICON + GAP / 2, y]);
    }
}

/// A line, over fainter ones.
pub fn write_lines(sheet: &mut Sheet, lines: &[String], [x, y]: Pixel) {
    for (row, line) in (0..).zip(lines) {
        let (font, colour) = if row == 0 { (sheet::body(), INK) } else { (sheet::small(), GREY) };
        sheet.write(line, font, colour, [x, y - 2 + 19 * row], 0.0);
    }
}
