//! The mistakes that real programs make on this problem, besides the general ones.

use super::solve::Bug;
use crate::spreading::mistakes::MOVES_DIAGONALLY;
use crate::spreading::{Fault, Form};

pub static FAULTS: &[Form<Bug>] = &[
    (Fault::Own(Bug::StopsAtFirstTouch), Some(&STOPS_AT_FIRST_TOUCH)),
    (Fault::Own(Bug::OnlyFromTheFirstIsland), Some(&ONLY_FROM_THE_FIRST_ISLAND)),
    (Fault::Own(Bug::KeepsTheLastIslands), Some(&ONLY_FROM_THE_LAST_ISLAND)),
    (Fault::Own(Bug::OnlyStraight), Some(&ONLY_STRAIGHT_BRIDGES)),
    (Fault::Own(Bug::CornersJoinIslands), Some(&MOVES_DIAGONALLY)),
    (Fault::Own(Bug::BridgesCutCorners), Some(&MOVES_DIAGONALLY)),
    (Fault::Own(Bug::KeepsItsMarks), Some(&MARKS_KEPT_BETWEEN_ISLANDS)),
];

gridwave_judge::mistakes! {
    STOPS_AT_FIRST_TOUCH = "stops-at-first-touch";
    ONLY_FROM_THE_FIRST_ISLAND = "only-from-the-first-island";
    ONLY_FROM_THE_LAST_ISLAND = "only-from-the-last-island";
    ONLY_STRAIGHT_BRIDGES = "only-straight-bridges";
    MARKS_KEPT_BETWEEN_ISLANDS = "marks-kept-between-islands";
}
