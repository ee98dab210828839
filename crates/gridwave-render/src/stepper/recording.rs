//! One run, with what only the judge knows of it.

use gridwave_base::text::printable;
use gridwave_trace::{Run, Value};

use super::words::WORDS;
use crate::message;
use crate::prose::cut;

/// The most characters of a value that are shown.
const VALUE_LENGTH: usize = 200;

pub struct Recording<'a> {
    pub run: &'a Run,
    /// The input's token in each cell. Empty for an input of several grids.
    pub tokens: Vec<&'a str>,
    /// The commonest token, which is not shown beneath a table.
    pub plain: &'a str,
    pub has_crashed: bool,
    /// Each sentence that is true of the run, with its step.
    pub facts: Vec<(usize, String)>,
}

impl Recording<'_> {
    pub(super) fn last_step(&self) -> usize {
        self.run.trace.steps.len().saturating_sub(1)
    }

    /// Where there is most to see: at a fact, at a crash, or past the reading of the input.
    pub(super) fn opening(&self) -> usize {
        let crash = self.has_crashed.then(|| self.last_step());
        let fact = self.facts.first().map(|it| it.0);
        fact.or(crash).or(self.run.rounds.first().copied()).unwrap_or(0)
    }

    /// How the run ends, in a sentence.
    pub(super) fn ending(&self) -> String {
        let trace = &self.run.trace;
        let id = match (trace.is_cut, self.has_crashed) {
            (true, _) => "run-cut",
            (_, true) => "run-crashed",
            _ => "run-ended",
        };
        let line = trace.steps.last().map_or(0, |it| it.line);
        message!(WORDS, id, steps = trace.steps.len(), line = line).into()
    }

    /// That steps were left out, if any were.
    pub(super) fn gaps(&self) -> Option<String> {
        let count: u64 = self.run.trace.steps.iter().map(|it| it.skipped).sum();
        (count > 0).then(|| message!(WORDS, "steps-left-out", count = count).into())
    }
}

/// A value as a cell shows it. Nothing stands for a cell that the table lacks.
pub fn bare(value: &Value) -> String {
    if *value == Value::Null {
        String::new()
    } else {
        cut(&printable(&value.to_string()), VALUE_LENGTH)
    }
}

/// A value as a variable shows it, where the text `"1"` must differ from the number.
pub fn quoted(value: &Value) -> String {
    fn spelt(value: &Value) -> String {
        match value {
            Value::Text(text) => format!("\"{}\"", text.replace('\n', "\\n")),
            Value::List(items) => {
                format!("[{}]", Vec::from_iter(items.iter().map(spelt)).join(", "))
            }
            Value::Number(number) if number.abs() >= 1e19 => format!("{number:e}"),
            other => other.to_string(),
        }
    }
    cut(&printable(&spelt(value)), VALUE_LENGTH)
}

/// An entry of a queue, without the names of its fields, which all of its entries share.
pub fn entry(value: &Value) -> String {
    fn parts(value: &Value) -> Vec<String> {
        match value {
            Value::List(items) => items.iter().flat_map(parts).collect(),
            Value::Object(fields) => fields.iter().flat_map(|it| parts(&it.1)).collect(),
            other => vec![quoted(other)],
        }
    }
    match &parts(value)[..] {
        [one] => one.clone(),
        several => cut(&format!("({})", several.join(", ")), VALUE_LENGTH),
    }
}
