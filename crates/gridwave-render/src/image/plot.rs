//! The grid itself. Cells are whole pixels, so they stay crisp; the route and the marks have a
//! least size, so they stay visible.

use std::collections::{BTreeMap, BTreeSet};

use gridwave::Pos;

use super::canvas::{Canvas, Pixel, Sprite};
use super::font::{Font, can_write};
use super::mask::Mask;
use crate::colour::{INK, ROUTE, WHITE};
use crate::frame::Frame;
use crate::story::Story;
use crate::symbol::{Point, corners};
use crate::timetable::Timetable;

// In pixels.
const LARGEST_CELL: usize = 120;
/// A thinner grid is stretched to this.
const THINNEST: usize = 48;
const LEAST_CELL_WITH_DETAIL: i32 = 8;
const LEAST_CELL_WITH_NUMBER: i32 = 22;

/// How long the grid's longer side should be, and may be, in pixels.
#[derive(Clone, Copy)]
pub struct Room {
    pub usual: usize,
    pub most: usize,
}

pub struct Plot<'a> {
    story: &'a Story,
    pub timetable: Timetable,
    /// The width and height of a cell.
    pub cell: Pixel,
    /// How much larger than usual the text and the marks are, to suit the picture's size.
    pub zoom: f32,
}

impl<'a> Plot<'a> {
    pub fn new(story: &'a Story, room: Room) -> Self {
        let [rows, cols] = story.timetable.size();
        let timetable = story.timetable.shrunk([rows.max(cols).div_ceil(room.most); 2]);
        let [rows, cols] = timetable.size();
        let longest = rows.max(cols);
        // Screens are wider than they are tall.
        let fitting = (room.usual / cols).min(room.usual * 9 / 10 / rows).min(LARGEST_CELL);
        let is_small = fitting < 3 && (fitting + 1) * longest <= room.most.min(room.usual * 3 / 2);
        let side = (fitting + usize::from(is_small)).max(1);
        let cell = [cols, rows].map(|count| side.max(THINNEST / count) as i32);
        let zoom = ((side * longest) as f32 / 950.0).max(1.0);
        Self { story, timetable, cell, zoom }
    }

    pub fn size(&self) -> Pixel {
        let [rows, cols] = self.timetable.size();
        [cols as i32 * self.cell[0], rows as i32 * self.cell[1]]
    }

    /// The middle of one of the input's cells, from the plot's corner.
    pub fn centre(&self, pos: Pos) -> Point {
        let ([rows, cols], [width, height]) = (self.timetable.extent, self.size());
        [(pos.col, cols, width), (pos.row, rows, height)].map(|(at, count, pixels)| {
            ((at as f64 + 0.5) / count as f64 * f64::from(pixels)) as f32
        })
    }

    pub fn paint(&self, frame: Frame, canvas: &mut Canvas, corner: Pixel) {
        self.paint_cells(frame, canvas, corner);
        if self.side() >= LEAST_CELL_WITH_DETAIL {
            self.paint_details(frame, canvas, corner);
        }
        let number_font = self.number_font();
        self.paint_route(frame.route(), number_font.is_some(), canvas, corner);
        if let Some(font) = number_font {
            self.paint_numbers(frame, font, canvas, corner);
        }
        self.paint_marks(frame, canvas, corner);
    }

    fn side(&self) -> i32 {
        self.cell[0].min(self.cell[1])
    }

    /// The top left pixel of each cell, in reading order.
    fn cell_corners(&self, [left, top]: Pixel) -> impl Iterator<Item = Pixel> {
        let ([rows, cols], [width, height]) =
            (self.timetable.size().map(|it| it as i32), self.cell);
        (0..rows * cols).map(move |at| [left + at % cols * width, top + at / cols * height])
    }

    fn paint_cells(&self, frame: Frame, canvas: &mut Canvas, [left, top]: Pixel) {
        let [width, height] = self.cell;
        let mut line = Vec::new();
        for (row, cells) in (0..).zip(self.timetable.rows()) {
            line.clear();
            for &cell in cells {
                line.extend(std::iter::repeat_n(frame.look(cell).shade(cell.time), width as usize));
            }
            for y in row * height..(row + 1) * height {
                canvas.row_from([left, top + y])[..line.len()].copy_from_slice(&line);
            }
        }
    }

