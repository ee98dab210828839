//! The built program, which the page runs for us.

use std::time::Duration;

use gridwave_judge::{Budget, Ending, Limits, OUTPUT_LIMIT, Outcome};
use serde::{Deserialize, Serialize};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// An input of fewer bytes has too few cells for a right program to overflow even a browser's stack,
/// or to come near the limit of memory.
const TINY: usize = 500;

#[wasm_bindgen]
extern "C" {
    /// A program that has been built, and whoever waits for its judgement.
    pub type Program;

    #[wasm_bindgen(method, catch)]
    async fn run(this: &Program, input: &str, orders: &str) -> Result<JsValue, JsValue>;

    /// Builds it once more, or fails.
    #[wasm_bindgen(method, catch, js_name = addProbes)]
    pub async fn add_probes(this: &Program, probed: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    pub fn progress(this: &Program, progress: &str);
}

/// Why the command might judge otherwise. With any doubt, the result is "Not decided".
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Doubt {
    /// It needs something that a browser lacks.
    Unchecked,
    /// Its time or its memory is too near the limit for a browser to tell.
    Slow,
    OtherCompiler,
    /// It does what C and C++ leave undefined, so its result depends on the machine.
    Undefined,
}

#[derive(Clone, Copy)]
pub enum Purpose {
    Verdict,
    Inspection,
    Trace(Budget),
    /// A run of C or C++ on a stack of zeros. The others start on junk, as under the command.
    SecondOpinion,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Run {
    pub ending: Ending,
    /// By the browser's clock.
    pub milliseconds: f64,
    /// How many times the command's time it was allowed.
    #[serde(skip)]
    factor: f64,
    pub memory: u64,
    stdout: String,
    pub stderr: String,
    /// Whether the browser's own stack ran out, which is far smaller than the contest's.
    is_too_deep: bool,
    /// Whether an index of C or C++ left its array.
    #[serde(default)]
    pub has_strayed: bool,
    pub doubt: Option<Doubt>,
}

impl Program {
    /// The program gets `factor` times the time.
    pub(crate) async fn ask(
        &self,
        input: &[u8],
        limits: Limits,
        factor: u32,
        purpose: Purpose,
    ) -> Result<Run, JsValue> {
        let is_tiny = input.len() < TINY;
        let orders = json!({
            "milliseconds": (limits.time * factor).as_secs_f64() * 1000.0,
            "memory": limits.memory,
            "output": OUTPUT_LIMIT,
            "isTiny": is_tiny,
            "inspects": matches!(purpose, Purpose::Inspection),
            "startsClean": matches!(purpose, Purpose::SecondOpinion),
            "budget": if let Purpose::Trace(it) = purpose { Some(it.to_string()) } else { None },
        });
        let told = self.run(&String::from_utf8_lossy(input), &orders.to_string()).await?;
        let mut run: Run =
            serde_json::from_str(&told.as_string().unwrap_or_default()).map_err(JsError::from)?;
        if run.is_too_deep && !is_tiny {
            run.ending = Ending::Unchecked;
        }
        Ok(Run { factor: factor.into(), ..run })
    }
}

impl From<Run> for Outcome {
    fn from(Run { ending, milliseconds, factor, memory, stdout, stderr, .. }: Run) -> Self {
        let time = Duration::from_secs_f64(milliseconds / 1000.0 / factor);
        Self { ending, time, memory, stdout, stderr }
    }
}
