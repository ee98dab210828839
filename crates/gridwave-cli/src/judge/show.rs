//! A judgement for people: the tests, the verdict, the counter-example, and last the hint.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use anstyle::{AnsiColor, Style};

use super::diagnose::Mistake;
use super::judgement::{Failure, Judgement, Kind, Test};
use super::problem::Problem;
use super::run::{Ending, Limits, MIB, OUTPUT_LIMIT, Outcome};
use super::verdict::Verdict;
use crate::show::explain;

const BOLD: Style = Style::new().bold();
const INDENT: &str = "    ";

/// The most of an input that is printed.
const INPUT_LINES: usize = 52;
/// The most of a program's output, or its errors.
const OUTPUT_LINES: usize = 12;
const LINE_LENGTH: usize = 160;

/// The language of the hints.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Hints {
    /// English
    En,
    /// Korean
    Ko,
}

impl Hints {
    pub fn of_locale() -> Self {
        let settings = ["LC_ALL", "LC_MESSAGES", "LANG"].map(std::env::var);
        let locale = settings.into_iter().flatten().find(|it| !it.is_empty()).unwrap_or_default();
        if locale.split(['_', '.', '-']).next() == Some("ko") { Self::Ko } else { Self::En }
    }

    pub fn of(self, mistake: &Mistake) -> &'static str {
        match self {
            Self::En => mistake.english,
            Self::Ko => mistake.korean,
        }
    }

    fn none(self) -> &'static str {
        match self {
            Self::En => "The evidence fits none of the known mistakes.",
            Self::Ko => "알려진 실수 중에는 들어맞는 것이 없습니다.",
        }
    }
}

pub struct Text<'a, P> {
    pub judgement: &'a Judgement<P>,
    pub hints: Hints,
    pub lists_every_test: bool,
}

impl<P: Problem> Display for Text<'_, P> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Judgement { language, limits, compile_errors, tests, failure, .. } = self.judgement;
        let language = language.as_ref().map_or(String::new(), |name| format!(", {name}"));
        let (time, memory) = (seconds(limits.time), limits.memory / MIB);
        writeln!(f, "{BOLD}{}{BOLD:#}{language}: {time} and {memory} MB a test\n", P::NAME)?;
        match compile_errors {
            Some(errors) => writeln!(f, "{}", errors.trim_end())?,
            None => self.write_tests(f)?,
        }

        let verdict = self.judgement.verdict();
        let ((code, meaning), style) = (verdict.names(), style_of(verdict));
        write!(f, "\n{style}{code}: {meaning}{style:#}")?;
        match (failure, tests.last()) {
            (Some(failure), Some(test)) => {
                writeln!(f, " on test {}, {}\n", tests.len(), printable(&test.name))?;
                self.write_failure(f, failure)?;
                self.write_diagnosis(f)
            }
            (None, Some(_)) => writeln!(f, " on all {} tests", tests.len()),
            _ => writeln!(f),
        }
    }
}

