//! A class for a terminal: a row for each submission, and then the counts.

use std::fmt::{self, Display, Formatter};

use anstyle::Style;
use gridwave_base::text::printable;
use unicode_width::UnicodeWidthStr;

use super::class::{Class, Graded};
use super::row::{Row, code_of};
use super::words::WORDS;
use crate::report::text::{BOLD, INDENT, style_of};
use crate::report::words::meaning;

const GAP: usize = 2;
const VERDICT_COLUMN: usize = 1;

/// It prints with colours, which the caller strips where they are not wanted.
pub struct Table<'a>(pub &'a Class);

impl Display for Table<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let class = self.0;
        writeln!(f, "{BOLD}{}{BOLD:#}\n", class.title())?;
        write_rows(f, &class.submissions)?;

        let reasons = class.submissions.iter().filter_map(|graded| {
            let reason = graded.marks.as_ref().err()?;
            Some(printable(&match reason.contains(&graded.source) {
                true => reason.clone(),
                false => format!("{}: {reason}", graded.name),
            }))
        });
        write_list(f, "not-judged-title", reasons.collect())?;

        let width = class.submissions.len().to_string().len();
        let verdicts = class.verdicts().into_iter().map(|group| {
            let meaning = group.shared.map_or(String::new(), meaning);
            format!("{:>width$}  {:<3}  {meaning}", group.members.len(), code_of(group.shared))
        });
        write_list(f, "verdicts", verdicts.collect())?;
        let mistakes = class.mistakes().into_iter().map(|group| {
            let id = group.shared.map_or_else(|| WORDS.say("unnamed-mistake"), |it| it.id);
            format!("{:>width$}  {id}", class.students(&group.members))
        });
        write_list(f, "mistakes-by-student", mistakes.collect())?;
        let facts = class.facts().into_iter();
        let facts =
            facts.map(|it| format!("{:>width$}  {}", class.students(&it.members), it.shared.id));
        write_list(f, "facts-by-student", facts.collect())?;
        class.interruption().map_or(Ok(()), |words| writeln!(f, "\n{BOLD}{words}{BOLD:#}"))
    }
}

/// Columns are measured as a terminal does it, where Hangul is twice as wide as Latin.
fn write_rows(f: &mut Formatter<'_>, rows: &[Graded]) -> fmt::Result {
    let cells = |it: &Graded| {
        [&[printable(&it.name), code_of(it.verdict())][..], &it.cells().map(String::from)].concat()
    };
    let lines: Vec<Vec<String>> =
        [Row::titles().into()].into_iter().chain(rows.iter().map(cells)).collect();
    let width = |column: usize| lines.iter().map(|line| line[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..lines[0].len()).map(width).collect();
    for (at, cells) in lines.iter().enumerate() {
        let mut padding = 0;
        for (column, cell) in cells.iter().enumerate() {
            let style = match at.checked_sub(1).map(|row| rows[row].verdict()) {
                None => BOLD,
                Some(Some(verdict)) if column == VERDICT_COLUMN => style_of(verdict),
                Some(_) => Style::new(),
            };
            if !cell.is_empty() {
                write!(f, "{}{style}{cell}{style:#}", " ".repeat(std::mem::take(&mut padding)))?;
            }
            padding += widths[column] - cell.width() + GAP;
        }
        writeln!(f)?;
    }
    Ok(())
}

fn write_list(f: &mut Formatter<'_>, title: &str, lines: Vec<String>) -> fmt::Result {
    if !lines.is_empty() {
        writeln!(f, "\n{BOLD}{}{BOLD:#}", WORDS.say(title))?;
    }
    lines.iter().try_for_each(|line| writeln!(f, "{INDENT}{}", line.trim_end()))
}
