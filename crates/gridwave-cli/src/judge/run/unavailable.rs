//! Systems on which the judge can't keep a program in check.

use std::process::ExitCode;

use anyhow::{Result, bail};

use super::{Launch, Limits, Outcome};

/// Here Ctrl-C takes its usual course at once.
pub struct Interrupt;

impl Interrupt {
    pub fn deferred<T>(work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        work(&Self)
    }

    pub fn check(&self) -> std::io::Result<()> {
        Ok(())
    }
}

/// Has no values, so nothing is ever run.
pub enum Runner {}

impl Runner {
    pub fn with<T>(_: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        bail!("`gridwave judge` is unavailable on this system; it needs Linux (or WSL) or macOS")
    }

    pub fn folder(&self) -> &std::path::Path {
        match *self {}
    }

    pub fn run(&self, _: &Launch, _: &[u8], _: Limits) -> Result<Outcome> {
        match *self {}
    }
}

pub fn serve_as_keeper() -> Option<ExitCode> {
    None
}