impl<P: Problem> Text<'_, P> {
    fn write_tests(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Judgement { tests, stress_passes, .. } = self.judgement;
        let is_minor =
            |test: &&Test| test.is_small && test.trial.passed() && !self.lists_every_test;
        let minor = tests.iter().take_while(is_minor).count();
        let minor = if minor > 1 { minor } else { 0 };
        let mut row = |name: &str, tests: &[Test]| {
            let outcomes = || tests.iter().map(|test| &test.trial.outcome);
            let time = outcomes().map(|it| it.time.as_millis()).max().unwrap_or(0);
            let memory = outcomes().map(|it| it.memory).max().unwrap_or(0) as f64 / MIB as f64;
            let verdict = tests[0].trial.verdict;
            let (code, style) = (verdict.names().0, style_of(verdict));
            writeln!(
                f,
                "  {style}{code:<3}{style:#} {time:>6} ms {memory:>7.1} MB  {}",
                printable(name)
            )
        };
        if minor > 0 {
            row(&format!("the most of {minor} small tests"), &tests[..minor])?;
        }
        tests[minor..].chunks(1).try_for_each(|test| row(&test[0].name, test))?;
        if *stress_passes > 0 {
            writeln!(f, "  {stress_passes} random inputs passed the stress test")?;
        }
        Ok(())
    }

    fn write_failure(&self, f: &mut Formatter<'_>, failure: &Failure<P>) -> fmt::Result {
        let Failure { text, input, trial, kind } = failure;
        let title = match kind {
            Kind::Minimal => "A counter-example, from which nothing more can be taken",
            Kind::PartlyShrunk => "A counter-example, shrunk as far as --shrink-time allowed",
            Kind::Whole | Kind::AsGiven => "The input",
            Kind::Untidy => "The input, which is untidy; in the contest's exact format it passes",
            Kind::Unsteady => "The input, which passed on a second run",
        };
        writeln!(f, "{BOLD}{title}{BOLD:#}")?;
        let text = String::from_utf8_lossy(text);
        let fits =
            text.lines().count() <= INPUT_LINES && text.lines().all(|it| it.len() <= LINE_LENGTH);
        if fits {
            write_block(f, text.lines())?;
        } else {
            let size = input.as_ref().map(P::size).map(|(rows, cols)| format!("{rows}×{cols}, "));
            let size = size.unwrap_or_default();
            writeln!(f, "{INDENT}{size}too large to print; --save FILE writes it")?;
        }
        writeln!(f, "{BOLD}Expected{BOLD:#}")?;
        write_block(f, trial.expected.lines().take(OUTPUT_LINES))?;

        writeln!(f, "{BOLD}Your program{BOLD:#}")?;
        let Outcome { stdout, stderr, .. } = &trial.outcome;
        write_block(f, stdout.trim_end().lines().take(OUTPUT_LINES))?;
        if let more @ 1.. = stdout.trim_end().lines().skip(OUTPUT_LINES).count() {
            writeln!(f, "{INDENT}(and {more} more lines)")?;
        }
        match ending(&trial.outcome, self.judgement.limits) {
            Some(ending) => writeln!(f, "{INDENT}({ending})")?,
            None if stdout.trim().is_empty() => writeln!(f, "{INDENT}(printed nothing)")?,
            None => {}
        }
        if trial.verdict != Verdict::WrongAnswer && !stderr.trim().is_empty() {
            writeln!(f, "{BOLD}The end of its standard error{BOLD:#}")?;
            write_block(f, excerpt(stderr))?;
        }
        if let Some(input) = input.as_ref().filter(|_| fits && failure.is_shrunk()) {
            writeln!(f, "\n{BOLD}Why the answer is {}{BOLD:#}", input.answer())?;
            for line in explain(&input.story("counter-example")).trim_end().lines() {
                writeln!(f, "{}{line}", if line.is_empty() { "" } else { INDENT })?;
            }
        }
        Ok(())
    }

    fn write_diagnosis(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.judgement.mistakes.is_empty() {
            return writeln!(f, "\n{BOLD}No diagnosis{BOLD:#}\n{INDENT}{}", self.hints.none());
        }
        for (at, mistake) in self.judgement.mistakes.iter().enumerate() {
            let title = if at == 0 { "Diagnosis" } else { "Also" };
            writeln!(f, "\n{BOLD}{title}: {}{BOLD:#}", mistake.id)?;
            let sentences = self.hints.of(mistake).split_inclusive(". ");
            sentences.into_iter().try_for_each(|it| writeln!(f, "{INDENT}{}", it.trim_end()))?;
        }
        Ok(())
    }
}

/// How a run ended, unless it ended well.
pub fn ending(outcome: &Outcome, limits: Limits) -> Option<String> {
    let time = seconds(limits.time);
    Some(match &outcome.ending {
        Ending::Exit(0) => return None,
        Ending::Exit(code) => format!("ended with exit code {code}"),
        Ending::Signal(name) => format!("was killed by {name}"),
        Ending::OutOfTime => format!("was still running after {time}"),
        Ending::Asleep => format!("was still asleep or waiting after {time}"),
        Ending::OutOfMemory => format!("took more than {} MB", limits.memory / MIB),
        Ending::Flooded => format!("printed more than {} MB", OUTPUT_LIMIT / MIB),
    })
}

/// The last lines. Some runtimes name the error before a long trace, so that line is kept too.
fn excerpt(stderr: &str) -> Vec<&str> {
    let lines: Vec<&str> = stderr.trim().lines().collect();
    let (skipped, last) = lines.split_at(lines.len().saturating_sub(OUTPUT_LINES));
    let named = skipped.iter().find(|line| line.contains("Error") || line.contains("Exception"));
    let gap = (!skipped.is_empty()).then_some(&"...");
    named.into_iter().chain(gap).chain(last).copied().collect()
}

fn write_block<'a>(f: &mut Formatter<'_>, lines: impl IntoIterator<Item = &'a str>) -> fmt::Result {
    lines.into_iter().try_for_each(|line| writeln!(f, "{INDENT}{}", printable(line)))
}

/// One line of a stranger's text, cut short and unable to steer the terminal.
fn printable(line: &str) -> String {
    let mut shown = String::new();
    for (at, letter) in line.chars().enumerate() {
        match letter {
            _ if at == LINE_LENGTH => return shown + "...",
            '\t' => shown.push_str(INDENT),
            _ if letter.is_control() => shown.extend(letter.escape_default()),
            _ => shown.push(letter),
        }
    }
    shown
}

fn seconds(time: Duration) -> String {
    format!("{} s", time.as_millis() as f64 / 1000.0)
}

fn style_of(verdict: Verdict) -> Style {
    let colour = if verdict == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
    BOLD.fg_color(Some(colour.into()))
}
