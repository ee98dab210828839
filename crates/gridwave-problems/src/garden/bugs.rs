//! The bugs that the garden's engine can be given, each with the mistake that it is named as.

use gridwave_judge::{Answer, Input, Mistake, Rank, WrongSolver};

use super::engine::choice::{Choice, Dosing, GREEN, LISTINGS, Listing, RED};
use super::engine::plot::{FLOWER, Leak};
use super::engine::program::{Pouring, Program};
use super::engine::queue::{Flower, Queue, QueueBug};
use super::engine::rounds::Rounds;
use super::engine::turns::{Clock, Share, Turns};
use super::mistakes::*;
use super::spec::{LAKE, SITE, SOIL};
use crate::spreading::mistakes::{MOVES_DIAGONALLY, ROWS_SHARE_A_LIST, UNEVEN_ROUNDS};
use crate::spreading::{Moves, orders, wrong_moves_of_two};

type Bug = fn(&mut Program);
type Named = (&'static Mistake, Program);

const RIGHT: Program = Program::RIGHT;
const BY_ROUNDS: Program = by_rounds(Rounds::Right);

static COMMON: &[(Bug, &Mistake)] = &[
    (|it| it.queue.flower = Flower::SpreadsItsColour, &FLOWERS_KEEP_SPREADING),
    (|it| it.queue.flower = Flower::SpreadsItsMark, &FLOWERS_KEEP_SPREADING),
    (|it| it.rounds = Some(Rounds::FlowersFeed(FLOWER)), &FLOWERS_KEEP_SPREADING),
    (|it| it.queue.is_on_time = |_, _| true, &IGNORES_ARRIVAL_TIME),
    (|it| it.queue.is_on_time = |_, tick| tick > 0, &IGNORES_ARRIVAL_TIME),
    (|it| it.rounds = Some(Rounds::HeadStart(GREEN)), &COLOURS_OUT_OF_STEP),
    (|it| it.rounds = Some(Rounds::HeadStart(RED)), &COLOURS_OUT_OF_STEP),
    (|it| it.queue.bug = Some(QueueBug::CountsFromOne(GREEN)), &COMPARES_WRONG_TICK),
    (|it| it.queue.bug = Some(QueueBug::CountsFromOne(RED)), &COMPARES_WRONG_TICK),
    (|it| by_turns(it, &[GREEN, GREEN, RED], Share::Front, Clock::Rounds), &COLOURS_OUT_OF_STEP),
    (|it| by_turns(it, &[GREEN, RED, RED], Share::Front, Clock::Rounds), &COLOURS_OUT_OF_STEP),
    (|it| by_turns(it, &[GREEN, GREEN, RED], Share::Front, Clock::Steps), &COLOURS_OUT_OF_STEP),
    (|it| by_turns(it, &[GREEN, RED], Share::OneCell, Clock::Rounds), &COLOURS_OUT_OF_STEP),
    (|it| by_turns(it, &[GREEN, RED], Share::OneCell, Clock::Steps), &COLOURS_OUT_OF_STEP),
    (|it| by_turns(it, &[GREEN, RED], Share::AsItChanges, Clock::Rounds), &COLOURS_OUT_OF_STEP),
    // It leaves only the flowers of the first tick, as a spread that ends there does.
    (|it| by_turns(it, &[GREEN, RED], Share::All, Clock::Steps), &SPREAD_STOPS_EARLY),
    (|it| it.choice = Choice::Skips(|[green, red], _| (green | red) & 1 != 0), &MISSES_PLACEMENTS),
    (|it| it.choice = Choice::Skips(uses_the_last_site), &MISSES_PLACEMENTS),
    (|it| it.choice = Choice::Skips(passes_over_a_site), &MISSES_PLACEMENTS),
    (|it| it.choice = Choice::Skips(has_red_before_green), &MISSES_PLACEMENTS),
    (|it| it.misread = Some((FLOWER, SOIL)), &PLAIN_SOIL_BLOCKS),
    (|it| it.misread = Some((FLOWER, LAKE)), &LAKES_IGNORED),
    (|it| it.misread = Some((FLOWER, SITE)), &FREE_SITES_BLOCK),
    (|it| it.moves = [Moves::eight(); 2], &MOVES_DIAGONALLY),
    (|it| it.queue.flower = Flower::IsListed, &FLOWER_COUNTED_TWICE),
    (|it| it.queue.meets = |_, colour| colour != FLOWER, &COLOUR_MEETS_ITSELF),
    (|it| it.queue.bug = Some(QueueBug::QueuesLastDose(FLOWER)), &WRONG_NUMBER_OF_DOSES),
    (|it| it.queue.is_on_time = |now, tick| now == tick + 1, &COMPARES_WRONG_TICK),
    (|it| it.rounds = Some(Rounds::CountsLastTick), &FLOWERS_NOT_ADDED_UP),
];

fn by_turns(program: &mut Program, round: &'static [u8], share: Share, clock: Clock) {
    program.queue.turns = Some(Turns { round, share, clock });
}

fn uses_the_last_site([green, red]: [u32; 2], sites: usize) -> bool {
    (green | red) >> (sites - 1) != 0
}

fn passes_over_a_site([green, red]: [u32; 2], _: usize) -> bool {
    !((green | red) + 1).is_power_of_two()
}

fn has_red_before_green([green, red]: [u32; 2], _: usize) -> bool {
    green >> red.trailing_zeros() != 0
}

pub fn wrong_solvers() -> Vec<WrongSolver<'static>> {
    let mut all = WrongSolver::of_common(COMMON, |input, bugs| {
        let mut program = RIGHT;
        bugs.iter().for_each(|bug| bug(&mut program));
        program.answer(input)
    });
    let zero = || Answer::number(0u32);
    let if_any = move |input: &Input| RIGHT.answer(input).filter(|it| *it != zero());
    all.push(WrongSolver::new(Rank::Symptom, &ALWAYS_ZERO, move |_| Some(zero())));
    all.push(WrongSolver::new(Rank::Symptom, &FAILS_WITHOUT_FLOWERS, if_any));
    for (mistake, program) in rare() {
        // In one queue, the order of the doses decides who comes first.
        let pourings = [Pouring::GreenFirst, Pouring::BySite, Pouring::RedFirst];
        for &pouring in &pourings[..if program.rounds.is_none() { 3 } else { 1 }] {
            let program = Program { pouring, ..program };
            all.push(WrongSolver::new(Rank::Rare, mistake, move |input| program.answer(input)));
        }
    }
    all
}

