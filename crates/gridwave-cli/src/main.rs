//! The `gridwave` command.

mod commands;
mod input;
mod judge;
mod output;
mod progress;
mod report;
mod show;
mod stories;

use std::process::ExitCode;

fn main() -> ExitCode {
    judge::serve_as_keeper()
        .unwrap_or_else(|| commands::run().unwrap_or_else(|error| report::failure(&error)))
}
