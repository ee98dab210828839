//! The mistakes that every spreading problem invites.

use gridwave_judge::{Mistake, Sighting};

use super::engine::{Fault, Form};

/// A problem that lists one of these faults itself gives it a name of its own.
pub fn general<Own>() -> [Form<Own>; 10] {
    [
        (Fault::Diagonal, Some(&MOVES_DIAGONALLY)),
        (Fault::InPlace, Some(&UPDATES_IN_PLACE)),
        (Fault::FirstSourceOnly, Some(&ONE_SOURCE_ONLY)),
        (Fault::LastSourceOnly, Some(&ONE_SOURCE_ONLY)),
        (Fault::LateCheck, Some(&STEPS_BEFORE_CHECKING)),
        (Fault::OneMore, Some(&OFF_BY_ONE)),
        (Fault::OneMoreUnlessZero, Some(&OFF_BY_ONE)),
        (Fault::OneLess, Some(&OFF_BY_ONE)),
        (Fault::SidesSwapped, Some(&ROWS_AND_COLUMNS_SWAPPED)),
        (Fault::SquareOnly, Some(&ROWS_AND_COLUMNS_SWAPPED)),
    ]
}

/// There are endless places in which to write one side for the other. All leave the program right
/// on every square grid, and the probes have square ones for each of the other mistakes.
pub fn swapped_sides(sightings: &[Sighting]) -> Option<&'static Mistake> {
    let (square, oblong): (Vec<_>, Vec<_>) =
        sightings.iter().partition(|it| it.input.size().0 == it.input.size().1);
    let failures = oblong.iter().filter(|it| it.failed()).count();
    let fits = square.iter().all(|it| !it.failed()) && 3 * failures >= oblong.len();
    fits.then_some(&ROWS_AND_COLUMNS_SWAPPED)
}

const MOVES_DIAGONALLY: Mistake = Mistake {
    id: "moves-diagonally",
    english: "In your program, something passes between cells that touch only at a corner. How \
              many neighbours does a cell have here?",
    korean: "꼭짓점만 맞닿은 칸 사이로도 이동하거나 퍼집니다. 이 문제에서 한 칸의 이웃은 몇 \
             개일까요?",
};

const UPDATES_IN_PLACE: Mistake = Mistake {
    id: "updates-in-place",
    english: "In your program, something spreads more than one cell in a step. Can a cell that has \
              just been reached pass it on in the same step?",
    korean: "한 단계에 한 칸보다 멀리 퍼집니다. 방금 도달한 칸이 같은 단계에서 옆 칸으로 또 \
             퍼뜨릴 수 있을까요?",
};

const ONE_SOURCE_ONLY: Mistake = Mistake {
    id: "one-source-only",
    english: "Your program spreads from only one of the starting cells. How many can there be?",
    korean: "시작 칸 중 하나에서만 퍼집니다. 시작 칸은 몇 개까지 있을 수 있을까요?",
};

const STEPS_BEFORE_CHECKING: Mistake = Mistake {
    id: "steps-before-checking",
    english: "Your program fails when there is nothing to wait for. Which happens first in it: the \
              first step, or the first check?",
    korean: "처음부터 조건이 만족된 경우에 틀립니다. 한 단계 진행하기와 조건 확인 중 무엇을 먼저 \
             하고 있나요?",
};

const OFF_BY_ONE: Mistake = Mistake {
    id: "off-by-one",
    english: "Your numbers are always off by one. What time does your count start from, and is \
              the last step counted?",
    korean: "답이 항상 1만큼 어긋납니다. 시간을 몇부터 세기 시작하나요? 마지막 한 걸음도 세고 \
             있나요?",
};

const ROWS_AND_COLUMNS_SWAPPED: Mistake = Mistake {
    id: "rows-and-columns-swapped",
    english: "Your program is right on square grids, and fails on others. Which side does the \
              first line give first? And does each loop and each bound use the side that it means?",
    korean: "정사각형 격자에서는 맞고 그 밖의 격자에서는 틀립니다. 첫 줄에는 행과 열 중 무엇의 수가 \
             먼저 나올까요? 반복문과 범위 검사마다 알맞은 쪽을 쓰고 있나요?",
};

pub const RESCANS_EVERY_STEP: Mistake = Mistake {
    id: "rescans-every-step",
    english: "Your answers are right so far, but the time grows with the number of steps as well \
              as with the grid. How much of the last step's work does each step do again?",
    korean: "지금까지의 답은 맞지만, 격자의 크기뿐 아니라 단계 수에도 비례해 느려집니다. 이전 \
             단계에서 한 일을 매번 얼마나 되풀이하고 있나요?",
};
