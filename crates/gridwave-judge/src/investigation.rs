//! What the experiments of a diagnosis work on: the failure, which they may shrink, and the
//! program's outputs on tiny inputs, to which they may add for as long as there is time.

use std::rc::Rc;
use std::time::Duration;

use web_time::Instant;

use crate::answer::Answer;
use crate::concurrency::map_until;
use crate::examiner::Examiner;
use crate::input::Input;
use crate::judgement::{Failure, Judgement, Kind};
use crate::mistake::Mistake;
use crate::observation::Observation;
use crate::problem::Lookalike;
use crate::reading::Reading;
use crate::runner::Runner;
use crate::shrink::{Shrunk, shrink};
use crate::suite::Suite;
use crate::trial::Trial;
use crate::verdict::Verdict;

/// The whole report on a small input takes at most so many time limits, or else this long.
const LIMITS_A_REPORT: u32 = 3;
const LEAST_FOR_A_REPORT: Duration = Duration::from_secs(5);
/// Of that, this much is left for finding the faulty lines, and for the judge's own work.
const KEPT_BACK: Duration = Duration::from_secs(2);
/// Shrinking a small input gets this long, whatever is left.
const LEAST_FOR_SHRINKING: Duration = Duration::from_secs(1);
/// A large input shrinks slowly and stays too large to read, so it gets only this part of the time.
const PARTS_OF_THE_TIME: u32 = 3;
/// A program that has hung on so many inputs, and finished none, has nothing more to show.
const ENOUGH_HANGS: usize = 12;
/// How many random inputs there are to choose from.
const POOL: u64 = 600;

pub enum Stage {
    Shrinking,
    Diagnosing,
}

pub struct Setting<'a, R> {
    pub examiner: &'a Examiner<'a, R>,
    pub suite: &'a Suite,
    pub lookalikes: &'a [&'static Lookalike],
    pub shrink_time: Duration,
    pub on_stage: &'a dyn Fn(Stage),
}

pub struct Investigation<'a, R> {
    pub setting: Setting<'a, R>,
    pub failure: Failure,
    pub judgement: Judgement,
    /// Where in an output the answer is.
    pub reading: Reading,
    /// The first is of the counter-example.
    pub observations: Vec<Observation>,
    /// The mistakes that end no search for another: those of the output that the counter-example
    /// shows, and the rest.
    pub shown: Vec<&'static Mistake>,
    pub also: Vec<&'static Mistake>,
    /// A name that is true of the outputs, and stands if no cause is found.
    pub symptom: Option<&'static Mistake>,
    /// Whether the mistake was named only because a wrong solver's outputs are much the same.
    pub rests_on_a_likeness: bool,
    /// By the examiner's clock, which a busy machine does not hurry.
    deadline: Duration,
}

/// An experiment gives the mistake behind the failure, if it has found that.
pub type Found<R> = Result<Option<&'static Mistake>, <R as Runner>::Error>;

impl<'a, R: Runner> Investigation<'a, R> {
    pub fn new(setting: Setting<'a, R>, failure: Failure, judgement: Judgement) -> Self {
        let examiner = setting.examiner;
        let usual = examiner.limits.time.saturating_mul(LIMITS_A_REPORT).max(LEAST_FOR_A_REPORT);
        let whole = usual.max(setting.shrink_time / 2) - KEPT_BACK;
        let deadline = match &failure.input {
            // However long the tests took, some time is left.
            Some(input) if examiner.problem.is_small(input) => {
                whole.max(examiner.elapsed().saturating_add(whole / 3))
            }
            _ => Duration::MAX,
        };
        let (reading, observations, shown, also, symptom, rests_on_a_likeness) = Default::default();
        Self {
            setting,
            failure,
            judgement,
            reading,
            observations,
            shown,
            also,
            symptom,
            rests_on_a_likeness,
            deadline,
        }
    }

    pub fn examiner(&self) -> &'a Examiner<'a, R> {
        self.setting.examiner
    }

    /// The input that failed, with its trial, unless it is a user's that must stay as it is.
    pub fn failed(&self) -> Option<(Input, Rc<Trial>)> {
        let is_ours = self.failure.kind == Kind::Whole || self.failure.is_shrunk();
        Some((self.failure.input.clone().filter(|_| is_ours)?, Rc::clone(&self.failure.trial)))
    }

    /// The same, unless the input is large and the program only ran out of time or memory.
    pub fn wrong(&self) -> Option<(Input, Rc<Trial>)> {
        self.failed().filter(|(input, trial)| self.is_wrong(input, trial))
    }

