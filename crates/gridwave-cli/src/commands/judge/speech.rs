//! The language in which `judge` and `grade` speak, in their help and their errors too.

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use gridwave_base::text::printable;
use gridwave_judge::Locale;

use crate::options::system_locale;
use crate::output::PipeClosed;
use crate::report;
use crate::words::WORDS;

/// The help is made before `--locale` is read, so it follows the system.
pub fn help(id: &str) -> String {
    system_locale().during(|| WORDS.say(id))
}

/// What follows the options in the help.
pub fn notes(examples: &str, paragraphs: [&str; 2]) -> String {
    format!("{}:{examples}\n\n{}", help("examples"), paragraphs.map(help).join("\n\n"))
}

/// Runs a command in the `chosen` locale or else the system's, which its failure is told in too.
pub fn speaking(chosen: Option<Locale>, command: impl FnOnce() -> Result<ExitCode>) -> ExitCode {
    chosen.unwrap_or_else(system_locale).during(|| match command() {
        Ok(code) => code,
        Err(error) if error.is::<PipeClosed>() => ExitCode::SUCCESS,
        Err(error) => report::failure(&anyhow!(told(&error))),
    })
}

/// An error with its causes. It may quote a stranger's file name or compiler, so it is escaped.
pub fn told(error: &anyhow::Error) -> String {
    let causes = error.chain().map(|cause| match cause.downcast_ref().map(io::Error::kind) {
        Some(ErrorKind::NotFound) => WORDS.say("no-such-file"),
        Some(ErrorKind::PermissionDenied) => WORDS.say("permission-denied"),
        _ => cause.to_string(),
    });
    Vec::from_iter(Vec::from_iter(causes).join(": ").lines().map(printable)).join("\n")
}
