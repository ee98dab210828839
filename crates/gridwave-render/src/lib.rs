//! Not a public API: this crate is a part of the `gridwave` command, and may change in any release.
//!
//! Each problem tells its answer as a [`Story`]. The four renderers turn a story into text for a
//! terminal, a PNG, a GIF or an HTML page, and know nothing of any problem.

mod clock;
mod colour;
mod frame;
pub mod growth;
mod image;
mod look;
mod mark;
mod page;
mod pin;
mod prose;
mod story;
mod symbol;
mod terminal;
mod timetable;

pub use clock::Clock;
pub use colour::{INK, Rgb, WHITE};
pub use image::{write_gif, write_png};
pub use look::{Look, Ramp, WAITING};
pub use mark::Mark;
pub use page::write_page;
pub use pin::Pin;
pub use prose::{counted, cut};
pub use story::{Counter, Game, Layer, Story};
pub use symbol::{Stroke, Symbol};
pub use terminal::{plain_text, styled_text};
pub use timetable::{Cell, NEVER, Timetable};
