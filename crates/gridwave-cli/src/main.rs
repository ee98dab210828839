//! The `gridwave` command.

mod commands;
#[cfg(target_os = "linux")]
mod huge_pages;
mod input;
mod judge;
mod output;
mod progress;
mod report;
mod show;
mod stories;

use std::process::ExitCode;

#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: huge_pages::HugePages = huge_pages::HugePages::new();

fn main() -> ExitCode {
    judge::serve_as_keeper()
        .unwrap_or_else(|| commands::run().unwrap_or_else(|error| report::failure(&error)))
}
