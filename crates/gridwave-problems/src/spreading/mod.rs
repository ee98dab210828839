//! What problems have in common when something spreads a cell a step: one engine with the usual
//! mistakes as switches, a sketch to generate inputs on, and a suite. With these, a problem's folder
//! holds only what is its own, as a [`Spreading`].

pub(crate) mod mistakes;

mod choices;
mod corridor;
mod engine;
mod entry;
mod moves;
mod pieces;
mod problem;
mod shapes;
mod sketch;
mod space;
mod suite;
mod telling;
mod wrong_moves;

pub use choices::{count_choices, each_choice};
pub use corridor::corridor;
pub use engine::{Arrivals, Bug, Engine, Named};
pub use moves::{Met, MoveBug, Moves, Spot, Walk};
pub use pieces::Pieces;
pub use problem::{Slow, Spreading};
pub use shapes::Shape;
pub use sketch::{Draw, Sketch};
pub use space::{Stacking, is_on_rim, neighbours};
pub use telling::{sheets_round, timetable};
pub use wrong_moves::{orders, wrong_moves_of_two};
