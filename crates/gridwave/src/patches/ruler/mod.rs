//! Straight lines between cells, and between boxes of cells, on a plane, on the sphere and on a
//! projection.
//!
//! A *key* stands for a length, and is cheaper: its square on a plane, its haversine on the sphere,
//! and the square of its chord on a projection. The bound for two boxes is worked out by the same steps as the key of two cells, and rounding
//! keeps the order of numbers, so no bound is above a key that it bounds.

mod extent;
mod keys;
mod plane;
mod projected;
mod sphere;

pub(super) use self::extent::{Bounds, Extent};
pub(super) use self::keys::Ruler;
pub(super) use self::plane::Plane;
pub(super) use self::projected::Projected;
pub(super) use self::sphere::Sphere;
