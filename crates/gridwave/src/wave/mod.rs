//! Kernels on grids of bits: [`grow()`] spreads the set cells by many days at once, and
//! [`linked()`] says whether set cells link two places.
//!
//! Each kernel is written once, over `fearless_simd`'s vectors, and compiled for every instruction
//! set. [`path`] chooses the CPU's best at run time.

mod grow;
mod linked;
mod path;
mod span;
mod sweep;
mod walk;

pub(crate) use grow::grow;
pub(crate) use linked::linked;
pub(crate) use path::level;
#[cfg(test)]
pub(crate) use path::on_every_path;
pub use path::vector_path;
pub(crate) use span::bitmask;
