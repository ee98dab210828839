//! The bugs that the lake's engine can be given, each with the mistake that it is named as.

use gridwave_judge::general::{OFF_BY_ONE, OUT_OF_BOUNDS};
use gridwave_judge::{Answer, Input, Mistake, Rank, WrongSolver};
use gridwave_render::NEVER;

use super::engine::forest::{Forest, UnionBug};
use super::engine::halves::{Halves, LOW_TOPS, Search, TOPS};
use super::engine::lookout::Lookout;
use super::engine::swim::{Next, Waits};
use super::engine::thaw::{Sources, Thaw};
use super::engine::{Program, SWIMS, Swim};
use super::mistakes::*;
use super::spec::lake_of;
use crate::spreading::mistakes::UNEVEN_ROUNDS;
use crate::spreading::{Moves, orders, wrong_moves_of_two};

type Bug = fn(&mut Program);

const RIGHT: Program = Program::RIGHT;
const BOTH: [bool; 2] = [true, true];
const FIRST: [bool; 2] = [true, false];
const SECOND: [bool; 2] = [false, true];
const NEITHER: [bool; 2] = [false, false];

const fn swans(cells: [bool; 2], ponds: [bool; 2]) -> Sources {
    Sources::Swans { cells, ponds }
}

static COMMON: &[(Bug, &Mistake)] = &[
    (|it| it.first_check = 1, &MELTS_BEFORE_CHECKING),
    (|it| it.sources = Sources::Dry(BOTH), &SWAN_CELL_NOT_WATER),
    (|it| it.sources = Sources::Dry(FIRST), &SWAN_CELL_NOT_WATER),
    (|it| it.sources = Sources::Dry(SECOND), &SWAN_CELL_NOT_WATER),
    (|it| it.sources = Sources::SwansOnIce, &SWANS_ON_ICE),
    (|it| it.sources = swans(BOTH, BOTH), &ONLY_SWAN_PONDS_MELT),
    (|it| it.sources = swans(BOTH, NEITHER), &ONLY_SWAN_PONDS_MELT),
    (|it| it.sources = swans(BOTH, FIRST), &ONLY_SWAN_PONDS_MELT),
    (|it| it.sources = swans(BOTH, SECOND), &ONLY_SWAN_PONDS_MELT),
    (|it| it.thaw = Thaw::InPlace { backwards: false }, &MELTS_IN_PLACE),
    (|it| it.thaw = Thaw::InPlace { backwards: true }, &MELTS_IN_PLACE),
    (|it| it.thaw = Thaw::LayersADay(2), &MELTS_IN_PLACE),
    (|it| it.thaw = Thaw::LayersADay(NEVER), &MELTS_ALL_AT_ONCE),
    (|it| it.moves = [Moves::eight(); 2], &MOVES_DIAGONALLY),
    (|it| it.moves[1] = Moves::eight(), &MOVES_DIAGONALLY),
    (|it| it.moves[0] = Moves::eight(), &MOVES_DIAGONALLY),
    (|it| it.sources = swans(FIRST, FIRST), &ICE_LEFT_UNMELTED),
    (|it| it.sources = swans(SECOND, SECOND), &ICE_LEFT_UNMELTED),
    (|it| it.sources = swans(FIRST, NEITHER), &ICE_LEFT_UNMELTED),
    (|it| it.sources = swans(SECOND, NEITHER), &ICE_LEFT_UNMELTED),
    (|it| it.thaw = Thaw::Lasts(1), &MAKES_NO_PROGRESS),
];

pub fn wrong_solvers() -> Vec<WrongSolver<'static>> {
    let mut all = WrongSolver::of_common(COMMON, |input, bugs| {
        let mut program = RIGHT;
        bugs.iter().for_each(|bug| bug(&mut program));
        program.answer(input)
    });
    all.extend(from_the_right_answer());
    for (mistake, program) in rare() {
        all.extend([false, true].map(|starts_from_the_second| {
            let program = Program { starts_from_the_second, ..program };
            WrongSolver::new(Rank::Rare, mistake, move |input| program.answer(input))
        }));
    }
    all
}

/// Each bug is made in every kind of program that can have it.
fn rare() -> Vec<(&'static Mistake, Program)> {
    let mut all =
        Vec::from_iter(swims().into_iter().map(|(it, swim)| (it, Program { swim, ..RIGHT })));
    let mut add = |mistake, program: Program, swims: &[Swim]| {
        all.extend(swims.iter().map(|&swim| (mistake, Program { swim, ..program })));
    };
    let thawing = |thaw| Program { thaw, ..RIGHT };
    add(&ONLY_SWAN_PONDS_MELT, Program { sources: swans(BOTH, NEITHER), ..RIGHT }, &SWIMS);
    for thaw in [Thaw::Lasts(0), Thaw::Lasts(1), Thaw::Late] {
        add(&ICE_LEFT_UNMELTED, thawing(thaw), &SWIMS[..2]);
    }
    for [one, other] in [BOTH, FIRST, SECOND] {
        add(&SWAN_CELL_NOT_WATER, Program { sources: Sources::Dry([one, other]), ..RIGHT }, &SWIMS);
        add(&OUT_OF_BOUNDS, thawing(Thaw::Spills { below: one, right: other }), &SWIMS[..3]);
    }
    let forests = |bug| Vec::from_iter(Forest::all_with(bug).into_iter().map(Swim::Forest));
    // Here the sets are joined rightly, so only the order of melting and joining matters.
    add(&SWAN_CELL_NOT_WATER, RIGHT, &forests(UnionBug::SkipsTheSwans)[..2]);
    for ordered in orders().map(|it| Program { moves: [it; 2], ..RIGHT }) {
        for under_root in [true, false] {
            add(&SKIPS_THE_ROOTS, ordered, &forests(UnionBug::MovesTheCell { under_root }));
        }
        add(&SKIPS_THE_ROOTS, ordered, &forests(UnionBug::ComparesParents));
        add(&MELTS_WHEN_QUEUED, ordered, &forests(UnionBug::MeltsWhenQueued));
        let late =
            [false, true].map(|on_sight| Swim::TwoQueues { waits: Waits::AfterIce, on_sight });
        add(&TESTS_THE_CELL_IT_LEAVES, ordered, &late);
        for thaw in
            [Thaw::AsTheQueueChanges, Thaw::OneCellADay, Thaw::OneCellShort, Thaw::OneCellMore]
        {
            add(&UNEVEN_ROUNDS, Program { thaw, ..ordered }, &SWIMS[..4]);
        }
        let unsorted = [Next::Oldest, Next::Newest].map(|it| Swim::Routes(it, u32::max));
        add(&FIRST_ROUTE_WINS, ordered, &unsorted);
    }
    for (mistake, moves) in wrong_moves_of_two() {
        add(mistake, Program { moves, ..RIGHT }, &SWIMS);
    }
    for (mistake, lookout) in lookouts() {
        add(mistake, Program { lookout, ..RIGHT }, &SWIMS);
    }
    all
}

