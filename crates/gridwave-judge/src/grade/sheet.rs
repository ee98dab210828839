//! A class for a spreadsheet: a header, and a row for each submission.

use std::io::{self, Write};

use gridwave_base::text::printable;

use super::class::{Class, Graded};
use crate::report::advice::Pointer;
use crate::report::exhibit::Exhibit;
use crate::report::quote::{Quote, line, whole_line};

/// Without it, Excel reads UTF-8 as the system's older encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const HEADER: [&str; 13] = [
    "submission",
    "verdict",
    "mistake",
    "language",
    "tests_passed",
    "failed_test",
    "time_ms",
    "counterexample",
    "expected",
    "got",
    "findings",
    "hint",
    "error",
];
/// A spreadsheet works out a cell that starts with one of these; Korean ones, with the wide forms too.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// The most characters that Excel keeps in one cell.
const CELL_LENGTH: usize = 32_767;
/// By these a compiler or a linker tells the cause from its other messages.
const ERROR_WORDS: [&str; 2] = ["error", "undefined"];

/// How every such file starts.
pub(super) fn signature() -> String {
    BYTE_ORDER_MARK.to_owned() + &HEADER[..3].join(",")
}

pub fn write_csv(class: &Class<'_>, mut out: impl Write) -> io::Result<()> {
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(out);
    writer.write_record(HEADER)?;
    for graded in &class.submissions {
        writer.write_record(cells(class, graded).map(inert))?;
    }
    writer.flush()
}

fn cells(class: &Class<'_>, graded: &Graded) -> [String; HEADER.len()] {
    let name = printable(&graded.name);
    let report = match class.report(graded) {
        Ok(report) => report,
        Err(reason) => {
            let mut cells: [String; HEADER.len()] = Default::default();
            (cells[0], cells[HEADER.len() - 1]) = (name, printable(reason));
            return cells;
        }
    };
    let (judgement, exhibit) = (report.judgement, Exhibit::of(report));
    let (passed, failed): (Vec<_>, Vec<_>) =
        judgement.tests.iter().partition(|it| it.trial.passed());
    let slowest = judgement.tests.iter().map(|it| it.trial.outcome.time.as_millis()).max();
    let shown = |part: fn(&Exhibit<'_>) -> Quote| {
        exhibit.as_ref().map_or(String::new(), |it| part(it).lines.join("\n"))
    };
    let input = exhibit.as_ref().map(|it| &it.text).filter(|it| it.len() <= CELL_LENGTH);
    let findings = judgement.findings.iter().map(Pointer::of);
    let findings = findings.map(|it| format!("{}: {}", it.place, it.messages.join(" · ")));
    let errors = judgement.compile_errors.iter().flat_map(|it| it.lines());
    let is_cause = |text: &&str| ERROR_WORDS.iter().any(|it| text.to_lowercase().contains(it));
    let first_error = errors.clone().find(is_cause);
    [
        name,
        judgement.verdict().code().to_owned(),
        Vec::from_iter(judgement.mistakes.iter().map(|it| it.id)).join(" "),
        printable(judgement.language.as_deref().unwrap_or_default()),
        passed.len().to_string(),
        failed.first().map_or(String::new(), |test| printable(&test.name)),
        slowest.map_or(String::new(), |time| time.to_string()),
        Vec::from_iter(input.iter().flat_map(|it| it.lines()).map(whole_line)).join("\n"),
        shown(|it| it.expected()),
        shown(|it| it.got()),
        Vec::from_iter(findings).join("\n"),
        judgement.mistakes.first().map_or(String::new(), |it| it.hint().to_string()),
        line(first_error.or(errors.clone().next()).unwrap_or_default()),
    ]
}

/// An apostrophe makes a spreadsheet take the cell as text.
fn inert(cell: String) -> String {
    if cell.trim_start().starts_with(FORMULA_STARTS) { format!("'{cell}") } else { cell }
}
