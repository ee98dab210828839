//! The mistakes that real programs make on this problem, besides the general ones.

use gridwave_judge::Mistake;

use super::solve::Bug;
use crate::spreading::{Fault, Form};

pub const FAULTS: &[Form<Bug>] = &[
    (Fault::Own(Bug::RunnerMovesFirst), Some(&RUNNER_MOVES_FIRST)),
    (Fault::Own(Bug::QueuedInReadingOrder), Some(&RUNNER_MOVES_FIRST)),
    (Fault::FirstSourceOnly, Some(&ONE_FIRE_ONLY)),
    (Fault::LastSourceOnly, Some(&ONE_FIRE_ONLY)),
    (Fault::Own(Bug::UnreachedMeansBurning), Some(&UNREACHED_MEANS_BURNING)),
    (Fault::LateCheck, Some(&START_ON_THE_RIM)),
    (Fault::Own(Bug::BurntAsHeLeaves { on_the_rim_too: true }), Some(&BURNT_AS_HE_LEAVES)),
    (Fault::Own(Bug::BurntAsHeLeaves { on_the_rim_too: false }), Some(&BURNT_AS_HE_LEAVES)),
    (Fault::Own(Bug::IgnoresTheFire), None),
    (Fault::Own(Bug::FireBurnsWalls), None),
];

const RUNNER_MOVES_FIRST: Mistake = Mistake {
    id: "runner-moves-first",
    english: "Your runner enters a cell in the very minute in which the fire takes it. When the \
              two arrive together, who gets the cell?",
    korean: "불이 옮겨붙는 바로 그 시각에 사람이 그 칸으로 들어갑니다. 둘이 동시에 도착하면 그 \
             칸은 누구의 것일까요?",
};

const ONE_FIRE_ONLY: Mistake = Mistake {
    id: "one-fire-only",
    english: "In your program, only one of the fires spreads. How many cells can be marked F?",
    korean: "여러 불 중 하나만 번집니다. F는 몇 개까지 있을 수 있을까요?",
};

const UNREACHED_MEANS_BURNING: Mistake = Mistake {
    id: "unreached-means-burning",
    english: "Your runner keeps out of cells that the fire never reaches. What time of burning \
              does your program hold for such a cell?",
    korean: "불이 끝내 닿지 않는 칸으로 사람이 가지 못합니다. 그런 칸에는 불이 붙는 시각으로 \
             어떤 값이 들어 있나요?",
};

const START_ON_THE_RIM: Mistake = Mistake {
    id: "start-on-the-rim",
    english: "Your program fails when the runner starts on the rim. Does it look for the way out \
              before his first step, or only after it?",
    korean: "처음부터 가장자리에 서 있는 경우에 틀립니다. 탈출할 수 있는지를 첫 걸음 전에도 \
             확인하나요?",
};

const BURNT_AS_HE_LEAVES: Mistake = Mistake {
    id: "burnt-as-he-leaves",
    english: "Your runner dies when the fire is just behind him. Does it matter what happens to \
              a cell in the minute in which he leaves it?",
    korean: "불이 바로 뒤에서 따라오면 탈출하지 못합니다. 막 떠나는 칸에 불이 붙는 것이 문제가 \
             될까요?",
};
