//! The patches, the gaps and the closed cells, scaled to the picture.

use std::ops::Range;

use crate::colour::Rgb;
use crate::image::canvas::{Canvas, Pixel};
use crate::network::chart::{CLOSED, Chart, GAP};
use crate::network::style::{CLOSED_GROUND, GROUND};

/// Where blocks share a pixel, a patch counts so many times, so that a small one stays in sight.
const PATCH_WEIGHT: u64 = 2;

/// `colours` has one for each patch. `lit` may change the colour of the ground at a pixel's place.
pub fn paint(
    chart: &Chart,
    colours: &[Rgb],
    lit: impl Fn(usize, Rgb) -> Rgb,
    size: Pixel,
    canvas: &mut Canvas,
    [left, top]: Pixel,
) {
    let (across, down) = (spans(chart, 1, size[0]), spans(chart, 0, size[1]));
    let width = chart.size()[1];
    for (y, rows) in (top..).zip(down) {
        for (pixel, cols) in canvas.row_from([left, y]).iter_mut().zip(&across) {
            let (mut sums, mut total) = ([0; 3], 0);
            for at in rows.clone().flat_map(|row| cols.clone().map(move |col| row * width + col)) {
                let beneath = || chart.backdrop.as_ref().and_then(|it| it.colour(at));
                let (Rgb(channels), weight) = match chart.pixels[at] {
                    GAP => (lit(at, beneath().unwrap_or(GROUND)), 1),
                    CLOSED => (CLOSED_GROUND, 1),
                    id => (colours[id as usize - 1], PATCH_WEIGHT),
                };
                sums = std::array::from_fn(|it| sums[it] + weight * u64::from(channels[it]));
                total += weight;
            }
            *pixel = Rgb(sums.map(|sum| (sum / total) as u8));
        }
    }
}

/// For each of `pixels` along an axis, the blocks that it shows: at least one, and none is missed.
fn spans(chart: &Chart, axis: usize, pixels: i32) -> Vec<Range<usize>> {
    let count = chart.size()[axis];
    let step = chart.extent[axis] as f64 / chart.block[axis] as f64 / f64::from(pixels);
    let block_at = |pixel: f64| ((pixel * step) as usize).min(count - 1);
    let span = |pixel: i32| {
        if step <= 1.0 {
            let block = block_at(f64::from(pixel) + 0.5);
            return block..block + 1;
        }
        let start = block_at(pixel.into());
        start..if pixel + 1 == pixels { count } else { block_at((pixel + 1).into()).max(start + 1) }
    };
    (0..pixels).map(span).collect()
}
