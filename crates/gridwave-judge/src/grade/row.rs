//! A submission in a few short words, for the tables of the terminal and of the page.

use std::path::Path;

use gridwave_base::text::printable;
use gridwave_render::{cut, message};

use super::class::{Class, Graded};
use crate::judgement::Kind;
use crate::report::exhibit::Exhibit;
use crate::report::quote::line;
use crate::report::words::WORDS;
use crate::verdict::Verdict;

const INPUT_LENGTH: usize = 32;
const ANSWER_LENGTH: usize = 12;

#[derive(Default)]
pub struct Row {
    pub name: String,
    /// `None` if it was not judged.
    pub verdict: Option<Verdict>,
    pub mistakes: String,
    /// That of its first finding.
    pub line: String,
    /// The counter-example, with `/` for a line break; or else the name of the test.
    pub fails_on: String,
    pub expected: String,
    pub got: String,
}

impl Row {
    pub fn titles() -> [String; 7] {
        [
            "column-submission",
            "column-verdict",
            "column-mistake",
            "column-line",
            "column-fails-on",
            "expected",
            "column-got",
        ]
        .map(|id| WORDS.say(id))
    }

    pub fn of(class: &Class<'_>, graded: &Graded) -> Self {
        let mut row = Self { name: printable(&graded.name), ..Self::default() };
        let Ok(report) = class.report(graded) else { return row };
        let judgement = report.judgement;
        row.verdict = Some(judgement.verdict());
        row.mistakes = Vec::from_iter(judgement.mistakes.iter().map(|it| it.id)).join(", ");
        row.line = judgement.findings.first().map_or(String::new(), |it| {
            let header = Path::new(&it.file).file_name().filter(|_| it.file != graded.source);
            let header = header.map(|name| printable(&format!("{}:", name.display())));
            format!("{}{}", header.unwrap_or_default(), it.line)
        });
        if let (Some(exhibit), Some(test)) = (Exhibit::of(report), judgement.tests.last()) {
            row.fails_on = match exhibit.kind {
                Kind::Whole => message!(WORDS, "test-named", name = printable(&test.name)).into(),
                _ => {
                    let start = exhibit.text.lines().take(INPUT_LENGTH).map(line);
                    cut(&Vec::from_iter(start).join("/"), INPUT_LENGTH)
                }
            };
            [row.expected, row.got] = [exhibit.expected(), exhibit.got()]
                .map(|answer| cut(&answer.lines.join("/"), ANSWER_LENGTH));
        }
        row
    }

    pub fn cells(&self) -> [String; 7] {
        let Self { name, verdict, mistakes, line, fails_on, expected, got } = self;
        [name, &code_of(*verdict), mistakes, line, fails_on, expected, got].map(String::clone)
    }
}

pub fn code_of(verdict: Option<Verdict>) -> String {
    verdict.map_or_else(|| WORDS.say("not-judged"), |it| it.code().to_owned())
}
