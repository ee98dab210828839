//! Word- and vector-parallel kernels. Each is written once, over `fearless_simd`'s vectors, and
//! compiled for every path; the CPU's best is chosen at run time.

mod path;
mod span;

pub(crate) use path::level;
#[cfg(test)]
pub(crate) use path::on_every_path;
pub use path::vector_path;
