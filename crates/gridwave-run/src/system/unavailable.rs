//! Systems on which the judge can't keep a program in check.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail};
use gridwave_judge::{Limits, message};

use crate::launch::{Environment, Finished, Launch};
use crate::words::WORDS;

pub fn run(_: &Launch, _: &[u8], _: Limits, _: &Path, _: &dyn Fn() -> bool) -> Result<Finished> {
    bail!(message!(WORDS, "system-unsupported"))
}

pub fn as_tools_spell(folder: &Path) -> PathBuf {
    folder.to_owned()
}

pub fn environment_of(_tool: &str) -> Option<Environment> {
    Some(Vec::new())
}

pub fn stack_cap(_program: &OsStr) -> Option<u64> {
    None
}

pub fn serve_as_helper() -> Option<ExitCode> {
    None
}
