//! Not a public API: this crate is a part of the `gridwave` command, and may change in any release.
//!
//! Each problem tells its answer as a [`Story`]. The four renderers turn a story into text for a
//! terminal, a PNG, a GIF or an HTML page, and know nothing of any problem. A story is made and
//! drawn in the current [`Locale`].
//!
//! Here a fire spreads along a corridor, and a runner gets out ahead of it.
//!
//! ```
//! use gridwave::Pos;
//! use gridwave_render::{Cell, Clock, Look, Mark, Pin, Story, Timetable, plain_text};
//!
//! // A cell has the first look until its time, and then the look that it names.
//! let looks = vec![
//!     Look::new("floor", '.', 0xf3eee4, "floor that never burns"),
//!     Look::new("fire", 'F', 0xc9301c, "on fire from minute {}"),
//! ];
//! let timetable = Timetable::from_fn([1, 4], |pos| Cell::at(Some(pos.col as u32), 1));
//! let story = Story {
//!     answer: "The runner is out in 2 minutes.".to_owned(),
//!     pins: vec![Pin::runner("runner", 'J', 0x1f63d8)],
//!     marks: vec![Mark::escaping(&[Pos::new(0, 2), Pos::new(0, 3)], 0)],
//!     ..Story::new("corridor.txt", Clock::new("minute", 2), timetable, looks)
//! };
//! assert!(plain_text(&story).contains("F . J .     F F + J     F F F >"));
//! ```

mod clock;
mod colour;
mod events;
mod frame;
pub mod growth;
mod image;
mod look;
mod mark;
pub mod network;
mod page;
mod past;
mod pin;
mod prose;
mod snippet;
pub mod stepper;
mod story;
mod symbol;
mod terminal;
mod timetable;
mod words;

pub use clock::Clock;
pub use colour::{INK, Rgb, WHITE};
pub use events::{Event, Events};
pub use gridwave_base::messages::{Argument, Catalogue, Locale, Message};
pub use gridwave_base::{catalogue, message};
pub use image::{write_gif, write_png};
pub use look::{Look, Ramp, WAITING};
pub use mark::Mark;
pub use page::{SIGNATURE, document, inline_png, player, write_page};
pub use past::Pasts;
pub use pin::Pin;
pub use prose::{counted, cut};
pub use snippet::Snippet;
pub use story::{Counter, Game, Layer, Story};
pub use symbol::{Stroke, Symbol};
pub use terminal::{plain_text, styled_text};
pub use timetable::{Cell, NEVER, Timetable};
