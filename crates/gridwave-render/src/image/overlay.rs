//! What lies over a layer's cells: the route, the trails and the marks. They have a least size, so
//! they stay visible however small the cells are.

use std::collections::BTreeMap;

use super::canvas::{Canvas, Pixel, Sprite};
use super::font::Font;
use super::mask::Mask;
use super::scale::Scale;
use super::typeface::can_write;
use crate::colour::{INK, ROUTE, Rgb, WHITE};
use crate::frame::Frame;
use crate::mark::Mark;
use crate::symbol::{Point, corners};

#[derive(Clone, Copy)]
pub struct Overlay<'a> {
    pub frame: Frame<'a>,
    pub scale: Scale,
    /// The layer's top left pixel.
    pub corner: Pixel,
}

/// A route or a trail.
struct Line {
    points: Vec<Point>,
    colour: Rgb,
    is_crowded: bool,
}

impl Overlay<'_> {
    /// If the cells have numbers, a line is wide enough to hold them.
    pub fn paint_lines(self, holds_numbers: bool, canvas: &mut Canvas) {
        let Self { frame, scale, .. } = self;
        let centres = |cells| corners(cells).map(|pos| scale.centre(pos)).collect();
        let is_crowded = frame.story.is_crowded_by(frame.route().len());
        let route = Line { points: centres(frame.route()), colour: ROUTE, is_crowded };
        self.paint_line(route, holds_numbers, canvas);
        for mark in frame.marks().filter(|mark| mark.moves()) {
            let trail = mark.trail(frame.time);
            let centres = corners(&trail).map(|pos| scale.centre(pos));
            let trail = Line {
                points: centres.chain([self.point_of(mark)]).collect(),
                colour: frame.story.pin(mark).colour,
                is_crowded: frame.story.is_crowded_by(mark.steps.len()),
            };
            self.paint_line(trail, holds_numbers, canvas);
        }
    }

    fn paint_line(self, line: Line, holds_numbers: bool, canvas: &mut Canvas) {
        let (Line { mut points, colour, is_crowded }, zoom) = (line, self.scale.zoom);
        points.dedup_by(|next, kept| (next[0] - kept[0]).abs() + (next[1] - kept[1]).abs() < 1.0);
        let (side, is_hairline) = (self.scale.side() as f32, is_crowded && !holds_numbers);
        let width = match holds_numbers {
            true => (0.62 * side).min(0.2 * side + 14.0),
            false if is_hairline => (0.5 * side).max(1.0),
            false => (0.4 * side).max(4.0 * zoom),
        };
        if !is_hairline {
            canvas.stamp(&Mask::path(&points, width + 2.5 * zoom, false), self.corner, INK);
        }
        canvas.stamp(&Mask::path(&points, width, false), self.corner, colour);
    }

    pub fn paint_marks(self, canvas: &mut Canvas) {
        let mut sprites = BTreeMap::new();
        for mark in self.frame.marks() {
            let (symbol, size) = (&self.frame.story.pin(mark).symbol, self.size_of(mark));
            let sprite = sprites.entry((mark.pin, size.to_bits()));
            let sprite = sprite.or_insert_with(|| Sprite::new(symbol, size, [0.0; 2]));
            sprite.stamp(canvas, self.pixel_of(mark));
        }
        for mark in self.frame.marks().filter(|mark| !mark.name.is_empty()) {
            self.paint_name(mark, canvas);
        }
    }

    fn paint_name(self, mark: &Mark, canvas: &mut Canvas) {
        let font = Font::bold(self.scale.zoom);
        let name = if can_write(&mark.name) { &mark.name } else { &mark.number.to_string() };
        let ([x, y], gap) = (self.pixel_of(mark), (self.size_of(mark) * 0.7 + 4.0) as i32);
        let fits_right = x + gap + font.width(name) < canvas.width as i32;
        let (at, anchor) = if fits_right { ([x + gap, y], 0.0) } else { ([x - gap, y], 1.0) };
        let text = font.write(name, anchor);
        canvas.stamp_halo(&text, at, (2.5 * self.scale.zoom) as i32, WHITE);
        canvas.stamp(&text, at, INK);
    }

    fn size_of(self, mark: &Mark) -> f32 {
        let least = self.frame.story.pin(mark).size as f32 * self.scale.zoom;
        let side = self.scale.side() as f32;
        match self.frame.exit(mark) {
            // The margin has room for no more.
            Some(_) => least,
            // Large cells show round their marks.
            None => least.max((0.9 * side).min(0.6 * side + 12.0)),
        }
    }

    /// A mark that has left stands on the grid's edge.
    fn point_of(self, mark: &Mark) -> Point {
        self.scale.point(mark.pos_at(self.frame.time), self.frame.exit(mark))
    }

    fn pixel_of(self, mark: &Mark) -> Pixel {
        let [x, y] = self.point_of(mark);
        [self.corner[0] + x.round() as i32, self.corner[1] + y.round() as i32]
    }
}
