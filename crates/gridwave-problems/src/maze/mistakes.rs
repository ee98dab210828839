//! The mistakes that real programs make on this problem, besides the general ones.

use super::shapes::loops;
use crate::route::shapes::along_the_rim;
use crate::route::solve::OwnBug;
use crate::spreading::{Bug, Named, Slow};

pub static BUGS: &[Named<OwnBug>] = &[
    (Bug::Own(OwnBug::CountsCellsTaken), &COUNTS_VISITED_CELLS),
    (Bug::Own(OwnBug::CountsCellsReached), &COUNTS_VISITED_CELLS),
    (Bug::Own(OwnBug::OnlyRightAndDown), &ONLY_RIGHT_AND_DOWN),
    (Bug::Own(OwnBug::FirstDepthFirstRoute), &FIRST_DFS_ROUTE),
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
