//! Putting inputs to the program. Starting it is the main cost, so no input is run twice, small
//! ones run side by side, and a hang is waited for in full only where a verdict rests on it.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;
use std::time::Duration;

use gridwave_trace::Budget;

use crate::concurrency::map_until;
use crate::input::Input;
use crate::problem::{Case, Problem};
use crate::runner::{Limits, Outcome, Runner, Untraced};
use crate::trial::Trial;
use crate::verdict::Verdict;

/// How many times the time limit an experiment may take.
const PATIENCE: u32 = 5;
/// How long a small input is waited for, while nothing is known of the program.
const FIRST_WAIT: Duration = Duration::from_millis(500);
/// How often a run that is past its limit by little is tried again.
const RETRIES: usize = 2;

pub struct Examiner<'a, R> {
    pub problem: &'a dyn Problem,
    pub runner: &'a R,
    pub limits: Limits,
    hasher: RandomState,
    record: RefCell<Record>,
    running: Cell<u32>,
    elapsed: Cell<Duration>,
}

#[derive(Default)]
struct Record {
    /// By the input's hash.
    trials: HashMap<u64, Rc<Trial>>,
    /// Of the runs on small inputs: the slowest that came to an end, and how many did not.
    slowest: Option<Duration>,
    hangs: usize,
}

impl<'a, R: Runner> Examiner<'a, R> {
    pub fn new(problem: &'a dyn Problem, runner: &'a R, limits: Limits) -> Self {
        let (hasher, record, running, elapsed) = Default::default();
        Self { problem, runner, limits, hasher, record, running, elapsed }
    }

    /// One run, of which no record is kept.
    async fn run(&self, input: &[u8], expected: &str, limits: Limits) -> Result<Trial, R::Error> {
        self.running.update(|it| it + 1);
        let outcome = self.runner.run(input, limits).await?;
        let verdict = Verdict::of(&outcome, expected);
        let time = if verdict == Verdict::TimeLimit { limits.time } else { outcome.time };
        self.count(time);
        let given_up = (verdict == Verdict::TimeLimit && time < self.limits.time).then_some(time);
        Ok(Trial { verdict, expected: expected.to_owned(), outcome, given_up })
    }

    /// A run with probes.
    pub async fn trace(
        &self,
        input: &Input,
        limits: Limits,
        budget: Budget,
    ) -> Result<Result<Outcome, Untraced>, R::Error> {
        self.running.update(|it| it + 1);
        let traced = self.runner.trace(input.to_string().as_bytes(), limits, budget).await?;
        self.count(traced.as_ref().map_or(Duration::ZERO, |it| it.time));
        Ok(traced)
    }

    /// A run has ended, which shared its `time` with the others that are running.
    fn count(&self, time: Duration) {
        self.elapsed.update(|it| it.saturating_add(time / self.running.get()));
        self.running.update(|it| it - 1);
    }

    pub async fn run_under(&self, input: &Input, limits: Limits) -> Result<Trial, R::Error> {
        let expected = self.problem.answer(input).to_string();
        self.run(input.to_string().as_bytes(), &expected, limits).await
    }

    /// A run for a verdict. It may go on past the limit for a while, and if it ends then, it is
    /// tried again: a busy machine makes a program slower, and never faster.
    pub async fn judge(
        &self,
        input: &[u8],
        expected: &str,
        is_small: bool,
    ) -> Result<Trial, R::Error> {
        let limit = self.limits.time;
        let time = limit.saturating_add(limit / if is_small { 10 } else { 2 });
        let mut trial = self.run(input, expected, Limits { time, ..self.limits }).await?;
        if trial.verdict != Verdict::TimeLimit && trial.outcome.time > limit {
            for _ in 0..RETRIES {
                trial = self.run(input, expected, self.limits).await?;
                if trial.verdict != Verdict::TimeLimit {
                    break;
                }
            }
        }
        Ok(trial)
    }

    /// The trial that counts: under the full limits.
    pub async fn test(&self, input: &Input) -> Result<Rc<Trial>, R::Error> {
        self.recall_or_run(self.problem, input, &input.to_string(), false).await
    }

