//! From a failed test to a counter-example and a mistake: which experiment is made when.

use std::time::Duration;

use web_time::Instant;

use crate::diagnose::{self, Named};
use crate::examiner::{Examiner, Trial};
use crate::input::Input;
use crate::judgement::{Failure, Judgement, Kind};
use crate::mistake::Mistake;
use crate::problem::Lookalike;
use crate::runner::Runner;
use crate::shrink::{Shrunk, shrink};
use crate::suite::Suite;
use crate::verdict::Verdict;

/// A large input shrinks slowly and stays too large to read, so it gets only this part of the time.
const PARTS_OF_THE_TIME: u32 = 3;

pub enum Stage {
    Shrinking,
    Diagnosing,
}

pub struct Investigation<'a, R> {
    pub examiner: &'a Examiner<'a, R>,
    pub suite: &'a Suite,
    pub lookalikes: &'a [&'static Lookalike],
    pub shrink_time: Duration,
    pub on_stage: &'a dyn Fn(Stage),
}

impl<R: Runner> Investigation<'_, R> {
    /// Puts the failure in the judgement, shrunk unless the program is only slow, with its mistakes.
    pub async fn explain(
        &self,
        mut failure: Failure,
        judgement: &mut Judgement,
    ) -> Result<(), R::Error> {
        (self.on_stage)(Stage::Diagnosing);
        let input = failure.input.clone().filter(|_| failure.kind == Kind::Whole);
        let is_large = failure.input.as_ref().is_some_and(|it| !self.examiner.problem.is_small(it));
        judgement.is_right_so_far = is_large && failure.trial.verdict.is_about_cost();
        if let Some(input) = &input
            && let Some(mistake) = diagnose::other_inputs(self.examiner, self.lookalikes).await?
        {
            self.shrink(input.clone(), |_| true, &mut failure).await?;
            (judgement.mistakes, judgement.failure) = (vec![mistake], Some(failure));
            return Ok(());
        }
        judgement.mistakes = match input {
            None if failure.kind == Kind::Unsteady => vec![&diagnose::mistakes::UNSTEADY],
            None => Vec::from_iter(diagnose::from_ending(&failure.trial)),
            Some(input) => match self.waste(&input, &failure.trial, judgement).await? {
                Some(mistake) => vec![mistake],
                None => self.error(input, &mut failure).await?,
            },
        };
        judgement.failure = Some(failure);
        Ok(())
    }

    /// Why a program whose answers are right ran out of time or room on `input`.
    async fn waste(
        &self,
        input: &Input,
        trial: &Trial,
        judgement: &mut Judgement,
    ) -> Result<Option<&'static Mistake>, R::Error> {
        let examiner = self.examiner;
        if trial.verdict == Verdict::TimeLimit
            && let Some(mistake) = diagnose::slow_method(examiner, input, true).await?
        {
            judgement.is_right_so_far = true;
            return Ok(Some(mistake));
        }
        if let Some(mistake) = diagnose::explosion(examiner, input, trial).await? {
            return Ok(Some(mistake));
        }
        if trial.verdict == Verdict::MemoryLimit {
            return diagnose::deep_recursion(examiner, input, trial).await;
        }
        if trial.verdict != Verdict::TimeLimit {
            return Ok(None);
        }
        let mut mistake = diagnose::slow_method(examiner, input, false).await?;
        if mistake.is_none() && !examiner.problem.is_small(input) {
            (mistake, judgement.time_needed) = diagnose::slowness(examiner, input).await?;
        }
        judgement.is_right_so_far |= mistake.is_some();
        Ok(mistake)
    }

    /// Shrinks the failure, which is on `input`, and names the mistakes that it then shows.
    async fn error(
        &self,
        input: Input,
        failure: &mut Failure,
    ) -> Result<Vec<&'static Mistake>, R::Error> {
        let examiner = self.examiner;
        if !self.is_wrong(&input, &failure.trial) {
            return Ok(Vec::new());
        }
        if let Some(mistake) = diagnose::unsteadiness(examiner, &input, failure).await? {
            return Ok(vec![mistake]);
        }
        if let Some((mistake, rung)) = diagnose::threshold(examiner, &input, &failure.trial).await?
        {
            self.shrink(rung, |_| true, failure).await?;
            return Ok(vec![mistake]);
        }
        let input = self.shrink(input, |_| true, failure).await?;
        if let Some(mistake) = diagnose::unsteadiness(examiner, &input, failure).await? {
            return Ok(vec![mistake]);
        }
        if let Some(mistake) = diagnose::from_ending(&failure.trial) {
            return Ok(vec![mistake]);
        }
        if let Some(mistake) = diagnose::deep_recursion(examiner, &input, &failure.trial).await? {
            return Ok(vec![mistake]);
        }
        if !examiner.problem.is_small(&input) {
            return Ok(Vec::new());
        }
        let Named { mistakes, better_example } =
            diagnose::from_probes(examiner, &input, &self.suite.probes).await?;
        if let Some((example, fault)) = better_example {
            let problem = examiner.problem;
            let shows =
                |it: &Input| problem.faulty_answer(it, &[fault]) != Some(problem.answer(it));
            self.shrink(example, shows, failure).await?;
        }
        Ok(mistakes)
    }

    /// On a large input, running out of time or memory is another matter than a wrong answer.
    fn is_wrong(&self, input: &Input, trial: &Trial) -> bool {
        !trial.passed() && (self.examiner.problem.is_small(input) || !trial.verdict.is_about_cost())
    }

    /// Makes `failure` what is left of `first`, of the inputs that are wanted, and gives that input.
    async fn shrink(
        &self,
        first: Input,
        is_wanted: impl Fn(&Input) -> bool,
        failure: &mut Failure,
    ) -> Result<Input, R::Error> {
        (self.on_stage)(Stage::Shrinking);
        let examiner = self.examiner;
        let (start, width) = (Instant::now(), examiner.runner.parallelism());
        let has_time = |input: &Input| {
            let parts = if examiner.problem.is_small(input) { 1 } else { PARTS_OF_THE_TIME };
            start.elapsed() < self.shrink_time / parts
        };
        let fails = async |input: &Input| {
            Ok(is_wanted(input) && self.is_wrong(input, &*examiner.probe(input).await?))
        };
        let mut shrunk = shrink(first.clone(), fails, width, has_time).await?;
        if examiner.test(&shrunk.input).await?.passed() {
            // What was taken for a hang was only slow, so each run must get its full time.
            let fails = async |input: &Input| {
                Ok(is_wanted(input) && self.is_wrong(input, &*examiner.test(input).await?))
            };
            shrunk = shrink(first, fails, width, has_time).await?;
        }
        let Shrunk { input, is_minimal } = shrunk;
        let trial = examiner.test(&input).await?;
        if !trial.passed() {
            let kind = if is_minimal { Kind::Minimal } else { Kind::PartlyShrunk };
            *failure = Failure::new(input.clone(), trial, kind);
        }
        (self.on_stage)(Stage::Diagnosing);
        Ok(failure.input.clone().unwrap_or(input))
    }
}
