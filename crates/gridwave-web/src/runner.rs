//! The page's workers, as the judge's `Runner`.

use std::cell::OnceCell;
use std::time::Duration;

use gridwave::text::ReadOptions;
use gridwave_judge::{Budget, Runner, Source, Symptom, Untraced};
use gridwave_judge::{Ending, Finding, Input, Limits, OUTPUT_LIMIT, Outcome, Problem};
use gridwave_languages::{Language, Sources, faults, warnings};
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::*;

/// The languages that a browser can run. On an input that is not small, each gets this many times
/// the command's time, and its own time is divided by as much.
pub const SLOWNESS: [(&str, u32); 4] = [("python", 3), ("javascript", 3), ("c", 4), ("cpp", 6)];

/// No longer input is small.
const LONGEST_SMALL: usize = 16 << 10;
/// A shorter input has too few cells for a right program to overflow even a browser's stack.
const SHORTEST_DEEP: usize = 500;
/// A hang's line is that of this moment.
const MOMENT: Duration = Duration::from_millis(200);

#[wasm_bindgen]
extern "C" {
    /// A program that has been built, and whoever waits for its judgement.
    pub type Program;

    #[wasm_bindgen(method, catch)]
    async fn run(this: &Program, input: &str, orders: &str) -> Result<JsValue, JsValue>;

    /// Builds it once more, or fails.
    #[wasm_bindgen(method, catch, js_name = addProbes)]
    async fn add_probes(this: &Program, probed: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    pub fn progress(this: &Program, progress: &str);
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Run {
    ending: Ending,
    milliseconds: f64,
    memory: u64,
    stdout: String,
    stderr: String,
    /// Whether the browser's own stack ran out, which is far smaller than the contest's.
    is_too_deep: bool,
}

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
}

#[derive(Clone, Copy)]
enum Purpose {
    Verdict,
    Inspection,
    Trace(Budget),
}

impl InBrowser<'_> {
    async fn ask(
        &self,
        input: &[u8],
        limits: Limits,
        purpose: Purpose,
    ) -> Result<Outcome, JsValue> {
        let factor = f64::from(if self.is_small(input) { 1 } else { self.slowness });
        let orders = json!({
            "milliseconds": limits.time.as_secs_f64() * 1000.0 * factor,
            "memory": limits.memory,
            "output": OUTPUT_LIMIT,
            "inspects": matches!(purpose, Purpose::Inspection),
            "budget": if let Purpose::Trace(it) = purpose { Some(it.to_string()) } else { None },
        });
        let told = self.program.run(&String::from_utf8_lossy(input), &orders.to_string()).await?;
        let Run { ending, milliseconds, memory, stdout, stderr, is_too_deep } =
            serde_json::from_str(&told.as_string().unwrap_or_default()).map_err(JsError::from)?;
        let ending =
            if is_too_deep && input.len() >= SHORTEST_DEEP { Ending::Unchecked } else { ending };
        let time = Duration::from_secs_f64(milliseconds / 1000.0 / factor);
        Ok(Outcome { ending, time, memory, stdout, stderr })
    }

    /// A browser times a run by the clock, so this is not done beside the diagnosis, but after it.
    async fn add_probes(&self) -> Option<()> {
        let source =
            String::from_utf8(self.language.probes?.put_into(self.copy.as_bytes())?).ok()?;
        let probed = json!({ "source": source, "support": self.language.support });
        self.program.add_probes(&probed.to_string()).await.ok().map(drop)
    }

    fn is_small(&self, mut input: &[u8]) -> bool {
        input.len() <= LONGEST_SMALL
            && Input::read(self.problem.spec(), &mut input, &[], &ReadOptions::default())
                .is_ok_and(|it| self.problem.is_small(&it.value))
    }

    /// C and C++ are built with checks of the playground's own, in place of sanitizers.
    fn has_checks(&self) -> bool {
        self.language.interpreter.is_none()
    }
}

impl Runner for InBrowser<'_> {
    type Error = JsValue;

    async fn run(&self, input: &[u8], limits: Limits) -> Result<Outcome, JsValue> {
        let outcome = self.ask(input, limits, Purpose::Verdict).await?;
        Ok(Outcome { stderr: self.sources.restore_paths(&outcome.stderr), ..outcome })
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
        let Outcome { ending, stderr, .. } =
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
        Ok(self.ask(input, limits, Purpose::Trace(budget)).await.map_err(|_| Untraced::Source))
    }

    fn is_cpython(&self) -> bool {
        self.language.id == "python"
    }
}