fn rare() -> Vec<Named> {
    let mut all = [tallies(), choices(), leaks(), in_rounds(), wrong_ground()].concat();
    for (mistake, queue) in in_one_queue() {
        all.extend(orders().map(|it| (mistake, Program { queue, moves: [it; 2], ..RIGHT })));
    }
    for (mistake, moves) in wrong_moves_of_two() {
        let bugs = [None, Some(QueueBug::OnlyColoursShared), Some(QueueBug::OnlyTicksShared)];
        for &bug in &bugs[..if *mistake == ROWS_SHARE_A_LIST { 3 } else { 1 }] {
            all.push((mistake, Program { queue: Queue { bug, ..Queue::RIGHT }, moves, ..RIGHT }));
        }
    }
    all
}

/// One colour takes the wrong cells for soil.
fn wrong_ground() -> Vec<Named> {
    let mistaken = [(&LAKES_IGNORED, LAKE), (&PLAIN_SOIL_BLOCKS, SOIL), (&FREE_SITES_BLOCK, SITE)];
    let all = mistaken.into_iter().flat_map(|(mistake, token)| {
        [GREEN, RED].map(|it| (mistake, Program { misread: Some((it, token)), ..BY_ROUNDS }))
    });
    all.chain([(&ENTERS_LAKES, by_rounds(Rounds::EntersLakes))]).collect()
}

const fn by_rounds(rounds: Rounds) -> Program {
    Program { rounds: Some(rounds), ..RIGHT }
}

