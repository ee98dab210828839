//! The page's workers, as the judge's `Runner`.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeSet;
use std::time::Duration;

use gridwave::text::ReadOptions;
use gridwave_judge::{Budget, Judgement, Runner, Source, Suite, Symptom, Untraced, Verdict};
use gridwave_judge::{Ending, Finding, Input, Limits, Outcome, Problem};
use gridwave_languages::{Language, Sources, faults, warnings};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::doubt;
use crate::program::{Doubt, Program, Purpose, Run};

/// The languages that a browser can run. On an input that is not small, each gets this many times
/// the command's time, and its own time is divided by as much.
pub const SLOWNESS: [(&str, u32); 5] =
    [("python", 3), ("javascript", 3), ("java", 5), ("c", 4), ("cpp", 6)];

/// No longer input is small.
const LONGEST_SMALL: usize = 16 << 10;
/// A hang's line is that of this moment.
const MOMENT: Duration = Duration::from_millis(200);

pub struct InBrowser<'a> {
    pub program: &'a Program,
    pub problem: &'a dyn Problem,
    pub language: Language,
    pub slowness: u32,
    pub sources: Sources,
    /// What the compiler said.
    pub messages: &'a str,
    pub source: Source,
    /// The source as the compiler got it.
    pub copy: &'a str,
    pub has_probes: OnceCell<bool>,
    /// The command's.
    pub limits: Limits,
    /// Of the judged runs so far.
    pub doubts: RefCell<BTreeSet<Doubt>>,
}

impl InBrowser<'_> {
    async fn ask(&self, input: &[u8], limits: Limits, purpose: Purpose) -> Result<Run, JsValue> {
        let factor = if self.is_small(input) { 1 } else { self.slowness };
        self.program.ask(input, limits, factor, purpose).await
    }

    /// A run under the full limits, and why the command's might end otherwise.
    async fn judged(&self, input: &[u8], limits: Limits) -> Result<Run, JsValue> {
        let is_near = |run: &Run| doubt::is_near(run, self.language, self.slowness, self.limits);
        let mut run = self.ask(input, limits, Purpose::Verdict).await?;
        let is_unsettled = match run.ending {
            // A hoarder is on its way to the other limit, which the command may reach first.
            Ending::OutOfTime => run.memory > limits.memory / 8 && self.is_small(input),
            // A busy machine makes any run slow.
            _ => is_near(&run),
        };
        if is_unsettled {
            run = self.program.ask(input, limits, self.slowness, Purpose::Verdict).await?;
        }
        self.doubts.borrow_mut().extend(is_near(&run).then_some(Doubt::Slow));
        Ok(run)
    }

    /// A browser times a run by the clock, so this is not done beside the diagnosis, but after it.
    async fn add_probes(&self) -> Option<()> {
        let source =
            String::from_utf8(self.language.probes?.put_into(self.copy.as_bytes())?).ok()?;
        let probed = json!({ "source": source, "support": self.language.support });
        self.program.add_probes(&probed.to_string()).await.ok().map(drop)
    }

    /// Whether a C or C++ program fails its test after a bad index, or only because its stack held
    /// junk. What either leads to depends on the machine.
    pub async fn fails_by_chance(
        &self,
        judgement: &Judgement,
        suite: &Suite,
    ) -> Result<bool, JsValue> {
        let failed = judgement.tests.last().filter(|it| self.has_checks() && !it.trial.passed());
        let case = failed.and_then(|test| suite.cases().find(|it| it.0 == test.name));
        let Some((test, (_, input))) = failed.zip(case) else { return Ok(false) };
        let first = test.trial.verdict;
        let time = if first.is_about_cost() { MOMENT } else { self.limits.time };
        let limits = Limits { time, ..self.limits };
        let run = self.ask(input.to_string().as_bytes(), limits, Purpose::SecondOpinion).await?;
        let has_strayed = run.has_strayed;
        let second = Verdict::of(&run.into(), &test.trial.expected);
        Ok(has_strayed || second != first && !second.is_about_cost())
    }

    fn is_small(&self, mut input: &[u8]) -> bool {
        input.len() <= LONGEST_SMALL
            && Input::read(self.problem.spec(), &mut input, &[], &ReadOptions::default())
                .is_ok_and(|it| self.problem.is_small(&it.value))
    }

    /// C and C++ are built with checks of the playground's own, in place of sanitizers.
    fn has_checks(&self) -> bool {
        ["c", "cpp"].contains(&self.language.id)
    }
}

impl Runner for InBrowser<'_> {
    type Error = JsValue;

    async fn run(&self, input: &[u8], limits: Limits) -> Result<Outcome, JsValue> {
        let run = match limits.time < self.limits.time {
            true => self.ask(input, limits, Purpose::Verdict).await?,
            false => self.judged(input, limits).await?,
        };
        self.doubts.borrow_mut().extend(run.doubt);
        Ok(Outcome { stderr: self.sources.restore_paths(&run.stderr), ..run.into() })
    }

    async fn warnings(&self) -> Result<Vec<Finding>, JsValue> {
        let remarks = (self.language.read_warnings)(self.messages, &self.source.text);
        Ok(warnings::findings(remarks, &self.sources))
    }

    async fn inspect(
        &self,
        input: &[u8],
        limits: Limits,
        symptom: Symptom,
    ) -> Result<Vec<Finding>, JsValue> {
        let time = match symptom {
            Symptom::None if !self.has_checks() => return Ok(Vec::new()),
            Symptom::Hang => MOMENT,
            _ => limits.time,
        };
        let Run { ending, stderr, .. } =
            self.ask(input, Limits { time, ..limits }, Purpose::Inspection).await?;
        let was_stopped =
            matches!(ending, Ending::OutOfTime | Ending::OutOfMemory | Ending::Flooded);
        let told = match self.language.inspection {
            _ if ending == Ending::Unchecked || was_stopped && !symptom.is_endless() => Vec::new(),
            Some(inspection) if !self.has_checks() => (inspection.read)(&stderr),
            _ => faults::checks::read(&stderr),
        };
        Ok(faults::findings(told, &self.sources, was_stopped))
    }

    fn source(&self) -> Result<Source, Untraced> {
        Ok(self.source.clone())
    }

    async fn trace(
        &self,
        input: &[u8],
        limits: Limits,
        budget: Budget,
    ) -> Result<Result<Outcome, Untraced>, JsValue> {
        if self.has_probes.get().is_none() {
            _ = self.has_probes.set(self.add_probes().await.is_some());
        }
        if self.has_probes.get() != Some(&true) {
            return Ok(Err(Untraced::Source));
        }
        let run = self.ask(input, limits, Purpose::Trace(budget)).await;
        Ok(run.map(Outcome::from).map_err(|_| Untraced::Source))
    }

    fn is_cpython(&self) -> bool {
        self.language.id == "python"
    }
}
