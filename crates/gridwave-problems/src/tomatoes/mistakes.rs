//! The mistakes that real programs make on this problem, besides the general ones.

use gridwave_judge::Mistake;

use super::solve::Bug;
use crate::spreading::{Fault, Form};

pub const FAULTS: &[Form<Bug>] = &[
    (Fault::Own(Bug::OneAtATime { adds_up: false }), Some(&ONE_SOURCE_AT_A_TIME)),
    (Fault::Own(Bug::OneAtATime { adds_up: true }), Some(&ONE_SOURCE_AT_A_TIME)),
    (Fault::Own(Bug::NoCheckForLeftovers), Some(&NO_CHECK_FOR_LEFTOVERS)),
    (Fault::Own(Bug::EmptyIsLeftOver), Some(&EMPTY_CELL_COUNTS_AS_UNRIPE)),
    (Fault::Own(Bug::NoRipeGivesZero), Some(&NO_RIPE_GIVES_ZERO)),
    (Fault::Own(Bug::AllRipeGivesNever), Some(&ALL_RIPE_GIVES_NEVER)),
];

const ONE_SOURCE_AT_A_TIME: Mistake = Mistake {
    id: "one-source-at-a-time",
    english: "Your program takes too many days when several tomatoes are ripe. Do they take \
              turns, or do they all start on the first day?",
    korean: "익은 토마토가 여러 개일 때 날짜가 너무 크게 나옵니다. 익은 토마토들은 차례로 \
             영향을 줄까요, 첫날 한꺼번에 영향을 줄까요?",
};

const NO_CHECK_FOR_LEFTOVERS: Mistake = Mistake {
    id: "no-check-for-leftovers",
    english: "Your program prints a number of days though a tomato never ripens. When nothing \
              more ripens, is everything ripe?",
    korean: "끝내 익지 못하는 토마토가 있는데도 날짜를 출력합니다. 더 익을 토마토가 없으면 모두 \
             익은 것일까요?",
};

const EMPTY_CELL_COUNTS_AS_UNRIPE: Mistake = Mistake {
    id: "empty-cell-counts-as-unripe",
    english: "Your program prints -1 whenever the box has an empty cell. Does every cell that the \
              search never reached hold a tomato?",
    korean: "상자에 빈 칸이 있기만 하면 -1을 출력합니다. 탐색이 닿지 않은 칸에는 모두 토마토가 \
             들어 있을까요?",
};

const NO_RIPE_GIVES_ZERO: Mistake = Mistake {
    id: "no-ripe-gives-zero",
    english: "Your program fails when no tomato is ripe at the start. If there is nothing to \
              spread from, is the box ripe?",
    korean: "처음에 익은 토마토가 하나도 없는 경우에 틀립니다. 탐색을 시작할 칸이 없으면 모두 \
             익은 것일까요?",
};

const ALL_RIPE_GIVES_NEVER: Mistake = Mistake {
    id: "all-ripe-gives-minus-one",
    english: "Your program prints -1 when nothing has to ripen. What does its count start from?",
    korean: "익어야 할 토마토가 없을 때 -1을 출력합니다. 날짜의 초깃값은 무엇인가요?",
};
