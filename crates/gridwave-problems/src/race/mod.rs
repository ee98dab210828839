//! A runner races something that spreads, to the rim or to a den: `fire`, `fires` and `flood`.

pub mod mistakes;
pub mod solve;
pub mod story;

mod tokens;

pub use tokens::{DEN, FIRE, FLOOR, RUNNER, WALL};
