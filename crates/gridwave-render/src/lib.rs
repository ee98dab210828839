//! Not a public API: this crate is a part of the `gridwave` command, and may change in any release.
//!
//! Each problem tells its answer as a [`Story`]. The four renderers turn a story into text for a
//! terminal, a PNG, a GIF or an HTML page, and know nothing of any problem.

mod colour;
mod frame;
pub mod growth;
mod image;
mod page;
mod prose;
mod story;
mod symbol;
mod terminal;
mod timetable;

pub use colour::{INK, Rgb, WHITE};
pub use image::{write_gif, write_png};
pub use page::write_page;
pub use prose::{counted, cut};
pub use story::{Clock, Counter, Game, Look, Mark, Pin, Ramp, Story, WAITING};
pub use symbol::{Stroke, Symbol};
pub use terminal::{plain_text, styled_text};
pub use timetable::{Cell, NEVER, Timetable};
