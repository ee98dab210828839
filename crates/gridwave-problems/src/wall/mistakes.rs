//! The mistakes that real programs make on this problem, besides the general ones.

use gridwave_judge::Pattern;

use super::shapes::pillars;
use crate::route::solve::OwnBug;
use crate::spreading::mistakes::STEP_FOR_EACH_CELL;
use crate::spreading::{Bug, Named, Slow};

pub static BUGS: &[Named<OwnBug>] = &[
    (Bug::Own(OwnBug::OneVisitedFlag), &ONE_VISITED_FLAG),
    (Bug::LateCheck, &ONE_BY_ONE_GRID),
    (Bug::Own(OwnBug::MustBreakAWall), &MUST_BREAK_A_WALL),
    (Bug::Own(OwnBug::ForgetsTheBreak), &BREAKS_MANY_WALLS),
    (Bug::Own(OwnBug::NeverSpendsTheBreak), &BREAKS_MANY_WALLS),
    (Bug::Own(OwnBug::NeverBreaks), &NEVER_BREAKS_A_WALL),
    (Bug::Own(OwnBug::PrefersNoBreak), &BREAKS_ONLY_IF_STUCK),
    (Bug::Own(OwnBug::CrossesWallsStraight), &CROSSES_WALLS_STRAIGHT),
    (Bug::Own(OwnBug::CountsCellsTaken), &STEP_FOR_EACH_CELL),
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

/// Just one input can show it, which is too few for a wrong solver to be matched by.
pub fn only_one_cell() -> Option<Pattern> {
    Some(Pattern {
        mistake: &ONE_BY_ONE_GRID,
        spares: |input| input.area() > 1,
        fits: |observations| observations[0].failed(),
    })
}

gridwave_judge::mistakes! {
    ONE_VISITED_FLAG = "one-visited-flag";
    ONE_BY_ONE_GRID = "one-by-one-grid";
    MUST_BREAK_A_WALL = "must-break-a-wall";
    BREAKS_MANY_WALLS = "breaks-many-walls";
    NEVER_BREAKS_A_WALL = "never-breaks-a-wall";
    BREAKS_ONLY_IF_STUCK = "breaks-only-if-stuck";
    CROSSES_WALLS_STRAIGHT = "crosses-walls-straight";
    ONE_SEARCH_PER_WALL = "one-search-per-wall";
}
