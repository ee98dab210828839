//! A canvas that grows downwards as it is written on. Lengths are in pixels.

use crate::colour::{Rgb, WHITE};
use crate::image::canvas::{Canvas, Pixel, Sprite};
use crate::image::font::Font;
use crate::prose;
use crate::symbol::Stroke;

/// Between the margins.
pub const WIDTH: i32 = 1240;
pub const MARGIN: i32 = 36;
pub const GAP: i32 = 22;
/// The side of a symbol that stands before words.
pub const ICON: i32 = 24;

pub fn headline() -> Font {
    Font::bold(1.9)
}

pub fn heading() -> Font {
    Font::bold(1.15)
}

pub fn body() -> Font {
    Font::regular(1.1)
}

pub fn small() -> Font {
    Font::regular(0.95)
}

pub struct Sheet {
    pub canvas: Canvas,
}

impl Sheet {
    pub fn new() -> Self {
        Self { canvas: Canvas::new(WIDTH + 2 * MARGIN, GAP) }
    }

    /// Adds `height` at the bottom, and gives its top.
    pub fn reserve(&mut self, height: i32) -> i32 {
        let top = self.canvas.height();
        self.canvas.pixels.resize((top + height as usize) * self.canvas.width, WHITE);
        top as i32
    }

    /// Adds `text` at the bottom, in as many lines as it needs.
    pub fn paragraph(&mut self, text: &str, font: Font, colour: Rgb) {
        for line in prose::flow(prose::words(text), " ", |line| font.width(line) <= WIDTH) {
            let y = self.reserve(font.line_height()) + font.line_height() / 2;
            self.write(&line, font, colour, [MARGIN, y], 0.0);
        }
    }

    /// Writes `text` with `anchor` of its width to the left of `at`, and gives where it ends.
    pub fn write(&mut self, text: &str, font: Font, colour: Rgb, at: Pixel, anchor: f32) -> i32 {
        self.canvas.stamp(&font.write(text, anchor), at, colour);
        at[0] + (font.width(text) as f32 * (1.0 - anchor)) as i32
    }

    /// Draws `symbol` from `left` on, and gives where its words start.
    pub fn icon(&mut self, symbol: &[Stroke], [left, y]: Pixel) -> i32 {
        Sprite::new(symbol, ICON as f32, [0.0; 2]).stamp(&mut self.canvas, [left + ICON / 2, y]);
        left + ICON + GAP / 2
    }
}
