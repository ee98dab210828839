//! Putting inputs to the program. Starting it is the main cost, so no input is run twice, small
//! ones run side by side, and a program that is known to hang is not waited for in full.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use anyhow::Result;

use super::build::Program;
use super::problem::Problem;
use super::run::{Limits, Outcome, Runner};
use super::verdict::Verdict;

/// More would only multiply the memory that a runaway takes.
const MOST_WORKERS: usize = 4;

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

pub struct Examiner<'a> {
    runner: &'a Runner,
    program: &'a Program,
    pub limits: Limits,
    hasher: RandomState,
    record: Mutex<Record>,
}

#[derive(Default)]
struct Record {
    /// By the input's hash.
    trials: HashMap<u64, Arc<Trial>>,
    /// Of the runs on small inputs that came to an end.
    slowest: Option<Duration>,
    hangs: bool,
}

impl<'a> Examiner<'a> {
    pub fn new(runner: &'a Runner, program: &'a Program, limits: Limits) -> Self {
        Self { runner, program, limits, hasher: RandomState::new(), record: Mutex::default() }
    }

    /// One run, of which no record is kept.
    pub fn run(&self, input: &[u8], expected: String, limits: Limits) -> Result<Trial> {
        let outcome = self.runner.run(&self.program.launch(limits), input, limits)?;
        let verdict = Verdict::of(&outcome, &expected);
        let given_up = verdict == Verdict::TimeLimit && limits.time < self.limits.time;
        Ok(Trial { verdict, expected, outcome, given_up })
    }

    pub fn run_under(&self, input: &impl Problem, limits: Limits) -> Result<Trial> {
        self.run(input.to_string().as_bytes(), input.answer().to_string(), limits)
    }

    /// The trial that counts: under the full limits.
    pub fn test(&self, input: &impl Problem) -> Result<Arc<Trial>> {
        self.recall_or_run(input, false)
    }

    /// A trial that may give up on a hang early.
    pub fn probe(&self, input: &impl Problem) -> Result<Arc<Trial>> {
        self.recall_or_run(input, true)
    }

    fn recall_or_run(&self, input: &impl Problem, may_give_up: bool) -> Result<Arc<Trial>> {
        let text = input.to_string();
        let key = self.hasher.hash_one(&text);
        if let Some(trial) = self.record().trials.get(&key).filter(|it| may_give_up || !it.given_up)
        {
            return Ok(Arc::clone(trial));
        }
        let is_small = input.is_small();
        let time = if may_give_up && is_small { self.patience() } else { self.limits.time };
        let limits = Limits { time, ..self.limits };
        let trial = Arc::new(self.run(text.as_bytes(), input.answer().to_string(), limits)?);

        let mut record = self.record();
        if is_small && trial.verdict.is_about_cost() {
            record.hangs = true;
        } else if is_small && trial.verdict != Verdict::OutputLimit {
            record.slowest = record.slowest.max(Some(trial.outcome.time));
        }
        record.trials.insert(key, Arc::clone(&trial));
        Ok(trial)
    }

    pub fn forget_trials(&self) {
        self.record().trials.clear();
    }

    fn patience(&self) -> Duration {
        match *self.record() {
            Record { hangs: false, .. } => self.limits.time,
            Record { slowest: None, .. } => self.limits.time / 4,
            Record { slowest: Some(slowest), .. } => {
                self.limits.time.min(slowest * 5 / 2 + Duration::from_millis(30))
            }
        }
    }

    fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock().expect("no holder panics")
    }
}

/// How many small inputs to run side by side.
pub fn workers() -> usize {
    std::thread::available_parallelism().map_or(1, |cores| cores.get().min(MOST_WORKERS))
}

/// Maps `items` on `workers` threads, up to and including the first result that `is_last`. The
/// results are those that one thread would give.
pub fn map_until<T: Sync, R: Send>(
    items: &[T],
    workers: usize,
    map: impl Fn(&T) -> Result<R> + Sync,
    is_last: impl Fn(&R) -> bool + Sync,
) -> Result<Vec<R>> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(items.len()));
    let work = || {
        let mut done = Vec::new();
        loop {
            let at = next.fetch_add(1, Ordering::Relaxed);
            if at >= end.load(Ordering::Relaxed) {
                return done;
            }
            let result = map(&items[at]);
            if result.as_ref().map_or(true, &is_last) {
                end.fetch_min(at + 1, Ordering::Relaxed);
            }
            done.push((at, result));
        }
    };
    let mut done: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
        threads.into_iter().flat_map(|it| it.join().expect("no worker panics")).collect()
    });
    done.sort_by_key(|&(at, _)| at);
    done.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
}
