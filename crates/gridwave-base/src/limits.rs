//! The limits that error messages quote. Users see them on the types that they limit.

/// With this many rows or columns, any distance on a grid still fits in 31 bits.
pub const MAX_SIDE: usize = 2_000_000_000;

pub const MAX_POINTS: usize = 10_000;