    fn is_wrong(&self, input: &Input, trial: &Trial) -> bool {
        let is_small = self.examiner().problem.is_small(input);
        !trial.passed() && (is_small || !trial.verdict.is_about_cost())
    }

    pub fn has_time(&self) -> bool {
        self.examiner().elapsed() < self.deadline && self.examiner().only_hangs() < ENOUGH_HANGS
    }

    /// Makes the failure what is left of `first`, of the wanted inputs that fail as it does.
    pub async fn shrink(
        &mut self,
        first: Input,
        is_wanted: impl Fn(&Input) -> bool,
    ) -> Result<(), R::Error> {
        let Setting { examiner, suite, shrink_time, on_stage, .. } = self.setting;
        on_stage(Stage::Shrinking);
        let (start, width) = (Instant::now(), examiner.runner.parallelism());
        let verdict = examiner.probe(&first).await?.verdict;
        // A hang must be waited for once more, and the diagnosis needs its share.
        let kept =
            if verdict == Verdict::TimeLimit { examiner.limits.time } else { Duration::ZERO };
        let share = self.deadline.saturating_sub(examiner.elapsed()).saturating_sub(kept) / 2;
        let deadline = examiner.elapsed().saturating_add(share.max(LEAST_FOR_SHRINKING));
        let has_time = |input: &Input| {
            let parts = if examiner.problem.is_small(input) { 1 } else { PARTS_OF_THE_TIME };
            start.elapsed() < shrink_time / parts && examiner.elapsed() < deadline
        };
        let shows = |input: &Input, trial: &Trial| {
            self.is_wrong(input, trial) && trial.verdict.is_like(verdict)
        };
        let fails = async |it: &Input| Ok(is_wanted(it) && shows(it, &*examiner.probe(it).await?));
        let mut shrunk = shrink(first.clone(), fails, width, has_time).await?;
        if !shows(&shrunk.input, &*examiner.confirm(&shrunk.input, &suite.probes).await?) {
            // What was taken for a hang was only slow, so each run must get its full time.
            let fails =
                async |it: &Input| Ok(is_wanted(it) && shows(it, &*examiner.test(it).await?));
            shrunk = shrink(first, fails, width, has_time).await?;
        }
        let Shrunk { input, is_minimal } = shrunk;
        let trial = examiner.test(&input).await?;
        if !trial.passed() {
            let kind = if is_minimal { Kind::Minimal } else { Kind::PartlyShrunk };
            self.failure = Failure::new(input, trial, kind);
        }
        on_stage(Stage::Diagnosing);
        Ok(())
    }

    /// Adds those of `inputs` that are new, as far as they were run before or there is time.
    pub async fn observe(
        &mut self,
        inputs: impl IntoIterator<Item = Input>,
    ) -> Result<(), R::Error> {
        let mut new: Vec<Input> = Vec::new();
        for input in inputs {
            if !self.has_observed(&input) && !new.contains(&input) {
                new.push(input);
            }
        }
        let examiner = self.examiner();
        let probe = async |input: &Input| match self.has_time() || examiner.has_run(input) {
            true => examiner.probe(input).await.map(Some),
            false => Ok(None),
        };
        let trials = map_until(&new, examiner.runner.parallelism(), probe, |_| false).await?;
        for (input, trial) in new.into_iter().zip(trials).filter_map(|it| Some((it.0, it.1?))) {
            let expected = examiner.problem.answer(&input);
            let mut seen = Observation { input, expected, got: None, trial };
            seen.got = self.read(&self.reading, &seen);
            self.observations.push(seen);
        }
        Ok(())
    }

    /// The answer in an observation's output, if it is taken so.
    pub fn read(&self, reading: &Reading, seen: &Observation) -> Option<Answer> {
        let words = self.examiner().problem.spec().words;
        reading.of(seen.trial.output()?, words, seen.expected.tokens())
    }

    /// Takes every output so, from the first on.
    pub fn set_reading(&mut self, reading: Reading) {
        for at in 0..self.observations.len() {
            self.observations[at].got = self.read(&reading, &self.observations[at]);
        }
        self.reading = reading;
    }

    pub fn has_observed(&self, input: &Input) -> bool {
        self.observations.iter().any(|it| it.input == *input)
    }

    pub fn failures(&self) -> usize {
        self.observations.iter().filter(|it| it.failed()).count()
    }

    /// Random inputs, a little larger than the probes, and the same on every run.
    pub fn pool(&self) -> impl Iterator<Item = Input> + use<'a, R> {
        let problem = self.examiner().problem;
        (0..POOL).map(move |at| problem.random(10_000 + at, 4 + at as u32 % 4))
    }
}
