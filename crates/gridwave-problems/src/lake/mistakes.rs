//! The mistakes that real programs make on the lake, and the forms that each takes.

use gridwave_judge::Mistake;

use super::faults::{Fault, Scan, Swans};

pub const FAULTS: &[(Fault, Option<&Mistake>)] = &[
    (Fault::ChecksLate, Some(&MELTS_BEFORE_CHECKING)),
    (Fault::Dry(Swans::Both), Some(&SWAN_CELL_NOT_WATER)),
    (Fault::Dry(Swans::First), Some(&SWAN_CELL_NOT_WATER)),
    (Fault::Dry(Swans::Second), Some(&SWAN_CELL_NOT_WATER)),
    (Fault::SwansOnIce, Some(&SWAN_CELL_NOT_WATER)),
    (Fault::OnlyPondsOf(Swans::Both), Some(&ONLY_SWAN_PONDS_MELT)),
    (Fault::FirstWaterIdle { but_near: None }, Some(&ONLY_SWAN_PONDS_MELT)),
    (Fault::FirstWaterIdle { but_near: Some(Swans::First) }, Some(&ONLY_SWAN_PONDS_MELT)),
    (Fault::FirstWaterIdle { but_near: Some(Swans::Second) }, Some(&ONLY_SWAN_PONDS_MELT)),
    (Fault::InPlace(Scan::Forwards), Some(&MELTS_IN_PLACE)),
    (Fault::InPlace(Scan::Backwards), Some(&MELTS_IN_PLACE)),
    (Fault::InPlace(Scan::Twice), Some(&MELTS_IN_PLACE)),
    (Fault::InPlace(Scan::ToTheEnd), Some(&MELTS_IN_PLACE)),
    (Fault::Diagonal { swims: true, melts: true }, Some(&MOVES_DIAGONALLY)),
    (Fault::Diagonal { swims: true, melts: false }, Some(&MOVES_DIAGONALLY)),
    (Fault::Diagonal { swims: false, melts: true }, Some(&MOVES_DIAGONALLY)),
    (Fault::OnlyPondsOf(Swans::First), None),
    (Fault::OnlyPondsOf(Swans::Second), None),
    (Fault::OnlyFrom(Swans::First), None),
    (Fault::OnlyFrom(Swans::Second), None),
    (Fault::MeltsOnce, None),
];

const MELTS_BEFORE_CHECKING: Mistake = Mistake {
    id: "melts-before-checking",
    english: "Your program fails when the swans can meet before any ice has melted. Which happens \
              first in it: the first thaw, or the first check?",
    korean: "얼음이 녹기 전부터 두 백조가 만날 수 있는 경우에 틀립니다. 얼음 녹이기와 만남 확인 중 \
             무엇을 먼저 하고 있나요?",
};

const SWAN_CELL_NOT_WATER: Mistake = Mistake {
    id: "swan-cell-not-water",
    english: "Ice that touches only a swan does not melt on time in your program. What is under \
              a swan?",
    korean: "백조하고만 맞닿은 얼음이 제때 녹지 않습니다. 백조가 있는 칸은 물일까요, 얼음일까요?",
};

const ONLY_SWAN_PONDS_MELT: Mistake = Mistake {
    id: "only-swan-ponds-melt",
    english: "In your program, water without a swan melts no ice. Which cells does the first \
              day's thaw start from?",
    korean: "백조가 없는 물은 얼음을 녹이지 못하고 있습니다. 첫날 얼음은 어느 칸들에서부터 녹기 \
             시작해야 할까요?",
};

const MELTS_IN_PLACE: Mistake = Mistake {
    id: "melts-in-place",
    english: "Your ice melts more than one layer a day. Can a cell that melted today melt its \
              neighbour on the same day?",
    korean: "얼음이 하루에 한 겹보다 많이 녹습니다. 오늘 녹은 칸이 같은 날 옆 칸까지 녹일 수 있을까요?",
};

const MOVES_DIAGONALLY: Mistake = Mistake {
    id: "moves-diagonally",
    english: "Your swans or your thaw slip between cells that touch only at a corner. How many \
              neighbours does a cell have here?",
    korean: "꼭짓점만 맞닿은 칸 사이로 백조가 움직이거나 얼음이 녹습니다. 이 문제에서 한 칸의 \
             이웃은 몇 개일까요?",
};

pub const RESCANS_EVERY_DAY: Mistake = Mistake {
    id: "rescans-every-day",
    english: "Your answers are right so far, but the time grows with the number of days as well \
              as with the lake. How much of yesterday's work does each day do again?",
    korean: "지금까지의 답은 맞지만, 호수의 크기뿐 아니라 날짜 수에도 비례해 느려집니다. 어제 한 \
             일을 오늘 얼마나 되풀이하고 있나요?",
};
