//! A learner's own run, to be stepped through on a page or read in a terminal, a round at a time.
//!
//! At each step a page shows the line, how its tests came out, and the variables as that line left
//! them. Each table and each queue has a *card*, which keeps its place for the whole run.

mod calls;
mod cards;
mod data;
mod markup;
mod recording;
mod text;
mod words;

pub use markup::{Tab, assets, link, stepper};
pub use recording::Recording;
pub use text::by_rounds;
