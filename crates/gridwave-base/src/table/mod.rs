//! The input of a problem that has no model of its own: a header, and a byte for each cell.

mod model;
mod pack;
mod wrong_problem;

pub use wrong_problem::read_tables;
pub use wrong_problem::with_hint;
