//! The generated tests of a spreading problem: each of its shapes, from the small to the full-size.

use fastrand::Rng;
use gridwave::internal::Role;
use gridwave_judge::{Case, Input, Spec};

use super::sketch::Shape;

/// On this many cells, even a rescan of the grid at every step is done at once.
pub const SMALL: usize = 900;

pub struct Shapes {
    pub spec: &'static Spec,
    pub all: &'static [Shape],
}

impl Shapes {
    /// The first shape, at a size and from a seed that are both drawn from `seed`.
    pub fn random(&self, seed: u64, side: u32) -> Input {
        let mut rng = Rng::with_seed(seed);
        let side = side.min(SMALL.isqrt() as u32);
        // The longer of two draws, since very thin grids are much alike.
        let mut draw = || rng.u32(1..=side).max(rng.u32(1..=side)) as usize;
        self.within_limits(&self.all[0], (draw(), draw()), seed)
    }

    pub fn cases(&self) -> Vec<Case> {
        let small = |seed| (format!("small-{seed}"), self.random(seed, 5 + seed as u32 / 3));
        let mut cases: Vec<Case> = (1..=36).map(small).collect();
        // Quick shapes come first, which a program that is only slow gets through.
        const ANY: usize = usize::MAX;
        let sizes = [
            ("flat", (3, 41)),
            ("narrow", (41, 3)),
            ("middle", (23, 37)),
            ("widest", (5, ANY)),
            ("tallest", (ANY, 5)),
            ("full", (ANY, ANY)),
        ];
        for (seed, (name, size)) in (1..).zip(sizes) {
            cases.extend(self.all.iter().map(|shape| {
                (format!("{name}-{}", shape.name), self.within_limits(shape, size, seed))
            }));
        }
        cases
    }

    /// The shape at the size that is nearest to `(rows, cols)` of those that the contest allows.
    pub fn within_limits(&self, shape: &Shape, (rows, cols): (usize, usize), seed: u64) -> Input {
        let nearest = |wanted: usize, role| {
            let allowed = self.spec.side(role);
            wanted.clamp(*allowed.start(), *allowed.end())
        };
        let size = (nearest(rows, Role::Rows), nearest(cols, Role::Cols));
        shape.input(self.spec, size, seed).expect("the contest's sizes can be generated")
    }
}
