//! Smooth text of any size from a small bitmap font: the pixels of a letter are joined like dots,
//! and the lines between them are drawn with a round pen.

use std::collections::BTreeSet;
use std::convert::Infallible;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::FONT_9X18;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Point, Size};
use embedded_graphics::text::{Baseline, Text};

use super::mask::{Mask, Segment};

// In the bitmap's pixels.
const LINE_HEIGHT: f32 = 20.0;
/// From the top of the bitmap to the middle of a digit.
const MIDDLE: f32 = 8.5;
const SPACE: f32 = 5.0;
const LETTER_GAP: f32 = 1.2;
/// The bitmap's letters are wide, as they all share one width.
const NARROWING: f32 = 0.88;

#[derive(Clone, Copy)]
pub struct Font {
    /// Pixels for each of the bitmap's.
    pub scale: f32,
    /// The width of the pen, in the bitmap's pixels.
    pub weight: f32,
}

/// Whether the font has every letter of `text`.
pub fn can_write(text: &str) -> bool {
    text.chars().all(|letter| matches!(letter, ' '..='~' | '\u{a0}'..='ÿ'))
}

impl Font {
    pub fn regular(scale: f32) -> Self {
        Self { scale, weight: 1.4 }
    }

    pub fn bold(scale: f32) -> Self {
        Self { scale, weight: 2.0 }
    }

    pub fn line_height(self) -> i32 {
        (LINE_HEIGHT * self.scale).round() as i32
    }

    pub fn width(self, text: &str) -> i32 {
        self.trace(text).1.ceil() as i32
    }

    /// `text` with the middle of its height at 0, and `anchor` of its width to the left of 0.
    pub fn write(self, text: &str, anchor: f32) -> Mask {
        self.write_with_halo(text, anchor, 0.0)
    }

    /// As [`Self::write`], but `halo` pixels fatter all round.
    pub fn write_with_halo(self, text: &str, anchor: f32, halo: f32) -> Mask {
        let (mut segments, width) = self.trace(text);
        segments.as_flattened_mut().iter_mut().for_each(|point| point[0] -= anchor * width);
        Mask::stroke(&segments, self.weight * self.scale + 2.0 * halo)
    }

    /// The pen's moves, and the width of the text.
    fn trace(self, text: &str) -> (Vec<Segment>, f32) {
        let (mut segments, mut pen) = (Vec::new(), 0.0);
        for letter in text.chars() {
            let dots = Dots::of(letter);
            let (Some(&[left, _]), Some(&[right, _])) = (dots.0.first(), dots.0.last()) else {
                pen += SPACE;
                continue;
            };
            let place = |dot| {
                let [x, y] = dots.smoothed(dot);
                let x = pen + self.weight / 2.0 + (x - left as f32) * NARROWING;
                [x * self.scale, (y - MIDDLE) * self.scale]
            };
            for &dot in &dots.0 {
                let ends = dots.links(dot).filter(|&other| other > dot).chain([dot]);
                segments.extend(ends.map(|other| [place(dot), place(other)]));
            }
            pen += (right - left) as f32 * NARROWING + self.weight + LETTER_GAP;
        }
        (segments, (pen - LETTER_GAP).max(0.0) * self.scale)
    }
}

/// The pixels of one letter, from left to right.
struct Dots(BTreeSet<[i32; 2]>);

impl Dots {
    fn of(letter: char) -> Self {
        let (mut dots, text) = (Self(BTreeSet::new()), letter.to_string());
        let style = MonoTextStyle::new(&FONT_9X18, BinaryColor::On);
        let Ok(_) = Text::with_baseline(&text, Point::zero(), style, Baseline::Top).draw(&mut dots);
        dots
    }

    /// The dots next to this one; diagonally only if no third dot lies between.
    fn links(&self, [x, y]: [i32; 2]) -> impl Iterator<Item = [i32; 2]> {
        let around = (0..9).map(move |at| [x + at % 3 - 1, y + at / 3 - 1]);
        around.filter(move |&[to_x, to_y]| {
            let is_direct = match (to_x == x, to_y == y) {
                (false, false) => !self.0.contains(&[to_x, y]) && !self.0.contains(&[x, to_y]),
                (same_x, same_y) => same_x != same_y,
            };
            is_direct && self.0.contains(&[to_x, to_y])
        })
    }

    /// Draws a dot on a bend towards its two neighbours, which turns stairs into slopes and curves.
    fn smoothed(&self, dot: [i32; 2]) -> [f32; 2] {
        let is_diagonal = |other: &[i32; 2]| other[0] != dot[0] && other[1] != dot[1];
        match self.links(dot).collect::<Vec<_>>()[..] {
            [a, b] if is_diagonal(&a) != is_diagonal(&b) => {
                [0, 1].map(|axis| 0.4 * dot[axis] as f32 + 0.3 * (a[axis] + b[axis]) as f32)
            }
            _ => dot.map(|value| value as f32),
        }
    }
}

impl OriginDimensions for Dots {
    fn size(&self) -> Size {
        FONT_9X18.character_size
    }
}

impl DrawTarget for Dots {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = embedded_graphics::Pixel<BinaryColor>>,
    {
        self.0.extend(pixels.into_iter().map(|pixel| [pixel.0.x, pixel.0.y]));
        Ok(())
    }
}
