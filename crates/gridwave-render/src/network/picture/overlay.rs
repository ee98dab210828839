//! What lies over the map: the links, the chain, the points and the numbered gaps.

use crate::colour::{INK, Rgb, WHITE};
use crate::image::canvas::{Canvas, Pixel, Sprite};
use crate::image::font::Font;
use crate::image::mask::{Mask, Segment};
use crate::image::typeface::can_write;
use crate::network::callout::{Room, middle};
use crate::network::captions::LONGEST_POINT_NAME;
use crate::network::chart::Chart;
use crate::network::projection::{Projection, length};
use crate::network::style::{
    self, ALERT, CALLOUT_SIZE, CHAIN, CHAIN_EDGE, DASH, GAP_LINE, MOST_NAMES, SHORTEST_LINE, Weight,
};
use crate::prose::cut;
use crate::symbol::Point;

type Line = Vec<Point>;

struct Overlay<'a> {
    chart: &'a Chart,
    map: Projection,
    canvas: &'a mut Canvas,
    /// The map's top left pixel.
    corner: Pixel,
}

/// The first `within` links are within the distance.
pub fn paint(chart: &Chart, within: usize, map: Projection, canvas: &mut Canvas, corner: Pixel) {
    let mut overlay = Overlay { chart, map, canvas, corner };
    let [mut near, mut far] = overlay.lines(chart.drawn_links(), within);
    for lines in [&mut near, &mut far] {
        lines.retain(|line| length(line) >= SHORTEST_LINE);
    }
    let Weight { line, opacity, .. } = Weight::of(near.len() + far.len());
    overlay.stroke_links([near, far], line, opacity);
    let gaps = chart.shown_gaps().into_iter().map(|gap| gap.link);
    overlay.stroke_links(overlay.lines(gaps, within), GAP_LINE, 1.0);

    // A link of the chain that is past the distance stays dashed.
    let [near, far] = overlay.lines(chart.chain.iter().copied(), within);
    let Weight { chain: width, opacity, .. } = Weight::of(near.len() + far.len());
    let whole = [pieces(&near, false), pieces(&far, false)].concat();
    overlay.stroke(&whole, width * CHAIN_EDGE, INK, opacity);
    overlay.stroke(&[pieces(&near, false), pieces(&far, true)].concat(), width, CHAIN, opacity);
    overlay.paint_marks();
}

/// A gap's number on its badge.
pub fn paint_badge(number: usize, canvas: &mut Canvas, at: Pixel) {
    Sprite::new(&style::badge(), CALLOUT_SIZE, [0.0; 2]).stamp(canvas, at);
    canvas.stamp(&Font::bold(1.05).write(&number.to_string(), 0.5), at, WHITE);
}

impl Overlay<'_> {
    /// The lines of the links at `places`: those of the first `within` links, and the rest.
    fn lines(&self, places: impl Iterator<Item = usize>, within: usize) -> [Vec<Line>; 2] {
        let mut lines = [Vec::new(), Vec::new()];
        for place in places {
            for cells in &self.chart.links[place].lines {
                let line = cells.iter().map(|&cell| self.map.point(cell)).collect();
                lines[usize::from(place >= within)].push(line);
            }
        }
        lines
    }

    fn stroke_links(&mut self, [near, far]: [Vec<Line>; 2], width: f32, opacity: f32) {
        self.stroke(&pieces(&far, true), width, ALERT, opacity);
        self.stroke(&pieces(&near, false), width, INK, opacity);
    }

    fn stroke(&mut self, pieces: &[Segment], width: f32, colour: Rgb, opacity: f32) {
        let mut mask = Mask::stroke(pieces, width);
        mask.cover.iter_mut().for_each(|cover| *cover = (f32::from(*cover) * opacity) as u8);
        self.canvas.stamp(&mask, self.corner, colour);
    }

    fn pixel(&self, point: Point) -> Pixel {
        [0, 1].map(|axis| self.corner[axis] + point[axis].round() as i32)
    }

    /// The points with their names, and the gaps with their numbers.
    fn paint_marks(&mut self) {
        let (chart, map) = (self.chart, self.map);
        let (size, font) = (Weight::of(chart.points.len()).point, Font::bold(1.05));
        let cells =
            chart.points.iter().map(|it| [it.cell.row, it.cell.col].map(|at| at as f32 + 0.5));
        let points = Vec::from_iter(cells.map(|cell| map.point(cell)));
        let gaps = (1..)
            .zip(chart.shown_gaps())
            .filter_map(|(number, gap)| Some((number, map.point(middle(&chart.links[gap.link])?))));
        let gaps = Vec::from_iter(gaps);

        let mut room = Room::new(map.size);
        points.iter().for_each(|&at| room.take(at, size));
        gaps.iter().for_each(|&(_, at)| room.take(at, CALLOUT_SIZE));
        let named = chart.points.iter().zip(&points).filter(|_| points.len() <= MOST_NAMES);
        let names = named.enumerate().filter(|it| !it.1.0.name.is_empty());
        let names = Vec::from_iter(names.map(|(number, (point, &at))| {
            let name = cut(&point.name, LONGEST_POINT_NAME);
            let name = if can_write(&name) { name } else { number.to_string() };
            let sides = [font.width(&name) + 6, font.line_height()].map(|it| it as f32);
            (font.write(&name, 0.5), self.pixel(room.place_name(at, size, sides)))
        }));
        let mut badges = Vec::new();
        for (number, gap) in gaps {
            let (badge, at) = (room.place_number(gap), self.pixel(gap));
            let offset = [0, 1].map(|axis| (badge[axis] - gap[axis]) / CALLOUT_SIZE);
            Sprite::new(&style::pointer(offset), CALLOUT_SIZE, [0.0; 2]).stamp(self.canvas, at);
            badges.push((number, self.pixel(badge)));
        }

        let sprite = Sprite::new(&style::point(), size, [0.0; 2]);
        for at in points {
            let at = self.pixel(at);
            sprite.stamp(self.canvas, at);
        }
        // The best gap comes out on top.
        badges.into_iter().rev().for_each(|(number, at)| paint_badge(number, self.canvas, at));
        for (text, at) in names {
            self.canvas.stamp_halo(&text, at, 2, WHITE);
            self.canvas.stamp(&text, at, INK);
        }
    }
}

/// `lines` in pieces no longer than a dash, which are quick to draw; if `is_dashed`, every other.
fn pieces(lines: &[Line], is_dashed: bool) -> Vec<Segment> {
    let mut pieces = Vec::new();
    for line in lines {
        let (mut left_of_dash, mut is_drawn) = (DASH, true);
        for ends in line.windows(2) {
            let (mut from, to) = (ends[0], ends[1]);
            while from != to {
                let span = length(&[from, to]);
                let share = left_of_dash / span;
                let between = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
                let end = if share < 1.0 { between } else { to };
                if is_drawn || !is_dashed {
                    pieces.push([from, end]);
                }
                (from, left_of_dash) = (end, left_of_dash - span);
                if left_of_dash <= 0.0 {
                    (left_of_dash, is_drawn) = (DASH, !is_drawn);
                }
            }
        }
    }
    pieces
}
