//! A lake's answer, with its route.

use std::cell::OnceCell;

use gridwave::Lake;
use gridwave::lake::{Meeting, Method};
use gridwave_judge::Answer;
use gridwave_render::Story;

use super::story::story;
use crate::entry::{Puzzle, Refusal, Solution, Watch, pairs};

impl Puzzle for Lake {
    fn solve(&self, _: Watch<'_>) -> Result<Box<dyn Solution + '_>, Refusal> {
        Ok(Box::new(LakeSolution::new(self, Method::Fast)))
    }
}

/// The day alone costs far less than the route, which is found only if something needs it.
pub struct LakeSolution<'a> {
    lake: &'a Lake,
    method: Method,
    meeting: OnceCell<Meeting>,
}

impl<'a> LakeSolution<'a> {
    pub fn new(lake: &'a Lake, method: Method) -> Self {
        Self { lake, method, meeting: OnceCell::new() }
    }

    fn meeting(&self) -> &Meeting {
        self.meeting.get_or_init(|| {
            let mut meeting = self.lake.solve();
            if self.method != Method::Fast {
                meeting.day = self.lake.meeting_day_by(self.method);
            }
            meeting
        })
    }
}

#[derive(serde::Serialize)]
struct Details {
    day: u32,
    swans: Vec<[usize; 2]>,
    route: Vec<[usize; 2]>,
    bottleneck: Option<[usize; 2]>,
}

impl Solution for LakeSolution<'_> {
    fn answer(&self) -> Answer {
        let known = self.meeting.get().map(|meeting| meeting.day);
        Answer::number(known.unwrap_or_else(|| self.lake.meeting_day_by(self.method)))
    }

    fn details(&self) -> Option<Box<dyn erased_serde::Serialize>> {
        let meeting = self.meeting();
        Some(Box::new(Details {
            day: meeting.day,
            swans: pairs(&self.lake.swans()),
            route: pairs(&meeting.route),
            bottleneck: meeting.bottleneck.map(Into::into),
        }))
    }

    fn story(&self, name: &str) -> Story {
        story(self.lake, self.meeting(), name)
    }
}
