//! The judge's side of a run: it starts a keeper, and waits for its report.
//!
//! The two share a socket. When the judge's end closes, for whatever reason, the keeper ends the
//! program.

use std::io::{ErrorKind, Read, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use gridwave_judge::{Limits, message};
use tempfile::NamedTempFile;

use super::keeper;
use crate::launch::{Finished, Launch};
use crate::words::WORDS;

pub fn run(
    launch: &Launch,
    input: &[u8],
    limits: Limits,
    temporary: &Path,
    is_called_off: &dyn Fn() -> bool,
) -> Result<Finished> {
    // A file, unlike a pipe, doesn't care whether the program reads it.
    let mut input_file = NamedTempFile::new_in(temporary)?;
    input_file.write_all(input).context(message!(WORDS, "input-not-written"))?;

    let (socket, keepers_end) = UnixStream::pair()?;
    let mut command = Command::new(std::env::current_exe()?);
    let orders: keeper::Orders = (limits, launch.handling);
    command.arg(keeper::FLAG).arg(serde_json::to_string(&orders)?).arg(input_file.path());
    launch.place(command.args(&launch.words));
    command.stdin(OwnedFd::from(keepers_end.try_clone()?)).stdout(OwnedFd::from(keepers_end));
    // In a group of its own, the keeper is spared what kills the judge's group.
    let mut keeper = command.process_group(0).spawn().context(message!(WORDS, "no-process"))?;
    drop(command);

    let report = receive(socket, is_called_off);
    keeper.wait()?;
    let report: keeper::Report =
        serde_json::from_slice(&report?).context(message!(WORDS, "keeper-killed"))?;
    report.map_err(|cause| anyhow!(cause).context(launch.refusal()))
}

fn receive(mut socket: UnixStream, is_called_off: &dyn Fn() -> bool) -> std::io::Result<Vec<u8>> {
    // macOS refuses this once the keeper has gone, and then no read waits anyway.
    let _ = socket.set_read_timeout(Some(Duration::from_millis(20)));
    let mut report = Vec::new();
    loop {
        if is_called_off() {
            let _ = socket.shutdown(Shutdown::Write);
        }
        match socket.read_to_end(&mut report) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            result => return result.map(|_| report),
        }
    }
}