    /// The same. If that means waiting for a hang, the other cores probe some of `meanwhile`.
    pub async fn confirm(&self, input: &Input, meanwhile: &[Case]) -> Result<Rc<Trial>, R::Error> {
        if self.recall(&input.to_string()).is_some_and(|it| it.given_up.is_some()) {
            let others = meanwhile.iter().map(|it| Some(&it.1));
            let run = async |other: &Option<&Input>| match other {
                None => self.test(input).await.map(|_| true),
                Some(other) => self.probe(other).await.map(|_| false),
            };
            let runs = Vec::from_iter([None].into_iter().chain(others));
            map_until(&runs, self.runner.parallelism(), run, |&is_done| is_done).await?;
        }
        self.test(input).await
    }

    /// A trial that may give up on a hang early.
    pub async fn probe(&self, input: &Input) -> Result<Rc<Trial>, R::Error> {
        self.probe_as(self.problem, input, &input.to_string()).await
    }

    /// The same for an input of any `problem`, which is written as `text`.
    pub async fn probe_as(
        &self,
        problem: &dyn Problem,
        input: &Input,
        text: &str,
    ) -> Result<Rc<Trial>, R::Error> {
        self.recall_or_run(problem, input, text, true).await
    }

    pub fn has_run(&self, input: &Input) -> bool {
        self.recall(&input.to_string()).is_some()
    }

    fn recall(&self, text: &str) -> Option<Rc<Trial>> {
        self.record.borrow().trials.get(&self.key(self.problem, text)).cloned()
    }

    fn key(&self, problem: &dyn Problem, text: &str) -> u64 {
        self.hasher.hash_one((problem.spec().number, text))
    }

    async fn recall_or_run(
        &self,
        problem: &dyn Problem,
        input: &Input,
        text: &str,
        may_give_up: bool,
    ) -> Result<Rc<Trial>, R::Error> {
        let key = self.key(problem, text);
        let known = self.record.borrow().trials.get(&key).cloned();
        // Another run may since have shown that the program is only slow to start.
        let slowest = self.record.borrow().slowest.unwrap_or_default();
        let stands = |waited: Duration| may_give_up && waited > slowest + slowest / 2;
        if let Some(trial) = known.filter(|trial| trial.given_up.is_none_or(stands)) {
            return Ok(trial);
        }
        let (is_small, expected) = (problem.is_small(input), problem.answer(input).to_string());
        let (time, bytes) = (self.wait_for_a_hang(), text.as_bytes());
        let trial = Rc::new(match may_give_up && is_small && time < self.limits.time {
            true => self.run(bytes, &expected, Limits { time, ..self.limits }).await?,
            false => self.judge(bytes, &expected, is_small).await?,
        });

        let mut record = self.record.borrow_mut();
        if is_small && trial.verdict.is_like(Verdict::TimeLimit) {
            record.hangs += 1;
        } else if is_small {
            record.slowest = record.slowest.max(Some(trial.outcome.time));
        }
        // A test's trial may have come meanwhile, and is worth more.
        let kept = record.trials.entry(key).or_insert_with(|| Rc::clone(&trial));
        if kept.given_up.is_some() {
            *kept = trial;
        }
        Ok(Rc::clone(kept))
    }

    /// The limits of an experiment, which lets a slow program finish.
    pub fn patient_limits(&self) -> Limits {
        Limits { time: self.limits.time.saturating_mul(PATIENCE), ..self.limits }
    }

    pub fn forget_trials(&self) {
        self.record.borrow_mut().trials.clear();
    }

    /// How long the runs would have taken with nothing else on the machine.
    pub fn elapsed(&self) -> Duration {
        self.elapsed.get()
    }

    /// How many small inputs it has hung on, if it has come to an end on none.
    pub fn only_hangs(&self) -> usize {
        let record = self.record.borrow();
        if record.slowest.is_none() { record.hangs } else { 0 }
    }

    fn wait_for_a_hang(&self) -> Duration {
        match *self.record.borrow() {
            Record { slowest: None, .. } => FIRST_WAIT,
            Record { slowest: Some(slowest), hangs: 0, .. } => FIRST_WAIT.max(slowest * 3),
            Record { slowest: Some(slowest), .. } => slowest * 5 / 2 + Duration::from_millis(30),
        }
    }
}
