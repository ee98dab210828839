//! The command line: one module a subcommand.

mod completions;
mod export;
mod garden;
mod generate;
mod grade;
mod judge;
mod lake;
mod manual;
mod maps;
mod problems;
mod solve;

use std::process::ExitCode;
use std::sync::LazyLock;

use anyhow::Result;
use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, Parser};

static VERSION: LazyLock<String> = LazyLock::new(|| {
    format!("{} (vector path: {})", env!("CARGO_PKG_VERSION"), gridwave::vector_path())
});

/// Solve, judge and draw things that spread across a grid.
#[derive(Parser)]
#[command(name = "gridwave", version = VERSION.as_str(), max_term_width = 100, defer = true)]
enum Command {
    /// List the problems, or give one's rules
    Problems(problems::Args),
    /// Answer an input of any problem
    Solve(solve::Args),
    /// On which day can two swans meet, as the ice melts? (Baekjoon 3197)
    Lake(lake::Args),
    /// Which placement of green and red liquid gives the most flowers? (Baekjoon 18809)
    Garden(garden::Args),
    /// On which day do points on a map connect, as its patches grow?
    Connect(maps::connect::Args),
    /// Find a map's patches, the gaps between them and their groups, in metres
    Patches(maps::patches::Args),
    /// Find the least-cost routes and the corridors between patches or reserves
    Corridors(maps::corridors::Args),
    /// Rank patches and gaps by what they add to connectivity, and weigh a planned road
    Importance(maps::importance::Args),
    /// Test your own program, and learn why it fails
    Judge(judge::Args),
    /// Judge a whole class's programs, and count their mistakes
    Grade(grade::Args),
    /// Print a generated input
    Gen(generate::Args),
    /// Write a problem package for Kattis or DOMjudge
    Export(export::Args),
    /// Print a script that completes gridwave's options in your shell
    Completions(completions::Args),
    /// Print the manual page, for `man`
    Manual,
}

pub fn run() -> Result<ExitCode> {
    // No shell of Windows expands `*.py`.
    match Command::try_parse_from(wild::args_os()).unwrap_or_else(|error| with_tip(error).exit()) {
        Command::Judge(args) => return Ok(judge::run(&args)),
        Command::Grade(args) => return Ok(grade::run(&args)),
        Command::Problems(args) => problems::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Lake(args) => lake::run(&args),
        Command::Garden(args) => garden::run(&args),
        Command::Connect(args) => maps::connect::run(&args),
        Command::Patches(args) => maps::patches::run(&args),
        Command::Corridors(args) => maps::corridors::run(&args),
        Command::Importance(args) => maps::importance::run(&args),
        Command::Gen(args) => generate::run(&args),
        Command::Export(args) => export::run(&args),
        Command::Completions(args) => completions::run(&args, Command::command()),
        Command::Manual => manual::run(Command::command()),
    }?;
    Ok(ExitCode::SUCCESS)
}

/// `lake` is a command, so people try other problems' names as commands too.
fn with_tip(mut error: clap::Error) -> clap::Error {
    if let Some(ContextValue::String(name)) = error.get(ContextKind::InvalidSubcommand)
        && gridwave_problems::find(name).is_ok()
    {
        let tip = format!("to answer an input of this problem, use 'gridwave solve {name}'");
        error.remove(ContextKind::SuggestedSubcommand);
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}
