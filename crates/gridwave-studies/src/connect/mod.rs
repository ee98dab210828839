//! When do points connect, as a map's patches grow? [`gridwave::connect`] knows only cells; this
//! gives its question and its answer the points' names and the map's coordinates.

mod doubts;
mod json;
mod names;
mod never;
mod question;
mod report;
mod story;

pub use never::ShutIn;
pub use question::Question;
pub use report::{Note, Report};
