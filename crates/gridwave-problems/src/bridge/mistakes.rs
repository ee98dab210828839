//! The mistakes that real programs make on this problem, besides the general ones.

use super::solve::OwnBug;
use crate::spreading::mistakes::MOVES_DIAGONALLY;
use crate::spreading::{Bug, Named};

pub static BUGS: &[Named<OwnBug>] = &[
    (Bug::Own(OwnBug::StopsAtFirstTouch), &STOPS_AT_FIRST_TOUCH),
    (Bug::Own(OwnBug::OnlyFromTheFirstIsland), &ONLY_FROM_THE_FIRST_ISLAND),
    (Bug::Own(OwnBug::KeepsTheLastIslands), &ONLY_FROM_THE_LAST_ISLAND),
    (Bug::Own(OwnBug::OnlyStraight), &ONLY_STRAIGHT_BRIDGES),
    (Bug::Own(OwnBug::CornersJoinIslands), &MOVES_DIAGONALLY),
    (Bug::Own(OwnBug::BridgesCutCorners), &MOVES_DIAGONALLY),
    (Bug::Own(OwnBug::KeepsItsMarks), &MARKS_KEPT_BETWEEN_ISLANDS),
];

gridwave_judge::mistakes! {
    STOPS_AT_FIRST_TOUCH = "stops-at-first-touch";
    ONLY_FROM_THE_FIRST_ISLAND = "only-from-the-first-island";
    ONLY_FROM_THE_LAST_ISLAND = "only-from-the-last-island";
    ONLY_STRAIGHT_BRIDGES = "only-straight-bridges";
    MARKS_KEPT_BETWEEN_ISLANDS = "marks-kept-between-islands";
}
