//! One judgement: test until the first failure, shrink it, and name the mistake.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use web_time::Instant;

use crate::concurrency::map_until;
use crate::diagnose::diagnose;
use crate::examiner::Examiner;
use crate::inspect::inspect;
use crate::investigation::{Investigation, Setting, Stage};
use crate::judgement::{Failure, Judgement, Kind, Test};
use crate::problem::{Case, Lookalike, Problem};
use crate::runner::{Limits, Runner};
use crate::suite::Suite;
use crate::user_case::UserCase;

pub struct Options {
    pub limits: Limits,
    pub user_cases: Vec<UserCase>,
    /// How long to try random inputs after the suite, and the seed to draw them from.
    pub stress: Option<(Duration, u64)>,
    pub shrink_time: Duration,
    /// The problems that the program may have been written for instead.
    pub lookalikes: Vec<&'static Lookalike>,
}

impl Options {
    pub const USUAL_SHRINK_TIME: Duration = Duration::from_secs(10);

    /// The suite alone, with time enough to shrink whatever fails.
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            user_cases: Vec::new(),
            stress: None,
            shrink_time: Duration::MAX,
            lookalikes: Vec::new(),
        }
    }
}

/// What the judge is busy with.
#[derive(Clone, Copy)]
pub enum Progress<'a> {
    /// It has started the test `name`, and `done` of `total` tests are behind it.
    Testing {
        name: &'a str,
        done: usize,
        total: usize,
    },
    /// `share` of the time for random inputs has gone, from 0 to 1.
    Stressing {
        share: f64,
        passes: usize,
    },
    /// The testing is over, so the verdict and the tests are final. The rest is still to be found.
    Decided(&'a Judgement),
    Shrinking,
    Diagnosing,
}

/// Judges the program that `runner` runs. `suite` is the problem's; it is made apart so that this
/// can happen while the program compiles.
pub async fn judge<R: Runner>(
    problem: &dyn Problem,
    suite: &Suite,
    runner: &R,
    options: &Options,
    progress: &dyn Fn(Progress<'_>),
) -> Result<Judgement, R::Error> {
    let examiner = Examiner::new(problem, runner, options.limits);
    let mut session =
        Session { suite, options, progress, examiner, judgement: Judgement::new(options.limits) };
    let failure = session.find_failure().await?;
    progress(Progress::Decided(&session.judgement));
    let Session { examiner, mut judgement, .. } = session;
    let Some(failure) = failure else {
        (judgement.findings, judgement.caveats) = inspect(&examiner, suite, None).await?;
        return Ok(judgement);
    };
    let on_stage = &|stage| {
        progress(match stage {
            Stage::Shrinking => Progress::Shrinking,
            Stage::Diagnosing => Progress::Diagnosing,
        })
    };
    let setting = Setting {
        examiner: &examiner,
        suite,
        lookalikes: &options.lookalikes,
        shrink_time: options.shrink_time,
        on_stage,
    };
    diagnose(Investigation::new(setting, failure, judgement)).await
}

struct Session<'a, R> {
    suite: &'a Suite,
    options: &'a Options,
    progress: &'a dyn Fn(Progress<'_>),
    examiner: Examiner<'a, R>,
    judgement: Judgement,
}

impl<R: Runner> Session<'_, R> {
    async fn find_failure(&mut self) -> Result<Option<Failure>, R::Error> {
        let Self { suite, options, progress, .. } = *self;
        let (small, large): (Vec<_>, Vec<_>) =
            suite.cases().partition(|(_, input)| self.examiner.problem.is_small(input));
        let (total, started) = (small.len() + options.user_cases.len() + large.len(), Cell::new(0));
        let announce = |name: &str| {
            // A test that was started beside a slow one is started again.
            let done = started.replace(started.get() + 1).min(total - 1);
            progress(Progress::Testing { name, done, total });
        };
        let side_by_side = self.examiner.runner.parallelism();
        if let Some(failure) = self.run_cases(&small, side_by_side, &announce).await? {
            return Ok(Some(failure));
        }
        if let Some(failure) = self.run_user_cases(&announce).await? {
            return Ok(Some(failure));
        }
        // These are timed in earnest, so each has the machine to itself.
        if let Some(failure) = self.run_cases(&large, 1, &announce).await? {
            return Ok(Some(failure));
        }
        match options.stress {
            Some((time, seed)) => self.stress(time, seed).await,
            None => Ok(None),
        }
    }

    async fn run_cases(
        &mut self,
        cases: &[&Case],
        side_by_side: usize,
        announce: &dyn Fn(&str),
    ) -> Result<Option<Failure>, R::Error> {
        let (examiner, tests) = (&self.examiner, &mut self.judgement.tests);
        let mut done = 0;
        while done < cases.len() {
            let run = async |(name, input): &&Case| {
                announce(name);
                examiner.probe(input).await
            };
            let ran = map_until(&cases[done..], side_by_side, run, |it| !it.passed()).await?.len();
            for (name, input) in cases[done..][..ran].iter().copied() {
                let trial = examiner.confirm(input, &self.suite.probes).await?;
                let is_small = examiner.problem.is_small(input);
                tests.push(Test { name: name.clone(), is_small, trial: Rc::clone(&trial) });
                if !trial.passed() {
                    return Ok(Some(Failure::new(input.clone(), trial, Kind::Whole)));
                }
            }
            done += ran;
        }
        Ok(None)
    }

    async fn run_user_cases(
        &mut self,
        announce: &dyn Fn(&str),
    ) -> Result<Option<Failure>, R::Error> {
        for UserCase { name, bytes, expected, input } in &self.options.user_cases {
            announce(name);
            let trial = Rc::new(self.examiner.judge(bytes, expected, false).await?);
            let test = Test { name: name.clone(), is_small: false, trial: Rc::clone(&trial) };
            self.judgement.tests.push(test);
            if trial.passed() {
                continue;
            }
            let kind = match input {
                None => Kind::AsGiven,
                Some(input) if !self.examiner.test(input).await?.passed() => Kind::Whole,
                Some(input) if input.to_string().as_bytes() == bytes => Kind::Unsteady,
                Some(_) => Kind::Untidy,
            };
            return Ok(Some(Failure { bytes: bytes.clone(), input: input.clone(), trial, kind }));
        }
        Ok(None)
    }

    async fn stress(&mut self, time: Duration, seed: u64) -> Result<Option<Failure>, R::Error> {
        let (problem, side_by_side) = (self.examiner.problem, self.examiner.runner.parallelism());
        let (start, mut rng) = (Instant::now(), fastrand::Rng::with_seed(seed));
        let case = |seed: u32| {
            (format!("stress-{seed}"), problem.random(seed.into(), 3 + seed % 8 * (seed % 5)))
        };
        // However short the time, some inputs are tried.
        while self.judgement.stress_passes == 0 || start.elapsed() < time {
            let cases: Vec<Case> = (0..4 * side_by_side).map(|_| case(rng.u32(..))).collect();
            let before = self.judgement.tests.len();
            let failure = self.run_cases(&Vec::from_iter(&cases), side_by_side, &|_| ()).await?;
            // There may be millions, so only one that failed is listed.
            let passed = before..self.judgement.tests.len() - usize::from(failure.is_some());
            self.judgement.stress_passes += self.judgement.tests.drain(passed).len();
            if failure.is_some() {
                return Ok(failure);
            }
            self.examiner.forget_trials();
            let share = start.elapsed().div_duration_f64(time).min(1.0);
            (self.progress)(Progress::Stressing { share, passes: self.judgement.stress_passes });
        }
        Ok(None)
    }
}
