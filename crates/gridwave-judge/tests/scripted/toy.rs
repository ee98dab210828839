//! A problem for the judge's own tests: how many stones are there, times the header's last number?

use fastrand::Rng;
use gridwave_base::messages::Term;
use gridwave_base::text::{Field, Role, Syntax, Token};
use gridwave_judge::*;
use gridwave_render::{Cell, Clock, Look, Story, Timetable};

pub const GROUND: u8 = 0;
pub const STONE: u8 = 1;

pub static SPEC: Spec = Spec {
    syntax: &Syntax {
        name: "stones",
        noun: Term("a field of stones", "돌밭"),
        fields: &[
            Field::size(Role::Rows, 1..=100),
            Field::size(Role::Cols, 1..=100),
            Field {
                name: Term("grams in a stone", "돌의 무게"),
                role: Role::Number,
                contest: 1..=9,
            },
        ],
        header_is_optional: false,
        tokens: &[
            Token::new(".", Term("ground", "땅")),
            Token::new("O", Term("a stone", "돌")),
            Token::new("#", Term("a wall", "벽")),
            Token::new("S", Term("the scales", "저울")).exactly(1, "pair of scales"),
        ],
        series: None,
        guarantees: &[],
        gap: "",
        max_cells: 1_000_000,
    },
    number: 1,
    title: "Stones",
    question: "What do the stones weigh?",
    statement: "A field\nhas stones.\n\nPrint their weight, or `NONE`.",
    samples: &[("1 3 2/SOO", "4")],
    purposes: &PURPOSES,
    limits: Limits::stated(1000, 64),
    words: &["NONE"],
    plain: GROUND,
    wall: Some(2),
    sources: &[],
    own_times: &[],
    korean: Translation {
        title: "돌",
        question: "돌의 무게는?",
        statement: "돌이 있습니다.\n\n무게를 출력합니다.",
    },
    package: Package { uuid: "", submissions: &[] },
};

static PURPOSES: Catalogue = Catalogue::new(["edge-0 = It is the first.", "edge-0 = 처음입니다."]);
static HINTS: Catalogue = Catalogue::new(["hint = Look again.", "hint = 다시 보세요."]);

const fn mistake(id: &'static str) -> Mistake {
    Mistake::new(id, &HINTS, "hint")
}

pub const MISSES_THE_FIRST_CELL: usize = 0;
pub const ZERO_FOR_NONE: usize = 1;
pub const ONE_MORE: usize = 2;
static MISTAKES: [Mistake; 4] =
    [mistake("first-cell"), mistake("zero"), mistake("one-more"), mistake("slow-on-stones")];

pub struct Toy;

pub fn stones(input: &Input) -> u32 {
    input.cells_of(STONE).count() as u32
}

pub fn field(size: (usize, usize), percent: u32, seed: u64) -> Input {
    let mut rng = Rng::with_seed(seed);
    let mut cells: Vec<u8> =
        (0..size.0 * size.1).map(|_| (rng.u32(..100) < percent).into()).collect();
    *cells.last_mut().unwrap() = 3;
    Input::new(&SPEC, size, &[rng.u32(1..=9) as usize], cells).unwrap()
}

pub fn weight(input: &Input, bugs: &[usize]) -> Answer {
    let is_missed = bugs.contains(&MISSES_THE_FIRST_CELL) && input.cells()[0] == STONE;
    let weight = (stones(input) - u32::from(is_missed)) * input.numbers()[0] as u32;
    match weight {
        0 if !bugs.contains(&ZERO_FOR_NONE) => Answer::word("NONE"),
        _ => Answer::number(weight + u32::from(bugs.contains(&ONE_MORE))),
    }
}

impl Problem for Toy {
    fn spec(&self) -> &'static Spec {
        &SPEC
    }

    fn answer(&self, input: &Input) -> Answer {
        weight(input, &[])
    }

    fn story(&self, input: &Input, name: &str) -> Story {
        let timetable = Timetable::from_fn(input.size().into(), |_| Cell::always(0));
        Story::new(name, Clock::new("step", 0), timetable, vec![Look::new("ground", '.', 0, "")])
    }

    fn edge_cases(&self) -> Vec<Case> {
        (0..40).map(|seed| (format!("edge-{seed}"), self.random(1000 + seed, 4))).collect()
    }

    fn generated_cases(&self) -> Vec<Case> {
        [("bare", 1), ("stony", 90)]
            .map(|(name, it)| (name.into(), field((100, 100), it, 1)))
            .into()
    }

    fn random(&self, seed: u64, side: u32) -> Input {
        let mut rng = Rng::with_seed(seed);
        let mut side = || rng.u32(2..=side.min(20)) as usize;
        field((side(), side()), 20, seed)
    }

    fn is_small(&self, input: &Input) -> bool {
        input.cells().len() <= 400
    }

    fn wrong_solvers(&self) -> Vec<WrongSolver<'_>> {
        let bugs = [MISSES_THE_FIRST_CELL, ZERO_FOR_NONE, ONE_MORE].map(|it| (it, &MISTAKES[it]));
        WrongSolver::of_common(&bugs, |input, bugs| Some(weight(input, bugs)))
    }

    fn slow_methods(&self) -> Vec<SlowMethod<'_>> {
        let contrasts = [20, 40, 80].map(|side| [1, 90].map(|it| field((side, side), it, 2)));
        let contrasts = Box::new(contrasts.into_iter());
        vec![SlowMethod {
            mistake: &MISTAKES[3],
            is_provoked_by: |_| false,
            explodes: false,
            contrasts,
        }]
    }
}
