//! The commands that take a map, and what they share.

pub mod connect;
pub mod corridors;
mod files;
pub mod importance;
mod landscape;
pub mod patches;
mod points;
mod read;
mod results;
mod table;
