//! All that a class's reports show of one judgement, already in words. Unlike a judgement it can be
//! saved, so that an interrupted grading loses nothing.

use maud::html;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::cells::cells;
use super::row::Row;
use crate::report::page::{conditions, explanation, verdict};
use crate::report::panels::{both_runs, still};
use crate::report::steps::Steps;
use crate::report::{Json, Report, caveat};
use crate::verdict::Verdict;

#[derive(Serialize, Deserialize)]
pub struct Marks {
    #[serde(deserialize_with = "by_code")]
    pub(super) verdict: Verdict,
    /// What a class's list counts. It is one `None` for a failure that got no diagnosis.
    pub(super) mistakes: Vec<Option<Named>>,
    /// Each with its sentence as the hint.
    pub(super) facts: Vec<Named>,
    pub(super) caveats: Vec<String>,
    pub(super) row: Row,
    /// Those of the CSV file, from the verdict to the error.
    pub(super) cells: Vec<String>,
    /// Its own report on the page.
    pub(super) html: String,
    pub(super) has_steps: bool,
    pub(super) json: serde_json::Value,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Named {
    pub id: String,
    pub hint: String,
}

impl Marks {
    /// In the current locale.
    pub fn of(report: Report<'_>) -> Self {
        let judgement = report.judgement;
        let named = judgement.mistakes.iter();
        let named = named.map(|it| Some(Named { id: it.id.into(), hint: it.hint().to_string() }));
        let facts = judgement.findings.iter().filter_map(|it| it.fact.as_ref());
        let facts = facts.map(|it| Named { id: it.id.into(), hint: it.sentence.to_string() });
        let is_unexplained = judgement.mistakes.is_empty() && judgement.failure.is_some();
        let html = html! {
            div { p.outcome { (verdict(report)) } p.faint { (conditions(report)) } }
            (explanation(report, false))
            (both_runs(report, still, still).expect("memory takes every write"))
        };
        Self {
            verdict: judgement.verdict(),
            mistakes: named.chain(is_unexplained.then_some(None)).collect(),
            facts: facts.collect(),
            caveats: judgement.caveats.iter().map(|it| caveat(it).to_string()).collect(),
            row: Row::of(report),
            cells: cells(report).into(),
            html: html.into_string(),
            has_steps: Steps::of(report).is_some(),
            json: serde_json::json!(Json::of(report)),
        }
    }
}

fn by_code<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Verdict, D::Error> {
    use Verdict::*;
    let code = String::deserialize(deserializer)?;
    let all =
        [Accepted, WrongAnswer, TimeLimit, MemoryLimit, OutputLimit, RuntimeError, CompileError];
    all.into_iter().find(|it| it.code() == code).ok_or_else(|| Error::custom(code))
}
