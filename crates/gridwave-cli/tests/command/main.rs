//! The commands that read, solve, generate and draw the problems.

#[path = "../page/browser.rs"]
mod browser;
#[path = "../common/mod.rs"]
mod common;

mod explain;
mod generate;
mod input;
mod page;
mod pictures;
mod registry;
mod solve;