    /// The lines between cells, and the looks' symbols.
    fn paint_details(&self, frame: Frame, canvas: &mut Canvas, [left, top]: Pixel) {
        let [width, height] = self.size();
        for x in (0..width).step_by(self.cell[0] as usize).skip(1) {
            canvas.tint([left + x, top], [1, height], INK, 28);
        }
        for y in (0..height).step_by(self.cell[1] as usize).skip(1) {
            canvas.tint([left, top + y], [width, 1], INK, 28);
        }
        let (size, middle) = (self.side() as f32, self.cell.map(|side| (side + 1) as f32 / 2.0));
        let sprites: Vec<_> =
            self.story.looks.iter().map(|look| Sprite::new(&look.symbol, size, middle)).collect();
        for (&cell, at) in self.timetable.cells().iter().zip(self.cell_corners([left, top])) {
            sprites[frame.look_place(cell)].stamp(canvas, at);
        }
    }

    /// The font in which the longest number fits a cell, if that can be read.
    fn number_font(&self) -> Option<Font> {
        if self.side() < LEAST_CELL_WITH_NUMBER {
            return None;
        }
        let digits = self.timetable.latest().max(10).ilog10() + 1;
        let scale =
            (self.side() as f32 * 0.075 / digits as f32).min(self.side() as f32 / 90.0 + 0.6);
        (scale >= 0.6).then_some(Font { scale, weight: 1.6 })
    }

    fn paint_numbers(&self, frame: Frame, font: Font, canvas: &mut Canvas, corner: Pixel) {
        let solid = frame.marks().filter(|mark| !self.story.pins[usize::from(mark.pin)].hollow);
        let covered: BTreeSet<_> = solid.map(|mark| self.timetable.place(mark.pos)).collect();
        let mut masks = BTreeMap::new();
        let cells = self.timetable.cells().iter().zip(self.cell_corners(corner));
        for (place, (&cell, [left, top])) in cells.enumerate() {
            if let Some(number) = frame.number(cell).filter(|_| !covered.contains(&place)) {
                let middle = [left + (self.cell[0] + 1) / 2, top + (self.cell[1] + 1) / 2];
                let ground = canvas.row_from(middle)[0];
                // What has yet to happen is fainter.
                let strength = if cell.time <= frame.time { 235 } else { 140 };
                let mask =
                    masks.entry(number).or_insert_with(|| font.write(&number.to_string(), 0.5));
                canvas.stamp(mask, middle, ground.towards(ground.ink(), strength));
            }
        }
    }

    fn paint_route(&self, route: &[Pos], holds_numbers: bool, canvas: &mut Canvas, corner: Pixel) {
        let mut points: Vec<Point> = corners(route).map(|pos| self.centre(pos)).collect();
        points.dedup_by(|next, kept| (next[0] - kept[0]).abs() + (next[1] - kept[1]).abs() < 1.0);
        let side = self.side() as f32;
        let usual = if holds_numbers {
            (0.62 * side).min(0.2 * side + 14.0)
        } else {
            (0.4 * side).max(4.0 * self.zoom)
        };
        let is_crowded = !holds_numbers && self.story.route_is_crowded();
        let width = if is_crowded { (0.5 * side).max(1.0) } else { usual };
        if !is_crowded {
            canvas.stamp(&Mask::path(&points, width + 2.5 * self.zoom, false), corner, INK);
        }
        canvas.stamp(&Mask::path(&points, width, false), corner, ROUTE);
    }

    fn paint_marks(&self, frame: Frame, canvas: &mut Canvas, [left, top]: Pixel) {
        let side = self.side() as f32;
        // Large cells show round their marks.
        let fitting = (0.9 * side).min(0.6 * side + 12.0);
        let size_of =
            |pin: u8| (self.story.pins[usize::from(pin)].size as f32 * self.zoom).max(fitting);
        let sprites: Vec<_> = (0..)
            .zip(&self.story.pins)
            .map(|(place, pin)| Sprite::new(&pin.symbol, size_of(place), [0.0; 2]))
            .collect();
        let middle = |pos| {
            let [x, y] = self.centre(pos);
            [left + x.round() as i32, top + y.round() as i32]
        };
        frame
            .marks()
            .for_each(|mark| sprites[usize::from(mark.pin)].stamp(canvas, middle(mark.pos)));

        let font = Font::bold(self.zoom);
        for mark in frame.marks().filter(|mark| !mark.name.is_empty()) {
            let name = if can_write(&mark.name) { &mark.name } else { &mark.number.to_string() };
            let ([x, y], gap) = (middle(mark.pos), (size_of(mark.pin) * 0.7 + 4.0) as i32);
            let fits_right = x + gap + font.width(name) < canvas.width as i32;
            let (at, anchor) = if fits_right { ([x + gap, y], 0.0) } else { ([x - gap, y], 1.0) };
            canvas.stamp(&font.write_with_halo(name, anchor, 3.0 * self.zoom), at, WHITE);
            canvas.stamp(&font.write(name, anchor), at, INK);
        }
    }
}
