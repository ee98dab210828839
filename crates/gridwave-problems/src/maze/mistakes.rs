//! The mistakes that real programs make on this problem, besides the general ones.

use super::shapes::loops;
use crate::route::shapes::along_the_rim;
use crate::route::solve::Bug;
use crate::spreading::{Fault, Form, Slow};

pub static FAULTS: &[Form<Bug>] = &[
    (Fault::Own(Bug::CountsCellsTaken), Some(&COUNTS_VISITED_CELLS)),
    (Fault::Own(Bug::CountsCellsReached), Some(&COUNTS_VISITED_CELLS)),
    (Fault::Own(Bug::OnlyRightAndDown), Some(&ONLY_RIGHT_AND_DOWN)),
    (Fault::Own(Bug::FirstDepthFirstRoute), Some(&FIRST_DFS_ROUTE)),
];

/// Each loop doubles the routes, but not the shortest ones, which is all that late marking repeats.
pub static SLOW_METHODS: &[Slow] = &[Slow {
    is_provoked_by: |input| input.area() >= 25,
    explodes: true,
    ..Slow::new(
        &TRIES_EVERY_ROUTE,
        [along_the_rim, loops],
        &[
            (24, 1),
            (32, 1),
            (40, 1),
            (44, 1),
            (48, 1),
            (56, 1),
            (64, 1),
            (76, 1),
            (88, 1),
            (100, 1),
        ],
    )
}];

gridwave_judge::mistakes! {
    COUNTS_VISITED_CELLS = "counts-visited-cells";
    ONLY_RIGHT_AND_DOWN = "only-right-and-down";
    FIRST_DFS_ROUTE = "first-dfs-route";
    TRIES_EVERY_ROUTE = "tries-every-route";
}
