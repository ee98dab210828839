//! Errors, warnings and notes on standard error.

use std::fmt::{self, Display};
use std::io::Write;
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};
use gridwave_base::text::printable;
use gridwave_maps::Warning;
use gridwave_render::Locale;

use crate::output::PipeClosed;
use crate::words::WORDS;

/// An error that is already in a language, in which it must be labelled too.
#[derive(Debug)]
pub struct Told {
    pub error: anyhow::Error,
    pub locale: Locale,
}

impl Display for Told {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#}", self.error)
    }
}

impl std::error::Error for Told {}

/// Says why the command failed, and gives its exit code.
pub fn failure(error: &anyhow::Error) -> ExitCode {
    if error.is::<PipeClosed>() {
        return ExitCode::SUCCESS;
    }
    let locale = error.downcast_ref().map_or(Locale::current(), |it: &Told| it.locale);
    locale.during(|| labelled("error", AnsiColor::Red, format_args!("{error:#}")));
    ExitCode::from(2)
}

pub fn warning(message: impl Display) {
    labelled("warning", AnsiColor::Yellow, message);
}

pub fn note(message: impl Display) {
    labelled("note", AnsiColor::Cyan, message);
}

/// Prints the warnings of `work` when it ends, even if it fails.
pub fn showing_warnings<T>(work: impl FnOnce(&mut Vec<Warning>) -> T) -> T {
    let mut warnings = Vec::new();
    let outcome = work(&mut warnings);
    for it in &warnings {
        if it.is_note() { note(it) } else { warning(it) }
    }
    outcome
}

fn labelled(label: &str, colour: AnsiColor, message: impl Display) {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    let label = WORDS.say(label);
    // A message may quote a file, or its name.
    let message = message.to_string().split('\n').map(printable).collect::<Vec<_>>().join("\n");
    // If standard error is closed too, nobody is left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{label}{style:#}: {message}");
}
