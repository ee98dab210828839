//! A story in pixels: its last frame as a PNG, or many frames as a GIF.

mod animation;
pub mod canvas;
pub mod font;
mod legend;
pub mod mask;
mod overlay;
mod plot;
mod poster;
mod scale;
mod still;
pub mod typeface;

pub use animation::write_gif;
pub use still::{encode_png, write_png};