fn from_the_right_answer() -> Vec<WrongSolver<'static>> {
    let changing = |rank, mistake, change: fn(u32) -> Option<u32>| {
        let answer = move |input: &Input| change(lake_of(input).meeting_day()).map(Answer::number);
        WrongSolver::new(rank, mistake, answer)
    };
    let mut all = vec![
        changing(Rank::Symptom, &ALWAYS_ZERO, |_| Some(0)),
        changing(Rank::Symptom, &MAKES_NO_PROGRESS, |day| (day == 0).then_some(0)),
        changing(Rank::Rare, &DAY_COUNTED_AMISS, |day| Some(2 * day)),
    ];
    // A search that never succeeds ends at its upper bound, or just past it.
    for (top, past) in TOPS.into_iter().flat_map(|top| [(top, 0), (top, 1)]) {
        all.push(WrongSolver::new(Rank::Symptom, &MEETING_NOT_NOTICED, move |input| {
            let pond = Thaw::Right.of(input, Sources::AllWater, Moves::RIGHT, false);
            Some(Answer::number(top(&pond) + past))
        }));
    }
    all
}

fn lookouts() -> [(&'static Mistake, Lookout); 9] {
    [
        (&MEETS_IN_A_LINE, Lookout::Tests(|at, goal| at.0 == goal.0 || at.1 == goal.1)),
        (&MEETS_IN_A_LINE, Lookout::Tests(|at, goal| at.0 == goal.0)),
        (&MEETS_IN_A_LINE, Lookout::Tests(|at, goal| at.1 == goal.1)),
        (&SWAN_MISPLACED, Lookout::Forgets(0)),
        (&SWAN_MISPLACED, Lookout::Forgets(1)),
        (&SWAN_OVERWRITTEN, Lookout::Overwrites(|row, _| row == 0)),
        (&SWAN_OVERWRITTEN, Lookout::Overwrites(|_, col| col == 0)),
        (&SWAN_OVERWRITTEN, Lookout::Loses(|row, _| row == 0)),
        (&SWAN_OVERWRITTEN, Lookout::Loses(|_, col| col == 0)),
    ]
}

fn swims() -> Vec<(&'static Mistake, Swim)> {
    let mut swims = vec![
        (&ADDS_UP_DAYS, Swim::Routes(Next::Cheapest, u32::saturating_add)),
        (&COUNTS_CELLS_OF_ICE, Swim::Routes(Next::Cheapest, |cost, day| cost + day.min(1))),
        (&FIRST_ROUTE_WINS, Swim::Routes(Next::Dearest, u32::max)),
        (&OFF_BY_ONE, Swim::Halves(Halves { is_strict: true, ..Halves::RIGHT })),
    ];
    for (waits, on_sight) in
        [Waits::OnWater, Waits::Everywhere].into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        swims.push((&SWAN_WAITS_ON_WATER, Swim::TwoQueues { waits, on_sight }));
    }
    let mut add = |mistake, top, search, keeps_marks| {
        swims.push((mistake, Swim::Halves(Halves { top, search, keeps_marks, is_strict: false })));
    };
    for top in TOPS {
        add(&VISITED_NOT_RESET, top, Search::Open, true);
        add(&VISITED_NOT_RESET, top, Search::Closed, true);
        add(&KEEPS_THE_WRONG_HALF, top, Search::Backwards { is_closed: false }, false);
        add(&KEEPS_THE_WRONG_HALF, top, Search::Backwards { is_closed: true }, false);
        add(&PRINTS_THE_LAST_TRY, top, Search::PrintsMiddle { is_closed: false }, false);
        add(&PRINTS_THE_LAST_TRY, top, Search::PrintsMiddle { is_closed: true }, false);
        for search in [
            Search::Mixed,
            Search::Remembers { steps_past: true },
            Search::Remembers { steps_past: false },
        ] {
            add(&SEARCH_SKIPS_THE_DAY, top, search, false);
        }
    }
    for top in LOW_TOPS {
        add(&BOUND_TOO_LOW, top, Search::Open, false);
        add(&BOUND_TOO_LOW, top, Search::Closed, false);
    }
    swims
}
