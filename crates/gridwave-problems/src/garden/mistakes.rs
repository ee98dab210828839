//! The mistakes that real programs make on the garden, and the forms that each takes.

use gridwave_judge::{Answer, Mistake, Sighting};

use super::cases;
use super::colour::Colour::{self, Green, Red};
use super::faults::{self, Fault, Order, Skip};
use super::spec::garden_of;
use super::turns::{Clock, Share, Turns};

type Form = (Fault, Option<&'static Mistake>);

const fn passes_itself(order: Order, sideways_first: bool) -> Form {
    (Fault::FlowerPassesItself { order, sideways_first }, Some(&FLOWERS_KEEP_SPREADING))
}

const fn any_tick(on_sites: bool, only_red: bool, order: Order) -> Form {
    (Fault::AnyTick { on_sites, only_red, order }, Some(&IGNORES_ARRIVAL_TIME))
}

const fn by_turns(round: &'static [Colour], share: Share, clock: Clock) -> Form {
    (Fault::ByTurns(Turns { round, share, clock }), Some(&COLOURS_OUT_OF_STEP))
}

pub const FAULTS: &[Form] = &[
    (Fault::FlowerPassesFirst(Order::GreenFirst), Some(&FLOWERS_KEEP_SPREADING)),
    (Fault::FlowerPassesFirst(Order::RedFirst), Some(&FLOWERS_KEEP_SPREADING)),
    (Fault::FlowerPassesFirst(Order::BySite), Some(&FLOWERS_KEEP_SPREADING)),
    (Fault::FlowerPassesBoth, Some(&FLOWERS_KEEP_SPREADING)),
    passes_itself(Order::GreenFirst, false),
    passes_itself(Order::GreenFirst, true),
    passes_itself(Order::BySite, false),
    passes_itself(Order::BySite, true),
    any_tick(false, false, Order::GreenFirst),
    any_tick(false, false, Order::BySite),
    any_tick(false, true, Order::GreenFirst),
    any_tick(false, true, Order::BySite),
    any_tick(true, false, Order::GreenFirst),
    any_tick(true, false, Order::BySite),
    any_tick(true, true, Order::GreenFirst),
    (Fault::StartsLate(Green), Some(&COLOURS_OUT_OF_STEP)),
    (Fault::StartsLate(Red), Some(&COLOURS_OUT_OF_STEP)),
    (Fault::CountsFromOne(Green), Some(&COLOURS_OUT_OF_STEP)),
    (Fault::CountsFromOne(Red), Some(&COLOURS_OUT_OF_STEP)),
    by_turns(&[Green, Green, Red], Share::Front, Clock::Rounds),
    by_turns(&[Green, Red, Red], Share::Front, Clock::Rounds),
    by_turns(&[Green, Green, Red], Share::Front, Clock::Steps),
    by_turns(&[Green, Red], Share::OneCell, Clock::Rounds),
    by_turns(&[Green, Red], Share::OneCell, Clock::Steps),
    by_turns(&[Green, Red], Share::AsTheQueueChanges, Clock::Rounds),
    by_turns(&[Green, Red], Share::All, Clock::Steps),
    by_turns(&[Red, Green], Share::All, Clock::Steps),
    (Fault::SoilBlocks, Some(&PLAIN_SOIL_BLOCKS)),
    (Fault::Skips(Skip::FirstSite), Some(&MISSES_PLACEMENTS)),
    (Fault::Skips(Skip::LastSite), Some(&MISSES_PLACEMENTS)),
    (Fault::Skips(Skip::SpareSites), Some(&MISSES_PLACEMENTS)),
    (Fault::Skips(Skip::RedBeforeGreen), Some(&MISSES_PLACEMENTS)),
    (Fault::LakesLetThrough, None),
    (Fault::FreeSitesBlock, None),
    (Fault::Diagonal, None),
    (Fault::CountsEveryArrival, None),
    (Fault::OneColourFlowers, None),
    (Fault::OneDoseEach, None),
    (Fault::ComparesWrongTick(Order::GreenFirst), None),
    (Fault::ComparesWrongTick(Order::BySite), None),
    (Fault::CountsLastTick, None),
];

/// There are endless ways to miss a placement, or to let one spoil the next. All leave the program
/// right where there is nothing to choose, and wrong where there is nothing but the choice.
pub fn misses_placements(sightings: &[Sighting]) -> Option<&'static Mistake> {
    let counts = |it: &Sighting| faults::flowers_of_each_placement(&garden_of(it.input), &[]);
    let got = |it: &Sighting| it.got.as_ref().and_then(Answer::as_number);
    let never_resets_the_count =
        sightings.iter().all(|it| got(it) == Some(counts(it).iter().sum()));

    let failures: Vec<_> = sightings.iter().filter(|it| it.failed()).collect();
    let spreads_well = failures.iter().all(|it| garden_of(it.input).sites().len() > 2);
    let fails_a_choice =
        failures.iter().any(|it| it.got.is_some() && cases::tries_only_the_choice(it.input));
    let settles_for_less = failures.len() >= 4
        && failures.iter().all(|it| got(it).is_some_and(|got| counts(it).contains(&got)));
    let keeps_the_worst = sightings.iter().all(|it| got(it) == counts(it).into_iter().min());
    let fits = never_resets_the_count
        || spreads_well && !keeps_the_worst && (fails_a_choice || settles_for_less);
    fits.then_some(&MISSES_PLACEMENTS)
}

