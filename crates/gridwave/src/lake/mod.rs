//! The lake (Baekjoon 3197): each day, all ice that touches water melts. On which day does water
//! first link the two swans?
//!
//! Put otherwise, a cell opens on the day that equals its distance to the nearest water, and the
//! answer is the least, over all routes, of a route's latest opening day.

#[doc(hidden)]
pub mod format;
mod generate;
mod model;
mod solve;
#[cfg(test)]
mod tests;
mod two_queue;
mod union_find;

pub use generate::Shape;
pub use model::{Cell, Lake};
pub use solve::{Meeting, Method};
