//! Reads a PNG or a GIF back, and finds the grids in it. The command's tests use this too.

use std::collections::BTreeMap;
use std::io::Cursor;

use gridwave::Pos;

pub type Rgb = [u8; 3];

pub const BORDER: Rgb = [0x39, 0x42, 0x4f];

#[derive(Clone, PartialEq)]
pub struct Image {
    pub width: usize,
    pub pixels: Vec<Rgb>,
}

/// A grid in an image.
pub struct Plot<'a> {
    image: &'a Image,
    corner: [usize; 2],
    /// The width and height of a cell.
    cell: [f64; 2],
}

impl<'a> Plot<'a> {
    /// The one grid of `image`.
    pub fn find(image: &'a Image, rows: usize, cols: usize) -> Self {
        let mut plots = Self::find_all(image, rows, cols);
        assert_eq!(plots.len(), 1, "a border has two sides each way");
        plots.remove(0)
    }

    /// Finds them by their borders, in reading order. Marks may cover the corners, so only long
    /// lines count.
    pub fn find_all(image: &'a Image, rows: usize, cols: usize) -> Vec<Self> {
        let border = || (0..image.pixels.len()).filter(|&at| image.pixels[at] == BORDER);
        let spans = |coordinate: &dyn Fn(usize) -> usize| -> Vec<_> {
            let mut counts = BTreeMap::new();
            border().for_each(|at| *counts.entry(coordinate(at)).or_insert(0) += 1);
            counts.retain(|_, count| *count > 100);
            let lines: Vec<_> = counts.into_keys().collect();
            lines.chunks(2).map(|sides| (sides[0] + 1, sides[1] - sides[0] - 1)).collect()
        };
        let (across, down) = (spans(&|at| at % image.width), spans(&|at| at / image.width));
        let plots = down.iter().flat_map(|&(top, height)| {
            across.iter().map(move |&(left, width)| {
                let cell = [width as f64 / cols as f64, height as f64 / rows as f64];
                Self { image, corner: [left, top], cell }
            })
        });
        plots.collect()
    }

    /// The pixel `share` of the way along a cell's diagonal.
    pub fn pixel(&self, pos: Pos, share: f64) -> [usize; 2] {
        let within = |axis: usize, at: usize| ((at as f64 + share) * self.cell[axis]) as usize;
        [self.corner[0] + within(0, pos.col), self.corner[1] + within(1, pos.row)]
    }

    pub fn colour(&self, pos: Pos, share: f64) -> Rgb {
        let [x, y] = self.pixel(pos, share);
        self.image.pixels[y * self.image.width + x]
    }

    /// The cell's own colour: that near its corner, which no number or symbol reaches.
    pub fn ground(&self, pos: Pos) -> Rgb {
        self.colour(pos, 0.08)
    }

    pub fn shows_near(&self, pos: Pos, reach: usize, colour: Rgb) -> bool {
        self.image.shows_near(self.pixel(pos, 0.5), reach, colour)
    }
}

impl Image {
    pub fn shows_near(&self, [x, y]: [usize; 2], reach: usize, colour: Rgb) -> bool {
        let rows = self.pixels.chunks(self.width).skip(y - reach).take(2 * reach + 1);
        rows.flat_map(|row| &row[x - reach..=x + reach]).any(|&pixel| pixel == colour)
    }
}

pub fn decode_png(png: Vec<u8>) -> Image {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    Image { width, pixels: bytes.as_chunks().0.to_vec() }
}

/// Each frame as a viewer shows it, with its delay.
pub fn decode_gif(gif: Vec<u8>) -> Vec<(Image, u16)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(Cursor::new(gif)).unwrap();
    let width = usize::from(decoder.width());
    let mut shown = Image { width, pixels: vec![[0; 3]; width * usize::from(decoder.height())] };
    let frames = decoder.into_iter().map(Result::unwrap).map(|frame| {
        for (pixel, &[red, green, blue, alpha]) in
            shown.pixels.iter_mut().zip(frame.buffer.as_chunks().0)
        {
            if alpha > 0 {
                *pixel = [red, green, blue];
            }
        }
        (shown.clone(), frame.delay)
    });
    frames.collect()
}

pub fn positions(rows: usize, cols: usize) -> impl Iterator<Item = Pos> {
    (0..rows * cols).map(move |at| Pos::new(at / cols, at % cols))
}
