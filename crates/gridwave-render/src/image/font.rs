//! A line of text in pixels.

use ab_glyph::{Glyph, GlyphId, OutlinedGlyph, PxScaleFactor, point};

use super::mask::Mask;
use super::typeface::{EM, MIDDLE, letters};

// In pixels, at a scale of 1.
const SIZE: f32 = 16.0;
const LINE_HEIGHT: f32 = 21.0;
const BOLDNESS: f32 = 0.6;

#[derive(Clone, Copy)]
pub struct Font {
    /// How much larger it is than running text.
    scale: f32,
    /// The typeface has one weight, so a bold letter is struck again, this many pixels on.
    spread: f32,
}

impl Font {
    pub fn regular(scale: f32) -> Self {
        Self { scale, spread: 0.0 }
    }

    pub fn bold(scale: f32) -> Self {
        Self { scale, spread: BOLDNESS * scale }
    }

    pub fn line_height(self) -> i32 {
        (LINE_HEIGHT * self.scale).round() as i32
    }

    pub fn width(self, text: &str) -> i32 {
        letters(text).map(|letter| self.pixels(letter.advance) + self.spread).sum::<f32>().ceil()
            as i32
    }

    /// `text` with the middle of its height at 0, and `anchor` of its width to the left of 0.
    pub fn write(self, text: &str, anchor: f32) -> Mask {
        let strikes = self.strikes(text, -anchor * self.width(text) as f32);
        let corners = strikes.iter().map(OutlinedGlyph::px_bounds).flat_map(|it| [it.min, it.max]);
        let mut mask = Mask::blank(&corners.map(|it| [it.x, it.y]).collect::<Vec<_>>(), 0.0);
        for strike in strikes {
            let corner = strike.px_bounds().min;
            strike.draw(|x, y, cover| {
                mask.raise([corner.x as i32 + x as i32, corner.y as i32 + y as i32], cover);
            });
        }
        mask
    }

    /// Each letter in its place, from `left` on.
    fn strikes(self, text: &str, mut left: f32) -> Vec<OutlinedGlyph> {
        let (unit, baseline) = (self.pixels(1.0), self.pixels(MIDDLE).round());
        let factor = PxScaleFactor { horizontal: unit, vertical: unit };
        let (across, up) = (self.spread, self.spread / 2.0);
        let mut shifts = vec![[0.0, 0.0], [across, 0.0], [0.0, up], [across, up]];
        shifts.dedup();
        let mut strikes = Vec::new();
        for letter in letters(text) {
            for &[across, up] in &shifts {
                // Only its position counts, since the outline and the factor are given.
                let glyph: Glyph =
                    GlyphId(0).with_scale_and_position(1.0, point(left + across, baseline - up));
                strikes
                    .extend(letter.outline.clone().map(|it| OutlinedGlyph::new(glyph, it, factor)));
            }
            left += self.pixels(letter.advance) + self.spread;
        }
        strikes
    }

    fn pixels(self, units: f32) -> f32 {
        units / EM * SIZE * self.scale
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_hangul_syllable_and_accented_letter_has_a_shape_of_its_own() {
        // The eth and the D with a stroke look the same in any font.
        let letters = ('가'..='힣').chain('À'..='ž').filter(|&letter| letter != 'Đ');
        let mut shapes = BTreeSet::new();
        for letter in letters.chain([char::REPLACEMENT_CHARACTER]) {
            let Mask { corner, cover, .. } = Font::regular(1.0).write(&letter.to_string(), 0.0);
            assert!(cover.iter().any(|&share| share > 128), "{letter} is blank");
            assert!(shapes.insert((corner, cover)), "{letter} looks like another");
        }
    }
}
