//! Reading a problem's input from a file or standard input.

use std::error::Error;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use gridwave::text::{ParseError, Parsed, ReadOptions};
use gridwave_base::text::Syntax;
use gridwave_render::{Locale, Snippet, message};

use crate::options::{locale, system_locale};
use crate::report;
use crate::words::WORDS;

#[derive(clap::Args)]
pub struct Input {
    /// The input; standard input if it is missing or `-`
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,

    /// Accept only the contest's exact format and limits
    #[arg(long)]
    strict: bool,

    /// Tell what is wrong with the input in English or in Korean [default: the system's language]
    #[arg(long, value_name = "LANG", value_parser = locale())]
    locale: Option<Locale>,
}

impl Input {
    pub fn lenient(path: &Path) -> Self {
        Self { file: Some(path.to_owned()), strict: false, locale: Some(Locale::current()) }
    }

    /// `None` for standard input.
    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// Reads it with `parse`, which is told of all the problems, and prints the warnings.
    pub fn read<T>(
        &self,
        parse: impl FnOnce(
            &mut dyn Read,
            &[&'static Syntax],
            &ReadOptions,
        ) -> Result<Parsed<T>, ParseError>,
    ) -> Result<T> {
        let others = gridwave_problems::syntaxes();
        let mut options = ReadOptions::default();
        options.strict = self.strict;
        let locale = self.locale.unwrap_or_else(system_locale);
        let read = || {
            let parsed = match self.path() {
                Some(path) => parse(&mut open(path)?, &others, &options),
                None => {
                    announce_wait();
                    parse(&mut io::stdin().lock(), &others, &options)
                }
            };
            let parsed = parsed.map_err(|error| self.explain(&error))?;
            parsed.warnings.iter().for_each(report::warning);
            Ok(parsed.value)
        };
        locale.during(read).map_err(|error| report::Told { error, locale }.into())
    }

    pub fn explain(&self, error: &ParseError) -> anyhow::Error {
        let cause = error.source().and_then(|source| source.downcast_ref());
        if let (Some(path), Some(cause)) = (self.path(), cause) {
            return unreadable(path, cause);
        }
        let name = self.path().map_or_else(|| "<stdin>".to_owned(), name);
        anyhow!("{}", Snippet { error, name: &name })
    }
}

/// Opens an input file, or says why not and what to do.
pub fn open(path: &Path) -> Result<File> {
    let file =
        if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    file.map_err(|error| unreadable(path, &error))
}

/// Keeps someone who forgot the file from staring at a silent terminal.
fn announce_wait() {
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        report::note(message!(WORDS, "waiting", keys = keys));
    }
}

pub fn unreadable(path: &Path, error: &io::Error) -> anyhow::Error {
    let (cause, help) = match error.kind() {
        _ if path.is_dir() => (WORDS.say("is-a-folder"), "name-a-file"),
        io::ErrorKind::NotFound => (WORDS.say("no-such-file"), "check-the-name"),
        io::ErrorKind::PermissionDenied => (WORDS.say("permission-denied"), "get-the-right"),
        _ => (error.to_string(), "check-the-path"),
    };
    let refusal = message!(WORDS, "cant-read", path = name(path));
    anyhow!("{refusal}: {cause}\n  = {}: {}", WORDS.say("help"), WORDS.say(help))
}

fn name(path: &Path) -> String {
    gridwave_base::text::printable(&path.to_string_lossy())
}
