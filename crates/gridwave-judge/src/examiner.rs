//! Putting inputs to the program. Starting it is the main cost, so no input is run twice, small
//! ones run side by side, and a program that is known to hang is not waited for in full.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;
use std::time::Duration;

use crate::input::Input;
use crate::problem::Problem;
use crate::runner::{Limits, Outcome, Runner};
use crate::verdict::Verdict;

/// How many times the time limit an experiment may take.
const PATIENCE: u32 = 5;

/// One judged run.
#[derive(Debug)]
pub struct Trial {
    pub verdict: Verdict,
    pub expected: String,
    pub outcome: Outcome,
    /// Whether it was stopped as a hang before the time limit.
    pub given_up: bool,
}

impl Trial {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }
}

pub struct Examiner<'a, R> {
    pub problem: &'a dyn Problem,
    pub runner: &'a R,
    pub limits: Limits,
    hasher: RandomState,
    record: RefCell<Record>,
}

#[derive(Default)]
struct Record {
    /// By the input's hash.
    trials: HashMap<u64, Rc<Trial>>,
    /// Of the runs on small inputs that came to an end.
    slowest: Option<Duration>,
    hangs: bool,
}

impl<'a, R: Runner> Examiner<'a, R> {
    pub fn new(problem: &'a dyn Problem, runner: &'a R, limits: Limits) -> Self {
        Self { problem, runner, limits, hasher: RandomState::new(), record: RefCell::default() }
    }

    /// One run, of which no record is kept.
    pub async fn run(
        &self,
        input: &[u8],
        expected: String,
        limits: Limits,
    ) -> Result<Trial, R::Error> {
        let outcome = self.runner.run(input, limits).await?;
        let verdict = Verdict::of(&outcome, &expected);
        let given_up = verdict == Verdict::TimeLimit && limits.time < self.limits.time;
        Ok(Trial { verdict, expected, outcome, given_up })
    }

    pub async fn run_under(&self, input: &Input, limits: Limits) -> Result<Trial, R::Error> {
        self.run(input.to_string().as_bytes(), self.problem.answer(input).to_string(), limits).await
    }

    /// The trial that counts: under the full limits.
    pub async fn test(&self, input: &Input) -> Result<Rc<Trial>, R::Error> {
        self.recall_or_run(input, &input.to_string(), false).await
    }

    /// A trial that may give up on a hang early.
    pub async fn probe(&self, input: &Input) -> Result<Rc<Trial>, R::Error> {
        self.probe_text(input, &input.to_string()).await
    }

    /// The same, with `input` written as `text`.
    pub async fn probe_text(&self, input: &Input, text: &str) -> Result<Rc<Trial>, R::Error> {
        self.recall_or_run(input, text, true).await
    }

    async fn recall_or_run(
        &self,
        input: &Input,
        text: &str,
        may_give_up: bool,
    ) -> Result<Rc<Trial>, R::Error> {
        let key = self.hasher.hash_one(text);
        let known = self.record.borrow().trials.get(&key).cloned();
        if let Some(trial) = known.filter(|trial| may_give_up || !trial.given_up) {
            return Ok(trial);
        }
        let is_small = self.problem.is_small(input);
        let time = if may_give_up && is_small { self.patience() } else { self.limits.time };
        let expected = self.problem.answer(input).to_string();
        let trial =
            Rc::new(self.run(text.as_bytes(), expected, Limits { time, ..self.limits }).await?);

        let mut record = self.record.borrow_mut();
        if is_small && trial.verdict.is_about_cost() {
            record.hangs = true;
        } else if is_small && trial.verdict != Verdict::OutputLimit {
            record.slowest = record.slowest.max(Some(trial.outcome.time));
        }
        record.trials.insert(key, Rc::clone(&trial));
        Ok(trial)
    }

    /// The limits of an experiment, which lets a slow program finish.
    pub fn patient_limits(&self) -> Limits {
        Limits { time: self.limits.time.saturating_mul(PATIENCE), ..self.limits }
    }

    pub fn forget_trials(&self) {
        self.record.borrow_mut().trials.clear();
    }

    fn patience(&self) -> Duration {
        match *self.record.borrow() {
            Record { hangs: false, .. } => self.limits.time,
            Record { slowest: None, .. } => self.limits.time / 4,
            Record { slowest: Some(slowest), .. } => {
                self.limits.time.min(slowest * 5 / 2 + Duration::from_millis(30))
            }
        }
    }
}
