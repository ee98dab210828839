//! The `gridwave` command.

mod commands;
mod input;
mod judge;
mod output;
mod progress;
mod raster;
mod render;
mod report;

use std::process::ExitCode;

fn main() -> ExitCode {
    commands::run().unwrap_or_else(|error| report::failure(&error))
}