fn tallies() -> Vec<Named> {
    let keeping = |tally| Program { tally, ..BY_ROUNDS };
    let mut all = vec![
        (&FAILS_WITHOUT_FLOWERS, keeping(|it| (RIGHT.tally)(it).max(1))),
        (&KEEPS_THE_WORST, keeping(|it| it.iter().copied().min().unwrap_or(0))),
        (&STATE_LEAKS, keeping(|it| it.iter().sum())),
        (&FLOWER_COUNTED_TWICE, keeping(|it| 2 * (RIGHT.tally)(it))),
    ];
    for listing in LISTINGS.map(Some) {
        let last = keeping(|it| it.last().copied().unwrap_or(0));
        all.push((&ONE_PLACEMENT_COUNTS, Program { listing, ..last }));
    }
    all
}

fn choices() -> Vec<Named> {
    let doses: [Dosing; 10] = [
        |green, _, _| [green, green],
        |_, red, _| [red, red],
        |_, _, _| [1, 1],
        |green, red, _| [green + 1, red],
        |green, red, _| [green, red + 1],
        |green, red, _| [green - 1, red],
        |green, red, _| [green, red - 1],
        |green, red, _| [green + 1, red - 1],
        |green, red, _| [green - 1, red + 1],
        |green, _, sites| [green, sites.saturating_sub(green)],
    ];
    let fewer = [[true, true], [true, false], [false, true]].map(Choice::Fewer);
    let choices =
        doses.map(Choice::Doses).into_iter().chain(fewer).chain([Choice::EndsWithOneColour]);
    let mut all = Vec::from_iter(
        choices.map(|choice| (&WRONG_NUMBER_OF_DOSES, Program { choice, ..BY_ROUNDS })),
    );
    all.extend(
        [RIGHT, BY_ROUNDS].map(|it| (&SITE_USED_TWICE, Program { choice: Choice::Overlaps, ..it })),
    );
    for (listing, ends_early) in LISTINGS.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        if let Listing::BySite(ranks) = listing {
            let choice = Choice::NeverUndone { ranks, ends_early };
            all.push((&DOSE_NOT_TAKEN_BACK, Program { choice, ..BY_ROUNDS }));
        }
    }
    for choice in [true, false].map(|and_sites| Choice::OnSoil { and_sites }) {
        all.push((&POURS_ON_PLAIN_SOIL, Program { choice, ..BY_ROUNDS }));
    }
    all
}

fn leaks() -> Vec<Named> {
    let leaks = [Leak::Everything, Leak::Colours, Leak::Ticks, Leak::Flowers, Leak::Sites]
        .map(|it| (it, RIGHT));
    let leaks = leaks.into_iter().chain([(Leak::Everything, BY_ROUNDS)]);
    let all = leaks.flat_map(|(leak, program)| {
        LISTINGS
            .map(|it| (&STATE_LEAKS, Program { leak: Some(leak), listing: Some(it), ..program }))
    });
    all.collect()
}

fn in_rounds() -> Vec<Named> {
    let mut bugs = vec![
        (&COLOUR_MEETS_ITSELF, Rounds::AddsColours),
        (&FLOWERS_NOT_ADDED_UP, Rounds::OneFlowerATick),
        (&FLOWER_COUNTED_TWICE, Rounds::Duplicates { counts: RED }),
        (&FLOWER_COUNTED_TWICE, Rounds::Duplicates { counts: FLOWER }),
        (&SPREAD_STOPS_EARLY, Rounds::Lasts(1)),
        (&SPREAD_STOPS_EARLY, Rounds::Lasts(2)),
        (&DRY_SOIL_COUNTED, Rounds::CountsDrySoil { ends_early: true }),
        (&DRY_SOIL_COUNTED, Rounds::CountsDrySoil { ends_early: false }),
        (&STOPS_AT_A_FLOWER, Rounds::EndsAtAFlower),
        (&FLOWERS_NOT_ADDED_UP, Rounds::CountsLastFlowers),
        (&FLOWERS_NOT_ADDED_UP, Rounds::CountsBestTick),
        (&FLOWER_NOT_RECORDED, Rounds::FlowersStayDry),
    ];
    for colours in [GREEN, RED, FLOWER] {
        bugs.push((&FLOWERS_KEEP_SPREADING, Rounds::FlowersFeed(colours)));
        bugs.push((&WET_SOIL_ENTERED, Rounds::SitesStayDry(colours)));
    }
    bugs.extend(
        [true, false].map(|flowers_too| (&WET_SOIL_ENTERED, Rounds::PassesThrough { flowers_too })),
    );
    let mut all = Vec::from_iter(bugs.into_iter().map(|(mistake, it)| (mistake, by_rounds(it))));
    for last in [false, true] {
        let carrying = |by_place| by_rounds(Rounds::CarriesOne { last, by_place });
        let queued = orders().map(|it| Program { moves: [it; 2], ..carrying(false) });
        all.extend(queued.chain([carrying(true)]).map(|it| (&COLOURS_OUT_OF_STEP, it)));
    }
    all
}

