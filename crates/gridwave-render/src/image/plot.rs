//! One layer's cells, with their symbols and numbers.

use std::collections::{BTreeMap, BTreeSet};

use super::canvas::{Canvas, Pixel, Sprite};
use super::font::Font;
use super::overlay::Overlay;
use super::scale::Scale;
use crate::colour::INK;
use crate::frame::Frame;
use crate::timetable::Timetable;

// In pixels.
const LEAST_CELL_WITH_DETAIL: i32 = 8;
const LEAST_CELL_WITH_NUMBER: i32 = 22;

pub struct Plot {
    pub timetable: Timetable,
    pub scale: Scale,
    /// Its top left pixel.
    pub corner: Pixel,
}

impl Plot {
    pub fn paint(&self, frame: Frame, canvas: &mut Canvas) {
        self.paint_cells(frame, canvas);
        if self.scale.side() >= LEAST_CELL_WITH_DETAIL {
            self.paint_details(frame, canvas);
        }
        let overlay = Overlay { frame, scale: self.scale, corner: self.corner };
        let number_font = self.number_font();
        overlay.paint_lines(number_font.is_some(), canvas);
        if let Some(font) = number_font {
            self.paint_numbers(frame, font, canvas);
        }
        overlay.paint_marks(canvas);
    }

    /// The top left pixel of each cell, in reading order.
    fn cell_corners(&self) -> impl Iterator<Item = Pixel> {
        let [left, top] = self.corner;
        let ([rows, cols], [width, height]) =
            (self.timetable.size().map(|it| it as i32), self.scale.cell);
        (0..rows * cols).map(move |at| [left + at % cols * width, top + at / cols * height])
    }

    fn paint_cells(&self, frame: Frame, canvas: &mut Canvas) {
        let [left, top] = self.corner;
        let [width, height] = self.scale.cell;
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
    fn paint_details(&self, frame: Frame, canvas: &mut Canvas) {
        let [left, top] = self.corner;
        let [width, height] = self.scale.size;
        for x in (0..width).step_by(self.scale.cell[0] as usize).skip(1) {
            canvas.tint([left + x, top], [1, height], INK, 28);
        }
        for y in (0..height).step_by(self.scale.cell[1] as usize).skip(1) {
            canvas.tint([left, top + y], [width, 1], INK, 28);
        }
        let (size, middle) =
            (self.scale.side() as f32, self.scale.cell.map(|side| (side + 1) as f32 / 2.0));
        let sprites: Vec<_> =
            frame.story.looks.iter().map(|look| Sprite::new(&look.symbol, size, middle)).collect();
        for (&cell, at) in self.timetable.cells().iter().zip(self.cell_corners()) {
            sprites[frame.look_place(cell)].stamp(canvas, at);
        }
    }

    /// The font in which the longest number fits a cell, if that can be read.
    fn number_font(&self) -> Option<Font> {
        if self.scale.side() < LEAST_CELL_WITH_NUMBER {
            return None;
        }
        let digits = self.timetable.latest().max(10).ilog10() + 1;
        let scale = (self.scale.side() as f32 * 0.07 / digits as f32)
            .min(self.scale.side() as f32 / 90.0 + 0.6);
        (scale >= 0.55).then_some(Font::bold(scale))
    }

    fn paint_numbers(&self, frame: Frame, font: Font, canvas: &mut Canvas) {
        let solid = frame
            .marks()
            .filter(|mark| !frame.story.pin(mark).hollow && frame.exit(mark).is_none());
        let covered: BTreeSet<_> =
            solid.map(|mark| self.timetable.place(mark.pos_at(frame.time))).collect();
        let mut masks = BTreeMap::new();
        let cells = self.timetable.cells().iter().zip(self.cell_corners());
        for (place, (&cell, [left, top])) in cells.enumerate() {
            if let Some(number) = frame.number(cell).filter(|_| !covered.contains(&place)) {
                let middle =
                    [left + (self.scale.cell[0] + 1) / 2, top + (self.scale.cell[1] + 1) / 2];
                let ground = canvas.row_from(middle)[0];
                // What has yet to happen is fainter.
                let is_now = cell.time <= frame.time || frame.look(cell).numeral.is_some();
                let strength = if is_now { 235 } else { 140 };
                let mask =
                    masks.entry(number).or_insert_with(|| font.write(&number.to_string(), 0.5));
                canvas.stamp(mask, middle, ground.towards(ground.ink(), strength));
            }
        }
    }
}
