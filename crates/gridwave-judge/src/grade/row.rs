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
    /// With none, its facts.
    mistakes: String,
    /// That of its first finding, or of the compiler's first error.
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
        if row.mistakes.is_empty() {
            let facts = judgement.findings.iter().filter_map(|it| Some(it.fact.as_ref()?.id));
            row.mistakes = Vec::from_iter(facts).join(", ");
        }
        let refused = judgement.compile_errors.as_deref().zip(report.source);
        let refused = refused.and_then(|(errors, source)| refused_line(errors, source));
        row.line = judgement.findings.first().map_or(refused.unwrap_or_default(), |it| {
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

/// The number after the source's name, as in `a.c:3:`, `a.c(3)` and `"a.py", line 3`.
fn refused_line(errors: &str, source: &str) -> Option<String> {
    let name = Path::new(source).file_name()?.to_str()?;
    let number = |text: &str| {
        let rest = text.rsplit_once(name)?.1;
        let rest = [":", "(", "\", line "].iter().find_map(|it| rest.strip_prefix(it))?;
        let digits = String::from_iter(rest.chars().take_while(char::is_ascii_digit));
        (!digits.is_empty()).then_some(digits)
    };
    let from_error = errors.lines().skip_while(|it| !it.contains("error"));
    from_error.chain(errors.lines()).find_map(number)
}

pub fn code_of(verdict: Option<Verdict>) -> String {
    verdict.map_or_else(|| WORDS.say("not-judged"), |it| it.code().to_owned())
}

#[test]
fn the_line_of_a_compile_error_is_that_of_the_first_error() {
    let of = |errors| refused_line(errors, "class/a.c").unwrap_or_default();
    assert_eq!(of("a.c: In function 'f':\na.c:2:1: warning: old\na.c:7:3: error: no ';'"), "7");
    assert_eq!(of("error[E0425]: no such name\n --> class/a.c:12:5"), "12");
    assert_eq!(of("  File \"a.c\", line 4\nSyntaxError: bad"), "4");
    assert_eq!(of("a.c(9): error C2143"), "9");
    assert_eq!(of("a.c:(.text+0x5): undefined reference to `f'"), "");
}
