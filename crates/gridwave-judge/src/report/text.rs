//! A report for a terminal, in two parts, since the verdict is known long before its cause. Both
//! have colours, which the caller strips where they are not wanted.

use std::fmt::{self, Display, Formatter};

use anstyle::{AnsiColor, Style};
use gridwave_render::stepper::by_rounds;
use gridwave_render::{Story, message};

use super::advice::{Advice, Pointer, advice, pointers};
use super::exhibit::Exhibit;
use super::quote::{Quote, whole_line};
use super::steps::{Steps, reason, why_untraced};
use super::subject::Report;
use super::timings::{Timing, stress, timings};
use super::words::WORDS;
use crate::verdict::Verdict;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const INDENT: &str = "    ";

/// The limits, the tests and the verdict.
pub struct Opening<'a> {
    pub report: Report<'a>,
    /// The judgement gets its own only when it is complete.
    pub language: Option<&'a str>,
    pub lists_every_test: bool,
}

/// The input that failed, the findings, and last the hint.
pub struct Explanation<'a> {
    pub report: Report<'a>,
    /// Tells the input's story, to suit the caller's screen.
    pub explain: fn(&Story) -> String,
}

/// The program's own run, or else how to see it, or why it can't be seen.
pub struct Rounds<'a> {
    pub report: Report<'a>,
    pub is_wanted: bool,
}

impl Display for Opening<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (report, judgement) = (self.report, self.report.judgement);
        let problem = report.problem.spec().name();
        writeln!(f, "{BOLD}{problem}{BOLD:#}{}\n", report.conditions(self.language))?;
        for line in judgement.compile_errors.iter().flat_map(|it| it.trim_end().lines()) {
            writeln!(f, "{}", whole_line(line))?;
        }
        for timing in timings(judgement, self.lists_every_test) {
            let Timing { name, verdict, milliseconds, megabytes } = timing;
            let (code, style) = (verdict.code(), style_of(verdict));
            writeln!(
                f,
                "  {style}{code:<3}{style:#} {milliseconds:>6} ms {megabytes:>7.1} MB  {name}"
            )?;
        }
        stress(judgement).iter().try_for_each(|line| writeln!(f, "  {line}"))?;
        let style = style_of(judgement.verdict());
        writeln!(f, "\n{style}{}{style:#}{}", report.verdict(), report.occasion())
    }
}

impl Display for Explanation<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if let Some(exhibit) = Exhibit::of(self.report) {
            self.write_exhibit(f, &exhibit)?;
        }
        if let Some((title, pointers)) = pointers(self.report) {
            writeln!(f, "\n{BOLD}{title}{BOLD:#}")?;
            for (pointer, finding) in pointers.iter().zip(&self.report.judgement.findings) {
                write_pointer(f, pointer)?;
                let fact = Steps::of(self.report).zip(finding.fact.as_ref());
                if let Some(other) = fact.and_then(|(steps, it)| steps.other_exhibit(it.run)) {
                    let input = other.quoted_input().inline();
                    writeln!(f, "{INDENT}({})", message!(WORDS, "on-other-input", input = input))?;
                }
            }
        }
        for Advice { title, text } in advice(self.report) {
            writeln!(f, "\n{BOLD}{title}{BOLD:#}")?;
            write_indented(f, text.replace(". ", ".\n").replace("? ", "?\n").lines())?;
        }
        Ok(())
    }
}

impl Display for Rounds<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let judgement = self.report.judgement;
        let line = match (Steps::of(self.report), &judgement.watched) {
            (Some(steps), _) if self.is_wanted => {
                steps.other_exhibit(0).iter().try_for_each(|it| write_answers(f, it))?;
                writeln!(f, "\n{BOLD}{}{BOLD:#}", WORDS.say("by-rounds"))?;
                return write_indented(f, by_rounds(&steps.recording(0)).lines());
            }
            (Some(_), _) => judgement.failure.as_ref().map(|_| WORDS.say("how-to-see-steps")),
            (None, Some(Err(why))) if self.is_wanted => Some(reason(*why)),
            (None, _) if self.is_wanted => Some(WORDS.say("nothing-to-trace")),
            (None, _) => why_untraced(self.report),
        };
        line.map_or(Ok(()), |line| writeln!(f, "\n{line}"))
    }
}

impl Explanation<'_> {
    fn write_exhibit(&self, f: &mut Formatter<'_>, exhibit: &Exhibit<'_>) -> fmt::Result {
        write_answers(f, exhibit)?;
        let is_own_failure = self.report.own_input.is_some() && !exhibit.trial.passed();
        if exhibit.fits()
            && (exhibit.is_shrunk() || is_own_failure)
            && let Some((title, story)) = exhibit.story()
        {
            writeln!(f, "\n{BOLD}{title}{BOLD:#}")?;
            write_indented(f, (self.explain)(&story).trim_end().lines())?;
        }
        Ok(())
    }
}

fn write_answers(f: &mut Formatter<'_>, exhibit: &Exhibit<'_>) -> fmt::Result {
    writeln!(f)?;
    let quotes = [exhibit.quoted_input(), exhibit.expected(), exhibit.got()];
    for Quote { title, lines, remarks } in quotes.into_iter().chain(exhibit.standard_error()) {
        writeln!(f, "{BOLD}{title}{BOLD:#}")?;
        write_indented(f, lines.iter().map(String::as_str))?;
        remarks.iter().try_for_each(|remark| writeln!(f, "{INDENT}({remark})"))?;
    }
    Ok(())
}

/// The place starts its line, where every editor looks for it.
fn write_pointer(f: &mut Formatter<'_>, pointer: &Pointer) -> fmt::Result {
    let Pointer { place, line, origin, code, messages } = pointer;
    writeln!(f, "{BOLD}{place}:{BOLD:#} {origin}")?;
    if !code.is_empty() {
        writeln!(f, "{INDENT}{line} | {code}")?;
    }
    write_indented(f, messages.iter().map(String::as_str))
}

pub(crate) fn write_indented<'a>(
    f: &mut Formatter<'_>,
    mut lines: impl Iterator<Item = &'a str>,
) -> fmt::Result {
    lines.try_for_each(|line| writeln!(f, "{}{line}", if line.is_empty() { "" } else { INDENT }))
}

pub(crate) fn style_of(verdict: Verdict) -> Style {
    let colour = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
    BOLD.fg_color(Some(colour.into()))
}
