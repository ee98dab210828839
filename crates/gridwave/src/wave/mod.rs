//! Kernels on grids of bits: [`grow()`] spreads the set cells by many days at once,
//! [`BarrierGrowth`] does so round barriers and [`grow_discs`] in straight lines. [`leaders`] says
//! which places the set cells link, [`flood()`] finds all that they link to one, and [`patches()`]
//! labels them all.
//!
//! Each kernel is written once, over `fearless_simd`'s vectors, and compiled for every instruction
//! set. [`level`] chooses the CPU's best at run time.

mod discs;
mod flood;
mod grow;
mod linked;
mod patches;
mod round_barriers;
mod shrink;
mod strands;
mod sweep;
mod walk;

pub(crate) use discs::grow_discs;
pub(crate) use flood::{flood, leftwards, rightwards};
pub(crate) use gridwave_base::grid::bitmask;
pub(crate) use gridwave_base::simd::level;
#[cfg(test)]
pub(crate) use gridwave_base::testing::on_every_path;
pub(crate) use grow::grow;
pub(crate) use linked::leaders;
pub(crate) use patches::{Patches, patches};
pub(crate) use round_barriers::BarrierGrowth;