fn in_one_queue() -> Vec<(&'static Mistake, Queue)> {
    let meeting = |meets| Queue { meets, ..Queue::RIGHT };
    let timed = |is_on_time| Queue { is_on_time, ..Queue::RIGHT };
    let is_red_on_green = |liquid, colour| (liquid, colour) == (RED, GREEN);
    let (differs, is_unlike) =
        (meeting(|one, other| one != other && other != FLOWER), meeting(|one, other| one != other));
    let mut bugs = vec![
        (&FLOWER_COUNTED_TWICE, is_unlike),
        (&COLOUR_MEETS_ITSELF, meeting(|_, colour| colour != FLOWER)),
        (&COLOUR_MEETS_ITSELF, meeting(|_, _| true)),
        (&COLOUR_MEETS_ITSELF, meeting(|liquid, colour| liquid == colour)),
        (&FLOWERS_ONE_WAY_ONLY, meeting(is_red_on_green)),
        (&FLOWERS_ONE_WAY_ONLY, meeting(|liquid, colour| (liquid, colour) == (GREEN, RED))),
        (&IGNORES_ARRIVAL_TIME, timed(|_, _| true)),
        (&IGNORES_ARRIVAL_TIME, timed(|_, tick| tick > 0)),
        (&IGNORES_ARRIVAL_TIME, Queue { meets: is_red_on_green, ..timed(|_, _| true) }),
        (&IGNORES_ARRIVAL_TIME, Queue { meets: is_red_on_green, ..timed(|_, tick| tick > 0) }),
        (&COMPARES_WRONG_TICK, timed(|now, tick| now == tick + 1)),
        (&COMPARES_WRONG_TICK, timed(|now, tick| now != tick)),
        (&FLOWER_NOT_RECORDED, Queue { flower: Flower::IsNotMarked, ..Queue::RIGHT }),
        (&FLOWER_COUNTED_TWICE, Queue { flower: Flower::IsListed, ..Queue::RIGHT }),
        (&STOPS_AT_A_FLOWER, Queue { flower: Flower::EndsTheSearch, ..Queue::RIGHT }),
        (&WET_SOIL_ENTERED, Queue { bug: Some(QueueBug::ZeroIsDry), ..Queue::RIGHT }),
        (&FLOWER_NOT_RECORDED, Queue { flower: Flower::MarksTheWrongCell, ..Queue::RIGHT }),
        (&UNEVEN_ROUNDS, Queue { bug: Some(QueueBug::UnevenRounds), ..Queue::RIGHT }),
        (&FLOWERS_KEEP_SPREADING, Queue { flower: Flower::SpreadsItsColour, ..Queue::RIGHT }),
    ];
    for bug in [GREEN, RED, FLOWER].map(|it| Some(QueueBug::QueuesLastDose(it))) {
        bugs.push((&WRONG_NUMBER_OF_DOSES, Queue { bug, ..Queue::RIGHT }));
    }
    for queue in [Queue::RIGHT, differs, is_unlike] {
        bugs.push((&FLOWERS_KEEP_SPREADING, Queue { flower: Flower::SpreadsItsMark, ..queue }));
        bugs.push((&FLOWERS_ON_EITHER_TEST, Queue { bug: Some(QueueBug::EitherTest), ..queue }));
    }
    bugs
}
