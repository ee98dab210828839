//! The commands that take a map, and what they share.

pub mod connect;
mod files;
pub mod patches;
mod points;
mod read;
mod table;