const FLOWERS_KEEP_SPREADING: Mistake = Mistake {
    id: "flowers-keep-spreading",
    english: "In your program, liquid flows on from a cell that has become a flower. What happens \
              to a cell that was already waiting its turn when it flowered?",
    korean: "꽃이 핀 칸에서도 배양액이 계속 퍼집니다. 차례를 기다리던 칸에 꽃이 피면 그 칸은 \
             어떻게 되나요?",
};

const IGNORES_ARRIVAL_TIME: Mistake = Mistake {
    id: "ignores-arrival-time",
    english: "Your program grows a flower wherever the two colours touch. Does it matter when \
              each of them arrived?",
    korean: "두 색이 닿기만 하면 꽃을 피우고 있습니다. 각 색이 그 칸에 언제 도착했는지는 \
             상관없을까요?",
};

const COLOURS_OUT_OF_STEP: Mistake = Mistake {
    id: "colours-out-of-step",
    english: "One colour runs ahead of the other in your program. After each tick, have green and \
              red both moved exactly one cell?",
    korean: "한 색이 다른 색보다 앞서 나갑니다. 매초 초록색과 빨간색이 모두 정확히 한 칸씩 퍼지고 \
             있나요?",
};

const PLAIN_SOIL_BLOCKS: Mistake = Mistake {
    id: "plain-soil-blocks",
    english: "Your liquid does not cross cells marked 1. Is where it may be poured the same as \
              where it may flow?",
    korean: "배양액이 1로 표시된 칸을 지나가지 못합니다. 뿌릴 수 있는 땅과 퍼질 수 있는 땅은 \
             같을까요?",
};

const MISSES_PLACEMENTS: Mistake = Mistake {
    id: "misses-placements",
    english: "Your program goes wrong in choosing among placements. Does it try every one, and \
              does each start from a clean garden and a clean count?",
    korean: "여러 배치 중 최선을 고르는 과정에서 틀립니다. 모든 배치를 시도하나요? 배치마다 \
             정원과 꽃의 수를 처음 상태로 되돌리나요?",
};

pub const TRIES_PERMUTATIONS: Mistake = Mistake {
    id: "tries-permutations",
    english: "Your answers are right so far, but the time grows much faster than the number of \
              placements. If two green doses swap sites, is that a new placement?",
    korean: "지금까지의 답은 맞지만, 배치의 수보다 훨씬 빠르게 느려집니다. 초록색 배양액 두 개의 \
             자리를 맞바꾸면 새로운 배치일까요?",
};
