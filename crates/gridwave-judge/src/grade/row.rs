//! A judgement in a few short words, for the tables of the terminal and of the page.

use std::path::Path;

use gridwave_base::text::printable;
use gridwave_render::{cut, message};
use serde::{Deserialize, Serialize};

use super::words::WORDS;
use crate::judgement::Kind;
use crate::report::Report;
use crate::report::exhibit::Exhibit;
use crate::report::quote::line;
use crate::verdict::Verdict;

const INPUT_LENGTH: usize = 32;
const ANSWER_LENGTH: usize = 12;

#[derive(Default, Serialize, Deserialize)]
pub struct Row {
    mistakes: String,
    /// That of its first finding.
    line: String,
    /// The counter-example, with `/` for a line break; or else the name of the test.
    fails_on: String,
    expected: String,
    got: String,
}

impl Row {
    /// Those of the name, the verdict and the `cells`.
    pub fn titles() -> [String; 7] {
        ["submission", "verdict", "mistake", "line", "fails-on", "expected", "got"]
            .map(|id| WORDS.say(&format!("column-{id}")))
    }

    pub fn of(report: Report<'_>) -> Self {
        let (mut row, judgement) = (Self::default(), report.judgement);
        row.mistakes = Vec::from_iter(judgement.mistakes.iter().map(|it| it.id)).join(", ");
        row.line = judgement.findings.first().map_or(String::new(), |it| {
            let other =
                Path::new(&it.file).file_name().filter(|_| Some(&*it.file) != report.source);
            let other = other.map(|name| printable(&format!("{}:", name.display())));
            format!("{}{}", other.unwrap_or_default(), it.line)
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

    pub fn cells(&self) -> [&str; 5] {
        [&self.mistakes, &self.line, &self.fails_on, &self.expected, &self.got]
    }
}

pub fn code_of(verdict: Option<Verdict>) -> String {
    verdict.map_or_else(|| WORDS.say("not-judged"), |it| it.code().to_owned())
}
