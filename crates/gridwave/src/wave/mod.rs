//! Kernels on grids of bits: [`grow()`] spreads the set cells by many days at once,
//! [`BarrierGrowth`] does so round barriers and [`grow_discs`] in straight lines. [`linked()`] says whether
//! set cells link two places, and [`flood()`] finds all that they link to one.
//!
//! Each kernel is written once, over `fearless_simd`'s vectors, and compiled for every instruction
//! set. [`level`] chooses the CPU's best at run time.

mod discs;
mod flood;
mod grow;
mod linked;
mod round_barriers;
mod strands;
mod sweep;
mod walk;

pub(crate) use discs::grow_discs;
pub(crate) use flood::{flood, flood_into, leftwards, rightwards};
pub(crate) use gridwave_base::grid::bitmask;
pub(crate) use gridwave_base::simd::level;
#[cfg(test)]
pub(crate) use gridwave_base::testing::on_every_path;
pub(crate) use grow::grow;
pub(crate) use linked::linked;
pub(crate) use round_barriers::BarrierGrowth;
