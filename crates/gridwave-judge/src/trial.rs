//! One judged run.

use std::time::Duration;

use crate::runner::{Ending, Outcome};
use crate::verdict::Verdict;

#[derive(Debug)]
pub struct Trial {
    pub verdict: Verdict,
    pub expected: String,
    pub outcome: Outcome,
    /// When it was stopped as a hang, if that was before the time limit.
    pub given_up: Option<Duration>,
}

impl Trial {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// What it printed, if it ended well.
    pub fn output(&self) -> Option<&str> {
        (self.outcome.ending == Ending::Exit(0)).then_some(&self.outcome.stdout)
    }
}
