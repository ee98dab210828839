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

/// Evaluates `$work` with the `$ruler` of a window, which is of another type for each kind of ground.
macro_rules! with_ruler {
    ($window:expr, |$ruler:ident| $work:expr) => {{
        use $crate::patches::geometry::Surface;
        use $crate::patches::ruler::{Plane, Projected, Sphere};
        match (&$window.projection, $window.geometry.0) {
            (Some(projection), _) => {
                let $ruler = Projected { window: $window, projection };
                $work
            }
            (_, Surface::Plane { width, height, slant: 0.0 }) => {
                let $ruler = Plane::<false>::new(width, height, 0.0);
                $work
            }
            (_, Surface::Plane { width, height, slant }) => {
                let $ruler = Plane::<true>::new(width, height, slant);
                $work
            }
            (_, Surface::Sphere { radius, down, across, .. }) => {
                let $ruler = Sphere::new($window, radius, down, across);
                $work
            }
        }
    }};
}
pub(super) use with_ruler;
