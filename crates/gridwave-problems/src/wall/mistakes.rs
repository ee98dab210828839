//! The mistakes that real programs make on this problem, besides the general ones.

use gridwave_judge::Pattern;

use super::shapes::pillars;
use crate::route::solve::Bug;
use crate::spreading::{Fault, Form, Slow};

pub static FAULTS: &[Form<Bug>] = &[
    (Fault::Own(Bug::OneVisitedFlag), Some(&ONE_VISITED_FLAG)),
    (Fault::LateCheck, Some(&ONE_BY_ONE_GRID)),
    (Fault::Own(Bug::MustBreakAWall), Some(&MUST_BREAK_A_WALL)),
    (Fault::Own(Bug::ForgetsTheBreak), Some(&BREAKS_MANY_WALLS)),
    (Fault::Own(Bug::NeverSpendsTheBreak), Some(&BREAKS_MANY_WALLS)),
    (Fault::Own(Bug::NeverBreaks), Some(&NEVER_BREAKS_A_WALL)),
    (Fault::Own(Bug::PrefersNoBreak), Some(&BREAKS_ONLY_IF_STUCK)),
];

pub static SLOW_METHODS: &[Slow] = &[Slow {
    // In Python, 200 searches of 900 cells are nearly too many.
    is_provoked_by: |input| input.area() >= 600,
    ..Slow::new(
        &ONE_SEARCH_PER_WALL,
        [|it| it, pillars],
        &[(24, 1), (40, 1), (70, 1), (110, 1), (170, 1)],
    )
}];

/// Just one input can show it, which is too few for a fault to be matched by.
pub fn only_one_cell() -> Option<Pattern> {
    Some(Pattern {
        mistake: &ONE_BY_ONE_GRID,
        spares: |input| input.area() > 1,
        fits: |sightings| sightings[0].failed(),
    })
}

gridwave_judge::mistakes! {
    ONE_VISITED_FLAG = "one-visited-flag";
    ONE_BY_ONE_GRID = "one-by-one-grid";
    MUST_BREAK_A_WALL = "must-break-a-wall";
    BREAKS_MANY_WALLS = "breaks-many-walls";
    NEVER_BREAKS_A_WALL = "never-breaks-a-wall";
    BREAKS_ONLY_IF_STUCK = "breaks-only-if-stuck";
    ONE_SEARCH_PER_WALL = "one-search-per-wall";
}
