//! A story in pixels: its last frame as a PNG, or many frames as a GIF.

mod animation;
mod canvas;
mod font;
mod legend;
mod mask;
mod overlay;
mod plot;
mod poster;
mod scale;
mod still;
mod typeface;

pub use animation::write_gif;
pub use still::write_png;
