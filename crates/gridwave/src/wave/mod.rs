//! Word- and vector-parallel kernels. Each is written once, over `fearless_simd`'s vectors, and
//! compiled for every path; the CPU's best is chosen at run time.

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
