//! Pixels to paint on. Whatever falls off the edge is dropped.

use super::mask::Mask;
use crate::colour::{Rgb, WHITE};
use crate::symbol::Stroke;

/// Across and down, in whole pixels.
pub type Pixel = [i32; 2];

#[derive(Clone)]
pub struct Canvas {
    pub width: usize,
    pub pixels: Vec<Rgb>,
}

/// A symbol at one size, ready to be stamped many times.
pub struct Sprite(Vec<(Mask, Rgb)>);

impl Sprite {
    /// `size` pixels across, centred on `centre` from where it is stamped.
    pub fn new(symbol: &[Stroke], size: f32, centre: [f32; 2]) -> Self {
        let layers = symbol.iter().map(|stroke| {
            let place = |&[x, y]: &[f32; 2]| [centre[0] + x * size, centre[1] + y * size];
            let points: Vec<_> = stroke.points.iter().map(place).collect();
            (Mask::path(&points, stroke.width * size, stroke.filled), stroke.colour)
        });
        Self(layers.collect())
    }

    pub fn stamp(&self, canvas: &mut Canvas, at: Pixel) {
        self.0.iter().for_each(|(mask, colour)| canvas.stamp(mask, at, *colour));
    }
}

impl Canvas {
    pub fn new(width: i32, height: i32) -> Self {
        Self { width: width as usize, pixels: vec![WHITE; width as usize * height as usize] }
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// The pixels from `at` to the end of its row.
    pub fn row_from(&mut self, [x, y]: Pixel) -> &mut [Rgb] {
        &mut self.pixels[y as usize * self.width..][x as usize..self.width]
    }

    pub fn fill(&mut self, corner: Pixel, [width, height]: Pixel, colour: Rgb) {
        self.tint(corner, [width, height], colour, u8::MAX);
    }

    /// Takes a box `share` 255ths of the way to `colour`.
    pub fn tint(&mut self, corner: Pixel, [width, height]: Pixel, colour: Rgb, share: u8) {
        let cover = vec![share; (width * height) as usize];
        self.stamp(&Mask { corner, width: width as usize, cover }, [0, 0], colour);
    }

    /// Stamps `mask` everywhere within `reach` of `at`, so that it then shows on any ground.
    pub fn stamp_halo(&mut self, mask: &Mask, [x, y]: Pixel, reach: i32, colour: Rgb) {
        for down in -reach..=reach {
            let half = (reach * (reach + 1) - down * down).isqrt();
            (-half..=half).for_each(|across| self.stamp(mask, [x + across, y + down], colour));
        }
    }

    pub fn stamp(&mut self, mask: &Mask, at: Pixel, colour: Rgb) {
        let [left, top] = [mask.corner[0] + at[0], mask.corner[1] + at[1]];
        let (width, height) = (self.width as i32, self.height() as i32);
        for (y, row) in (top..height).zip(mask.cover.chunks(mask.width.max(1))) {
            for (x, &cover) in (left..width).zip(row) {
                if cover > 0 && x >= 0 && y >= 0 {
                    let pixel = &mut self.pixels[y as usize * self.width + x as usize];
                    *pixel = pixel.towards(colour, cover);
                }
            }
        }
    }
}
