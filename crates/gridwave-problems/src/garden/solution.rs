//! A garden's answer, with its placement.

use gridwave::Garden;
use gridwave::garden::{Best, Options};
use gridwave_judge::Answer;
use gridwave_render::Story;

use super::story::story;
use crate::entry::{Puzzle, Refusal, Solution, Watch, pairs};

impl Puzzle for Garden {
    fn solve(&self, watch: Watch<'_>) -> Result<Box<dyn Solution + '_>, Refusal> {
        let best = self.search(&Options::default(), |now| watch(now.done));
        let best = best.map_err(|error| Refusal {
            message: error.to_string(),
            help: "`gridwave garden` can search for a set time, in shards, or with no limit".into(),
        })?;
        Ok(Box::new(Placed { garden: self, best }))
    }
}

/// A garden, and the best placement that a search found in it.
pub struct Placed<'a> {
    pub garden: &'a Garden,
    pub best: Best,
}

#[derive(serde::Serialize)]
struct Details {
    flowers: usize,
    green: Vec<[usize; 2]>,
    red: Vec<[usize; 2]>,
    blooms: Vec<[usize; 2]>,
    optimal: bool,
}

impl Solution for Placed<'_> {
    fn answer(&self) -> Answer {
        Answer::number(self.best.flowers as u64)
    }

    fn details(&self) -> Option<Box<dyn erased_serde::Serialize>> {
        let best = &self.best;
        Some(Box::new(Details {
            flowers: best.flowers,
            green: pairs(&best.green),
            red: pairs(&best.red),
            blooms: pairs(&best.blooms),
            optimal: best.optimal,
        }))
    }

    fn story(&self, name: &str) -> Story {
        story(self.garden, &self.best, name)
    }
}
