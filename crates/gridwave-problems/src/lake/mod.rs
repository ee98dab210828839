//! The lake (Baekjoon 3197). Its model and its solvers are in `gridwave`; this adapts them.

mod bugs;
mod cases;
mod engine;
mod mistakes;
mod problem;
mod solution;
mod spec;
mod story;

pub use problem::PROBLEM;
pub use solution::LakeSolution;
