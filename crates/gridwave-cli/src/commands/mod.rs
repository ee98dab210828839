//! The command line: one module a subcommand.

mod completions;
mod connect;
mod export;
mod garden;
mod generate;
mod judge;
mod lake;

use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::str::FromStr;
use std::sync::LazyLock;

use anyhow::Result;
use clap::Parser;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::input::Input;

static VERSION: LazyLock<String> = LazyLock::new(|| {
    format!("{} (vector path: {})", env!("CARGO_PKG_VERSION"), gridwave::vector_path())
});

/// Solve, judge and draw things that spread across a grid.
#[derive(Parser)]
#[command(name = "gridwave", version = VERSION.as_str(), max_term_width = 100)]
enum Command {
    /// On which day can two swans meet, as the ice melts? (Baekjoon 3197)
    Lake(lake::Args),
    /// Which placement of green and red liquid gives the most flowers? (Baekjoon 18809)
    Garden(garden::Args),
    /// On which day do points on a map connect, as its patches grow?
    Connect(connect::Args),
    /// Test your own program, and learn why it fails
    Judge(judge::Args),
    /// Print a generated input
    Gen(generate::Args),
    /// Write a problem package for Kattis or DOMjudge
    Export(export::Args),
    /// Print a script that completes gridwave's options in your shell
    Completions(completions::Args),
}

impl Command {
    /// `lake [FILE]` or `garden [FILE]`, with no option. Readying the full parser would add a
    /// tenth to their time.
    fn plain() -> Option<Self> {
        let mut words = std::env::args_os().skip(1);
        let name = words.next()?;
        let input = match (words.next(), words.next()) {
            (None, _) => Input::default(),
            (Some(file), None) if file.as_encoded_bytes().first().is_some_and(|&it| it != b'-') => {
                Input::lenient(file.as_ref())
            }
            _ => return None,
        };
        match name.to_str()? {
            "lake" => Some(Self::Lake(input.into())),
            "garden" => Some(Self::Garden(input.into())),
            _ => None,
        }
    }
}

pub fn run() -> Result<ExitCode> {
    match Command::plain().unwrap_or_else(Command::parse) {
        Command::Judge(args) => return judge::run(&args),
        Command::Lake(args) => lake::run(&args),
        Command::Garden(args) => garden::run(&args),
        Command::Connect(args) => connect::run(&args),
        Command::Gen(args) => generate::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Completions(args) => completions::run(&args),
    }?;
    Ok(ExitCode::SUCCESS)
}

/// The option that every solving command takes.
#[derive(clap::Args, Default)]
struct Threads {
    /// Use at most N threads (only the garden needs more than one) [default: all cores]
    #[arg(long = "threads", value_name = "N", value_parser = thread_count)]
    count: Option<NonZeroUsize>,
}

/// Reads one of the library's named values, and lists them in the help.
fn one_of<T>(all: &[T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T> + use<T>
where
    T: Copy + Send + Sync + FromStr<Err = gridwave::Error> + 'static,
{
    PossibleValuesParser::new(all.iter().map(|&value| name(value)))
        .try_map(|name| name.parse::<T>())
}

/// Reads a time in seconds, which may have a fraction.
fn seconds(text: &str) -> Result<std::time::Duration, String> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let seconds = seconds.ok_or("give a number of seconds above 0")?;
    // A century is as good as any longer time, and can still be added to the clock's.
    Ok(std::time::Duration::from_secs_f64(seconds.min(3.2e9)))
}

fn thread_count(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().or(Err("give a whole number above 0"))
}
