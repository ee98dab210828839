//! The generated tests of a spreading problem: each of its shapes, from the small to the full-size.

use fastrand::Rng;
use gridwave_base::text::Role;
use gridwave_judge::{Case, Input, Spec};

use super::shapes::{Shape, drawn};
use super::sketch::Draw;

/// On this many cells, even a rescan of the grid at every step is done at once.
const SMALL: usize = 900;
/// So is this much work, where a right method takes more than one search.
const LITTLE_WORK: u64 = 30_000;

/// The longest side that the contest allows.
const ANY: usize = usize::MAX;

/// Each size's name, its rows and columns, and its depth in layers and in grids. Quick ones come
/// first, which a program that is only slow gets through.
const SIZES: [(&str, (usize, usize), [usize; 2]); 6] = [
    ("flat", (3, 41), [2, 3]),
    ("narrow", (41, 3), [3, 3]),
    ("middle", (23, 37), [5, 4]),
    ("widest", (5, ANY), [1, 2]),
    ("tallest", (ANY, 5), [4, 2]),
    ("full", (ANY, ANY), [ANY, 1]),
];

pub struct Generator {
    pub spec: &'static Spec,
    pub shapes: &'static [Shape],
    pub margin: usize,
    pub work: fn(&Input) -> u64,
}

impl Generator {
    pub fn is_small(&self, input: &Input) -> bool {
        input.area() <= SMALL && (self.work)(input) <= LITTLE_WORK
    }

    /// The first shape, at a size and from a seed that are both drawn from `seed`.
    pub fn random(&self, seed: u64, side: u32) -> Input {
        let sides = (1..=side.min(SMALL.isqrt() as u32)).rev();
        let mut inputs = sides.map(|side| self.random_of_any_cost(seed, side));
        inputs.find(|it| self.is_small(it)).expect("the least sizes are small")
    }

    fn random_of_any_cost(&self, seed: u64, side: u32) -> Input {
        let mut rng = Rng::with_seed(seed);
        let grid = |rng: &mut Rng, seed| {
            // The longer of two draws, since very thin grids are much alike.
            let mut draw = || rng.u32(1..=side).max(rng.u32(1..=side)) as usize + self.margin;
            let size = (draw(), draw());
            let depth = self.spec.has(Role::Layers).then(|| rng.u32(1..=3) as usize);
            self.within_limits(self.shapes[0].draw, size, depth, seed)
        };
        let mut grids = vec![grid(&mut rng, seed)];
        while self.spec.syntax.series.is_some() && grids.len() < 3 && rng.u32(..3) == 0 {
            let seed = rng.u64(..);
            grids.push(grid(&mut rng, seed));
        }
        Input::series(grids).expect("only a series gets several grids")
    }

    /// `more` are further sizes, which come before the last.
    pub fn cases(&self, more: &[(&str, (usize, usize), usize)]) -> Vec<Case> {
        let small = |seed| (format!("small-{seed}"), self.random(seed, 5 + seed as u32 / 3));
        let mut cases: Vec<Case> = (1..=36).map(small).collect();
        let is_series = self.spec.syntax.series.is_some();
        let usual = SIZES.map(|(name, size, depths)| (name, size, depths[usize::from(is_series)]));
        let mut sizes = Vec::from_iter((1..).zip(usual.iter().chain(more)));
        sizes[SIZES.len() - 1..].rotate_left(1);
        for (seed, &(name, size, depth)) in sizes {
            let depth = (is_series || self.spec.has(Role::Layers)).then_some(depth);
            cases.extend(self.shapes.iter().map(|shape| {
                let input = self.within_limits(shape.draw, size, depth, seed);
                // A square is neither flat nor narrow.
                match self.spec.has(Role::Side) && size.0 != size.1 {
                    true => (format!("side-{}-{}", input.size().0, shape.name), input),
                    false => (format!("{name}-{}", shape.name), input),
                }
            }));
        }
        cases
    }

    /// The drawing at the size that is nearest to the one given, of those that the contest allows.
    pub fn within_limits(
        &self,
        draw: Draw,
        (rows, cols): (usize, usize),
        depth: Option<usize>,
        seed: u64,
    ) -> Input {
        let nearest = |wanted: usize, role| {
            let allowed = self.spec.side(role);
            wanted.clamp(*allowed.start(), *allowed.end())
        };
        let cols = if self.spec.has(Role::Side) { rows } else { cols };
        let size = (nearest(rows, Role::Rows), nearest(cols, Role::Cols));
        let depth = depth
            .map(|it| if self.spec.has(Role::Layers) { nearest(it, Role::Layers) } else { it });
        drawn(self.spec, draw, size, depth, seed).expect("the contest's sizes can be generated")
    }
}
