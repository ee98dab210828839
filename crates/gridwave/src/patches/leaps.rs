//! Which cells of a patch can't be its nearest to anything.
//!
//! On square cells, one of a cell's four neighbours is nearer than it to any other cell. So a cell
//! whose neighbours are all sources is of no use to a search. On slanted cells the short ways may
//! be *leaps*, such as one row down and two columns back, and those cells must be the patch's too.
//!
//! ```text
//! . . . . a . . .          Drawn as they lie, each row two columns along from the last.
//!     . . b . . . . .      b is a leap of [1, -2] from a.
//! ```

use super::pieces::{Pieces, SIDE};

/// Rows down and columns across, each of which is also taken backwards.
#[derive(Clone, Copy)]
pub(super) struct Leaps(Option<[[i32; 2]; 3]>);

impl Leaps {
    pub const NONE: Self = Self(None);

    /// From the squares of the steps down and across, and their dot product. `None` if a leap would
    /// be longer than a tile.
    pub fn of([down, across]: [f64; 2], product: f64) -> Option<Self> {
        // The cells that no neighbour is nearer to lie in a parallelogram, of these half sides.
        let reach = |own: f64, other: f64| {
            other * (own + product.abs()) / (2.0 * (own * other - product * product))
        };
        if reach(down, across).max(reach(across, down)) < 0.8 {
            return Some(Self::NONE);
        }
        let dot = |a: [f64; 2], b: [f64; 2]| {
            down * a[0] * b[0] + across * a[1] * b[1] + product * (a[0] * b[1] + a[1] * b[0])
        };
        // Lagrange's reduction gives the two shortest ways that span the lattice.
        let (mut short, mut long) = ([0.0, 1.0], [1.0, 0.0]);
        for _ in 0..SIDE {
            let times = (dot(short, long) / dot(short, short)).round();
            long = [long[0] - times * short[0], long[1] - times * short[1]];
            if dot(long, long) >= dot(short, short) {
                let sign = dot(short, long).signum();
                let leaps = [short, long, [long[0] - sign * short[0], long[1] - sign * short[1]]];
                let fits = leaps.as_flattened().iter().all(|it| it.abs() <= SIDE as f64);
                return fits.then(|| Self(Some(leaps.map(|leap| leap.map(|it| it as i32)))));
            }
            (short, long) = (long, short);
        }
        None
    }

    /// The cells of a tile from which every leap lands in the `patch`.
    #[inline]
    pub fn within(self, pieces: &Pieces, [row, col]: [usize; 2], patch: u32) -> u64 {
        let Some(leaps) = self.0 else { return u64::MAX };
        // The rows of the nine tiles round it.
        let mut rows = [0u32; 3 * SIDE];
        for (down, across) in (0..9).map(|at| (at / 3, at % 3)) {
            let tile = [(row + down).wrapping_sub(1), (col + across).wrapping_sub(1)];
            for (bits, byte) in
                rows[down * SIDE..].iter_mut().zip(pieces.cover_by(tile, patch).to_le_bytes())
            {
                *bits |= u32::from(byte) << (across * SIDE);
            }
        }
        let landing = |[down, across]: [i32; 2]| {
            let top = (SIDE as i32 + down) as usize;
            u64::from_le_bytes(std::array::from_fn(|at| {
                (rows[top + at] >> (SIDE as i32 + across)) as u8
            }))
        };
        leaps.iter().fold(u64::MAX, |all, &[down, across]| {
            all & landing([down, across]) & landing([-down, -across])
        })
    }
}
