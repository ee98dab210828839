//! One module a problem: each turns an input and its answer into a story.

mod garden;
mod lake;

pub use garden::garden_story;
pub use lake::lake_story;

use super::colour::{Rgb, WHITE};
use super::story::Pin;
use super::symbol::Stroke;

/// A ring round the cell that holds the answer back.
fn bottleneck_pin(label: &'static str) -> Pin {
    let colour = Rgb::hex(0xd6146e);
    let symbol = Stroke::polygon(32, 0.0, 0.52, 0.14, colour).edged(0.05, WHITE);
    Pin { label, symbol, size: 24, hollow: true, glyph: '@', colour }
}
