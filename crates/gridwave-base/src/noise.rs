//! When a length is within a limit. The solvers and the pictures must draw the same line.

/// Numbers that differ by less than this share are taken as equal. It is the noise that a rotation
/// or a change of unit leaves, so that a gap of 60 m is within 60 m on any map.
pub const NOISE: f64 = 1e-9;

pub fn is_within(length: f64, limit: f64) -> bool {
    length <= limit * (1.0 + NOISE)
}
