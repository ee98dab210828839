//! The one input that a report shows, with the right answer and the program's.

use std::borrow::Cow;

use gridwave_base::text::{Origin, decode};
use gridwave_render::Story;

use super::quote::{LINE_LENGTH, Quote};
use super::subject::Report;
use super::words::{WORDS, ending};
use crate::input::Input;
use crate::judgement::Kind;
use crate::trial::Trial;

/// The most lines of an input that are shown.
const INPUT_LINES: usize = 52;

pub struct Exhibit<'a> {
    pub report: Report<'a>,
    pub text: Cow<'a, str>,
    pub input: Option<&'a Input>,
    pub trial: &'a Trial,
    pub kind: Kind,
    /// Whether it is one of the further inputs that the program was watched on.
    is_other: bool,
}

impl<'a> Exhibit<'a> {
    /// The input that failed; or the learner's own, even if it passed.
    pub fn of(report: Report<'a>) -> Option<Self> {
        let (bytes, input, trial, kind) = match (&report.judgement.failure, report.own_input) {
            (Some(it), _) => (&it.bytes, &it.input, &it.trial, it.kind),
            (None, Some(it)) => {
                (&it.bytes, &it.input, &report.judgement.tests.last()?.trial, Kind::AsGiven)
            }
            (None, None) => return None,
        };
        let text = decode(bytes, Origin::Korea).text;
        Some(Self { report, text, input: input.as_ref(), trial, kind, is_other: false })
    }

    pub fn other(report: Report<'a>, input: &'a Input, trial: &'a Trial) -> Self {
        let text = input.to_string().into();
        Self { report, text, input: Some(input), trial, kind: Kind::AsGiven, is_other: true }
    }

    /// Whether the input is small enough to be shown.
    pub fn fits(&self) -> bool {
        let mut lines = self.text.lines();
        lines.by_ref().take(INPUT_LINES).all(|it| it.len() <= LINE_LENGTH) && lines.next().is_none()
    }

    pub fn is_shrunk(&self) -> bool {
        matches!(self.kind, Kind::Minimal | Kind::PartlyShrunk)
    }

    pub fn quoted_input(&self) -> Quote {
        let title = match self.kind {
            _ if self.is_other => "input-other",
            Kind::Minimal => "input-minimal",
            Kind::PartlyShrunk if self.report.in_playground => "input-partly-shrunk-in-playground",
            Kind::PartlyShrunk => "input-partly-shrunk",
            Kind::Whole | Kind::AsGiven => "input-whole",
            Kind::Untidy => "input-untidy",
            Kind::Unsteady => "input-unsteady",
        };
        if self.fits() {
            return Quote::whole(title, self.text.lines());
        }
        let size = self.input.map(|input| format!("{}, ", extent(input)));
        let has_file = self.report.own_input.is_some() || self.report.in_playground;
        let remark = WORDS.say(if has_file { "too-large" } else { "too-large-save" });
        Quote { remarks: vec![size.unwrap_or_default() + &remark], ..Quote::whole(title, []) }
    }

    pub fn expected(&self) -> Quote {
        Quote::start("expected", &self.trial.expected)
    }

    pub fn got(&self) -> Quote {
        let mut quote = Quote::start("your-program", &self.trial.outcome.stdout);
        match ending(&self.trial.outcome, self.report.judgement.limits) {
            Some(ending) => quote.remarks.push(ending.into()),
            None if quote.lines.is_empty() => quote.remarks.push(WORDS.say("printed-nothing")),
            None => {}
        }
        quote
    }

    pub fn standard_error(&self) -> Option<Quote> {
        let text = &self.trial.outcome.stderr;
        (!text.trim().is_empty()).then(|| Quote::standard_error(text))
    }

    /// How the right answer comes about, and a title for that.
    pub fn story(&self) -> Option<(String, Story)> {
        let name = match self.report.judgement.tests.last() {
            _ if self.is_other => WORDS.say("input-other"),
            Some(test) if !self.is_shrunk() => test.name.clone(),
            _ => WORDS.say("counter-example"),
        };
        let story = self.report.problem.story(self.input?, &name);
        let answer = Vec::from_iter(self.trial.expected.split_whitespace()).join(" ");
        Some((gridwave_render::message!(WORDS, "why", answer = answer).into(), story))
    }
}

/// "3×4", or "2×3×4" with layers. Of a series, the largest grid's.
fn extent(input: &Input) -> String {
    let grid = input.grids().max_by_key(Input::area).expect("an input has a grid");
    match (grid.layers(), grid.size()) {
        (1, (rows, cols)) => format!("{rows}×{cols}"),
        (layers, (rows, cols)) => format!("{layers}×{rows}×{cols}"),
    }
}
