//! Places in space, and boxes round them.

use std::array::from_fn;

/// A place in space, in radii. The origin is on the sphere, in the middle of the map.
pub type Spot = [f64; 3];

pub const NOWHERE: Spot = [f64::NAN; 3];

#[inline(always)]
pub fn squared_distance(a: Spot, b: Spot) -> f64 {
    let [x, y, z] = difference(a, b);
    x * x + y * y + z * z
}

#[inline(always)]
pub fn difference(a: Spot, b: Spot) -> Spot {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

pub fn dot(a: Spot, b: Spot) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub fn cross(a: Spot, b: Spot) -> Spot {
    from_fn(|at| a[(at + 1) % 3] * b[(at + 2) % 3] - a[(at + 2) % 3] * b[(at + 1) % 3])
}

/// The least and the greatest of each coordinate. They are rounded outwards.
#[derive(Clone, Copy)]
pub struct Hull([[f32; 3]; 2]);

impl Hull {
    pub const EMPTY: Self = Self([[f32::INFINITY; 3], [f32::NEG_INFINITY; 3]]);

    /// It leaves out what is off the globe.
    #[inline(always)]
    pub fn round(spots: impl Iterator<Item = Spot>) -> Self {
        let (mut least, mut most) = ([f64::INFINITY; 3], [f64::NEG_INFINITY; 3]);
        for spot in spots {
            for at in 0..3 {
                least[at] = if spot[at] < least[at] { spot[at] } else { least[at] };
                most[at] = if spot[at] > most[at] { spot[at] } else { most[at] };
            }
        }
        Self([least.map(|it| (it as f32).next_down()), most.map(|it| (it as f32).next_up())])
    }

    #[inline(always)]
    pub fn with(self, Self([least, most]): Self) -> Self {
        Self([
            from_fn(|at| least[at].min(self.0[0][at])),
            from_fn(|at| most[at].max(self.0[1][at])),
        ])
    }

    /// The square of the least distance between the two, worked out as that of two spots is.
    #[inline(always)]
    pub fn squared_gap(&self, other: &Self) -> f64 {
        let [least, most] = other.0;
        self.squared_gap_to(|at| [least[at].into(), most[at].into()])
    }

    #[inline(always)]
    pub fn squared_distance(&self, spot: Spot) -> f64 {
        self.squared_gap_to(|at| [spot[at]; 2])
    }

    #[inline(always)]
    fn squared_gap_to(&self, range: impl Fn(usize) -> [f64; 2]) -> f64 {
        let greater = |a: f64, b: f64| if a > b { a } else { b };
        let gap = |at: usize| {
            let [least, most] = range(at);
            greater(greater(least - f64::from(self.0[1][at]), f64::from(self.0[0][at]) - most), 0.0)
        };
        let [x, y, z] = [gap(0), gap(1), gap(2)];
        x * x + y * y + z * z
    }
}
