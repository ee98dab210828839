//! One judgement: build, test until the first failure, shrink it, and name the mistake.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;

use super::build::Submission;
use super::diagnose::{self, DEEP_RECURSION, Mistake};
use super::examiner::{self, Examiner, Trial, map_until};
use super::judgement::{Failure, Judgement, Kind, Test};
use super::problem::{Case, Problem};
use super::run::{Limits, Runner};
use super::shrink::{Shrunk, shrink};
use super::suite::Suite;
use super::user_cases::UserCase;
use super::verdict::Verdict;
use crate::progress;

pub struct Plan<P> {
    pub submission: Submission,
    pub limits: Limits,
    pub user_cases: Vec<UserCase<P>>,
    pub stress: Option<Duration>,
    pub shrink_time: Duration,
}

pub fn judge<P: Problem>(plan: &Plan<P>) -> Result<Judgement<P>> {
    Runner::with(|runner| {
        let (program, suite) = std::thread::scope(|scope| {
            let suite = scope.spawn(Suite::<P>::new);
            let _spinner = progress::spinner().with_message("building");
            (plan.submission.build(runner), suite.join().expect("the suite is valid"))
        });
        let program = program?;
        let mut session = Session {
            plan,
            examiner: Examiner::new(runner, &program, plan.limits),
            judgement: Judgement {
                language: program.language.clone(),
                limits: plan.limits,
                compile_errors: program.compile_errors.clone(),
                tests: Vec::new(),
                stress_passes: 0,
                failure: None,
                mistakes: Vec::new(),
            },
        };
        if program.compile_errors.is_none()
            && let Some(mut failure) = session.find_failure(&suite)?
        {
            session.judgement.mistakes = session.investigate(&mut failure, &suite)?;
            session.judgement.failure = Some(failure);
        }
        Ok(session.judgement)
    })
}

struct Session<'a, P> {
    plan: &'a Plan<P>,
    examiner: Examiner<'a>,
    judgement: Judgement<P>,
}

