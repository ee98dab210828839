//! The keeper: a small process that starts one program, holds it to its limits, ends all that it
//! started, and reports to the judge.

use std::env::ArgsOs;
use std::fs::File;
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode, Stdio};
use std::thread;

use gridwave_judge::Limits;

use super::family::Descendants;
use super::{calls, processes};
use crate::interrupt::Interrupt;
use crate::launch::{Finished, Handling};
use crate::system::watch::follow;

/// Followed by the [`Orders`], the input's path and the program's words.
pub const FLAG: &str = "--keep-for-judge";

pub type Orders = (Limits, Handling);
pub type Report = Result<Finished, String>;

/// If this process was started as a keeper, does that job and gives the exit code.
pub fn serve_as_helper() -> Option<ExitCode> {
    let mut args = std::env::args_os();
    if args.nth(1)? != FLAG {
        return None;
    }
    let report: Report = keep(args).map_err(|error| error.to_string());
    let sent = serde_json::to_vec(&report).map(|json| io::stdout().write_all(&json));
    Some(if matches!(sent, Ok(Ok(()))) { ExitCode::SUCCESS } else { ExitCode::from(2) })
}

fn keep(mut args: ArgsOs) -> io::Result<Finished> {
    let mut next = || args.next().ok_or(io::ErrorKind::InvalidInput);
    let (limits, handling): Orders = serde_json::from_slice(next()?.as_encoded_bytes())?;
    let input = File::open(next()?)?;
    let mut command = Command::new(next()?);
    command.args(args).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);
    calls::confine(&mut command, limits.stack, handling.quota);
    processes::adopt_orphans();
    let interrupt = Interrupt::default();
    let _holds = interrupt.hold(crate::signals::stopping_signals())?;

    let program = command.spawn()?;
    let family = Descendants::of(program.id());
    let judge = thread::spawn(|| io::copy(&mut io::stdin(), &mut io::sink()));
    let is_called_off = || judge.is_finished() || interrupt.signal().is_some();
    follow(program, family, (limits, handling), ".".as_ref(), &is_called_off)
}
