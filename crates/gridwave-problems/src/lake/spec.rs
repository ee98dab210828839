//! The lake's facts, and the way between its model and the judge's.

use gridwave::{BitGrid, Lake, Pos};
use gridwave_judge::{
    Catalogue, Input, Limits, Package, Spec, Translation, catalogue, submissions,
};

const WATER: u8 = 0;
pub const ICE: u8 = 1;
pub const SWAN: u8 = 2;

static PURPOSES: Catalogue = catalogue!("purposes");

pub static SPEC: Spec = Spec {
    syntax: &gridwave::contest::LAKE,
    number: 3197,
    title: "Two Swans",
    question: "On which day can two swans meet, as the ice melts?",
    statement: include_str!("statement.txt"),
    korean: Translation {
        title: "두 백조",
        question: "얼음이 녹는 호수에서 두 백조는 며칠 뒤에 만날까요?",
        statement: include_str!("statement.ko.txt"),
    },
    samples: &[("3 7/LXXXXX./.XXXXXX/XXXXXXL", "3"), ("3 4/L.XX/X..X/XX.L", "0")],
    purposes: &PURPOSES,
    limits: Limits::stated(1000, 256),
    own_times: &[],
    words: &[],
    plain: WATER,
    wall: None,
    sources: &[WATER, SWAN],
    package: Package {
        uuid: "5b0c7a54-31d7-4c0e-9a56-6f1f0d2c3197",
        submissions: submissions![
            "accepted/opening_days.cpp",
            "wrong_answer/swan_cell_not_water.cpp",
            "time_limit_exceeded/rescans_every_day.cpp",
        ],
    },
};

pub fn lake_of(input: &Input) -> Lake {
    let (rows, cols) = input.size();
    let water = BitGrid::from_fn(rows, cols, |pos| input.cells()[input.cell_at(pos)] != ICE);
    let swans: Vec<Pos> = input.cells_of(SWAN).map(|cell| input.pos(cell)).collect();
    let lake = water.and_then(|water| Lake::new(water, [swans[0], swans[1]]));
    lake.expect("a valid input is a valid lake")
}

pub fn input_of(lake: &Lake) -> Input {
    let (rows, cols) = (lake.rows(), lake.cols());
    let mut cells = vec![ICE; rows * cols];
    lake.water().iter().for_each(|at| cells[at.row * cols + at.col] = WATER);
    lake.swans().iter().for_each(|at| cells[at.row * cols + at.col] = SWAN);
    Input::new(&SPEC, (rows, cols), &[], cells).expect("a valid lake is a valid input")
}
