//! Programs for the lake as learners write them. A [`Program`] is a [`Thaw`] and a [`Swim`], and any
//! part of it can have a bug.

pub mod forest;
pub mod halves;
pub mod lookout;
pub mod swim;
pub mod thaw;

use forest::Forest;
use gridwave_judge::{Answer, Input};
use gridwave_render::NEVER;
use halves::Halves;
use lookout::Lookout;
use swim::{Next, Waits};
use thaw::{Sources, Thaw};

use crate::spreading::Moves;

#[derive(Clone, Copy)]
pub struct Program {
    pub sources: Sources,
    pub thaw: Thaw,
    pub swim: Swim,
    /// The thaw's and the swan's.
    pub moves: [Moves; 2],
    pub lookout: Lookout,
    pub starts_from_the_second: bool,
    /// The first day on which it looks whether the swans can meet.
    pub first_check: u32,
}

#[derive(Clone, Copy)]
pub enum Swim {
    TwoQueues {
        waits: Waits,
        on_sight: bool,
    },
    EachDay,
    Unions,
    Forest(Forest),
    /// These know every cell's day beforehand, and take one that has none for water.
    Halves(Halves),
    Known,
    Routes(Next, fn(u32, u32) -> u32),
}

/// The right ways to swim. The first two have two queues, and the first four melt day by day.
pub const SWIMS: [Swim; 6] = [
    Swim::TwoQueues { waits: Waits::OnIce, on_sight: false },
    Swim::TwoQueues { waits: Waits::OnIce, on_sight: true },
    Swim::EachDay,
    Swim::Unions,
    Swim::Halves(Halves::RIGHT),
    Swim::Known,
];

impl Program {
    pub const RIGHT: Self = Self {
        sources: Sources::AllWater,
        thaw: Thaw::Right,
        swim: Swim::EachDay,
        moves: [Moves::RIGHT; 2],
        lookout: Lookout::Right,
        starts_from_the_second: false,
        first_check: 0,
    };

    pub fn answer(&self, input: &Input) -> Option<Answer> {
        let by_day = matches!(self.swim, Swim::TwoQueues { .. } | Swim::EachDay | Swim::Unions);
        let mut pond = self.thaw.of(input, self.sources, self.moves[0], by_day);
        if self.starts_from_the_second {
            pond.swans.reverse();
        }
        self.lookout.mislead(&mut pond);
        if !by_day {
            pond.days.iter_mut().filter(|day| **day == NEVER).for_each(|day| *day = 0);
        }
        let walk = self.moves[1].on(pond.size);
        let day = match self.swim {
            Swim::TwoQueues { waits, on_sight } => swim::two_queues(&pond, walk, waits, on_sight),
            Swim::EachDay | Swim::Known => swim::each_day(&pond, walk),
            Swim::Unions => swim::by_unions(&pond, walk),
            Swim::Forest(forest) => forest.day(&pond, walk),
            Swim::Halves(halves) => halves.day(&pond, walk),
            Swim::Routes(next, cost) => swim::by_routes(&pond, walk, next, cost),
        };
        Some(Answer::number(day?.max(self.first_check)))
    }
}

#[test]
fn every_method_is_right_without_a_bug() {
    use super::cases::random;
    use super::spec::input_of;

    for lake in (0..300).map(|seed| random(seed, 3 + seed as u32 % 12)) {
        let cheapest = Swim::Routes(Next::Cheapest, u32::max);
        for swim in SWIMS.into_iter().chain([cheapest]) {
            let answer = Program { swim, ..Program::RIGHT }.answer(&input_of(&lake));
            assert_eq!(answer, Some(Answer::number(lake.meeting_day())), "{lake}");
        }
    }
}