impl<P: Problem> Session<'_, P> {
    fn find_failure(&mut self, suite: &Suite<P>) -> Result<Option<Failure<P>>> {
        let (small, large): (Vec<_>, Vec<_>) = suite.cases().partition(|(_, it)| it.is_small());
        let bar = progress::bar((small.len() + self.plan.user_cases.len() + large.len()) as u64);
        if let Some(failure) = self.run_cases(&small, examiner::workers(), &bar)? {
            return Ok(Some(failure));
        }
        if let Some(failure) = self.run_user_cases(&bar)? {
            return Ok(Some(failure));
        }
        // These are timed in earnest, so each has the machine to itself.
        if let Some(failure) = self.run_cases(&large, 1, &bar)? {
            return Ok(Some(failure));
        }
        drop(bar);
        self.plan.stress.map_or(Ok(None), |time| self.stress(time))
    }

    fn run_cases(
        &mut self,
        cases: &[&Case<P>],
        workers: usize,
        bar: &ProgressBar,
    ) -> Result<Option<Failure<P>>> {
        let run = |(name, input): &&Case<P>| {
            bar.set_message(name.clone());
            let trial = self.examiner.test(input)?;
            bar.inc(1);
            Ok(Test { name: name.clone(), is_small: input.is_small(), trial })
        };
        let tests = map_until(cases, workers, run, |test| !test.trial.passed())?;
        let failure = tests.last().filter(|test| !test.trial.passed()).map(|test| {
            Failure::new(cases[tests.len() - 1].1.clone(), Arc::clone(&test.trial), Kind::Whole)
        });
        self.judgement.tests.extend(tests);
        Ok(failure)
    }

    fn run_user_cases(&mut self, bar: &ProgressBar) -> Result<Option<Failure<P>>> {
        for UserCase { name, bytes, expected, input, .. } in &self.plan.user_cases {
            bar.set_message(name.clone());
            let trial = Arc::new(self.examiner.run(bytes, expected.clone(), self.plan.limits)?);
            bar.inc(1);
            let test = Test { name: name.clone(), is_small: false, trial: Arc::clone(&trial) };
            self.judgement.tests.push(test);
            if trial.passed() {
                continue;
            }
            let kind = match input {
                None => Kind::AsGiven,
                Some(input) if !self.examiner.test(input)?.passed() => Kind::Whole,
                Some(input) if input.to_string().as_bytes() == bytes => Kind::Unsteady,
                Some(_) => Kind::Untidy,
            };
            return Ok(Some(Failure { text: bytes.clone(), input: input.clone(), trial, kind }));
        }
        Ok(None)
    }

    fn stress(&mut self, time: Duration) -> Result<Option<Failure<P>>> {
        let (start, workers, bar) = (Instant::now(), examiner::workers(), progress::bar(1000));
        while start.elapsed() < time {
            let case = |seed: u32| {
                (format!("stress-{seed}"), P::random(seed.into(), 3 + seed % 8 * (seed % 5)))
            };
            let cases: Vec<Case<P>> = (0..4 * workers).map(|_| case(fastrand::u32(..))).collect();
            let before = self.judgement.tests.len();
            let failure =
                self.run_cases(&Vec::from_iter(&cases), workers, &ProgressBar::hidden())?;
            // There may be millions, so only one that failed is listed.
            let passed = before..self.judgement.tests.len() - usize::from(failure.is_some());
            self.judgement.stress_passes += self.judgement.tests.drain(passed).len();
            if failure.is_some() {
                return Ok(failure);
            }
            self.examiner.forget_trials();
            bar.set_position((1000.0 * start.elapsed().div_duration_f64(time)) as u64);
            bar.set_message(format!("{} random inputs passed", self.judgement.stress_passes));
        }
        Ok(None)
    }

    /// Shrinks the failure, unless the program is only slow, and names the mistakes behind it.
    fn investigate(
        &self,
        failure: &mut Failure<P>,
        suite: &Suite<P>,
    ) -> Result<Vec<&'static Mistake>> {
        let spinner = progress::spinner().with_message("looking for the mistake");
        if let Failure { input: Some(input), kind: Kind::Whole, trial, .. } = &*failure
            && trial.verdict == Verdict::TimeLimit
            && (!input.is_small() || input.provokes_slow())
            && diagnose::suffers_from_contrast::<P>(&self.examiner)?
        {
            return Ok(vec![P::SLOW]);
        }
        spinner.set_message("shrinking the input that failed");
        self.shrink(failure)?;
        spinner.set_message("looking for the mistake");
        self.diagnose(failure, suite)
    }

    fn shrink(&self, failure: &mut Failure<P>) -> Result<()> {
        // On a large input, running out of time or memory is another matter than a wrong answer.
        let counts = |input: &P, trial: &Trial| {
            !trial.passed() && (input.is_small() || !trial.verdict.is_about_cost())
        };
        let Failure { input: Some(first), kind: Kind::Whole, trial, .. } = &*failure else {
            return Ok(());
        };
        if !counts(first, trial) {
            return Ok(());
        }
        let (examiner, deadline) =
            (&self.examiner, Instant::now().checked_add(self.plan.shrink_time));
        let fails = |input: &P| Ok(counts(input, &*examiner.probe(input)?));
        let mut shrunk = shrink(first.clone(), fails, deadline)?;
        if examiner.test(&shrunk.input)?.passed() {
            // What was taken for a hang was only slow, so each run must get its full time.
            let fails = |input: &P| Ok(counts(input, &*examiner.test(input)?));
            shrunk = shrink(first.clone(), fails, deadline)?;
        }
        let Shrunk { input, is_minimal } = shrunk;
        let kind = if is_minimal { Kind::Minimal } else { Kind::PartlyShrunk };
        *failure = Failure::new(input.clone(), examiner.test(&input)?, kind);
        Ok(())
    }

    fn diagnose(&self, failure: &Failure<P>, suite: &Suite<P>) -> Result<Vec<&'static Mistake>> {
        let Failure { input: Some(input), trial, kind, .. } = failure else {
            return Ok(Vec::new());
        };
        Ok(match kind {
            Kind::AsGiven | Kind::Untidy | Kind::Unsteady => Vec::new(),
            _ if diagnose::overflows_stack(&self.examiner, input, trial)? => vec![&DEEP_RECURSION],
            _ if input.is_small() => diagnose::from_probes(&self.examiner, input, &suite.probes)?,
            _ => Vec::new(),
        })
    }
}
