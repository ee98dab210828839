//! The `gridwave` command. It parses arguments, opens files and prints; the libraries do the rest.

mod commands;
mod draft;
mod input;
mod options;
mod output;
mod progress;
mod report;
mod show;
mod words;

use std::process::ExitCode;

use gridwave_base::memory::recovering;

#[global_allocator]
static ALLOCATOR: gridwave_run::LastResort = gridwave_run::LastResort;

fn main() -> ExitCode {
    let run = || {
        gridwave_machine::watch().map_err(anyhow::Error::msg)?;
        recovering(commands::run)?
    };
    gridwave_run::serve_as_helper()
        .unwrap_or_else(|| run().unwrap_or_else(|error| report::failure(&error)))
}
