//! The judge's side of a run: it starts a keeper, and waits for its report.
//!
//! The two share a socket. When the judge's end closes, for whatever reason, the keeper ends the
//! program.

mod family;
mod keeper;
mod system;

use std::io::{ErrorKind, Read, Write};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use tempfile::{NamedTempFile, TempDir};

pub use keeper::serve_as_keeper;

use super::{Launch, Limits, Outcome};

/// Notes a request to stop, so that there is time to clean up.
#[derive(Clone)]
pub struct Interrupt(Arc<AtomicUsize>);

impl Interrupt {
    /// Holds Ctrl-C back until `work` has given up and cleaned up; then it takes its usual course.
    pub fn deferred<T>(work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        let interrupt = Self::catch()?;
        let result = work(&interrupt);
        if let Some(signal) = interrupt.signal() {
            signal_hook::low_level::emulate_default_handler(signal)?;
        }
        result
    }

    /// Fails once a stop has been requested.
    pub fn check(&self) -> std::io::Result<()> {
        self.signal().map_or(Ok(()), |_| Err(ErrorKind::Interrupted.into()))
    }

    fn catch() -> std::io::Result<Self> {
        let caught = Arc::default();
        // What is ignored, as under `nohup`, stays so.
        let signals = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];
        for signal in signals.into_iter().filter(|&signal| !system::is_ignored(signal)) {
            signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
        }
        Ok(Self(caught))
    }

    fn signal(&self) -> Option<i32> {
        Some(self.0.load(Ordering::Relaxed) as i32).filter(|&signal| signal != 0)
    }
}

pub struct Runner {
    folder: TempDir,
    interrupt: Interrupt,
}

impl Runner {
    /// Lends `work` a runner. After Ctrl-C, its runs fail; once `work` has given up and the
    /// temporary folder is gone, the signal takes its usual course.
    pub fn with<T>(work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        Interrupt::deferred(|interrupt| {
            let temporary = std::path::absolute(std::env::temp_dir())?;
            let folder = TempDir::with_prefix_in("gridwave-", temporary)
                .context("can't make a temporary folder")?;
            work(&Self { folder, interrupt: interrupt.clone() })
        })
    }

    /// A temporary folder that lasts as long as the runner.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Runs a program to its end. When this returns, all that it started has ended too.
    pub fn run(&self, launch: &Launch, input: &[u8], limits: Limits) -> Result<Outcome> {
        // A file, unlike a pipe, doesn't care whether the program reads it.
        let mut input_file = NamedTempFile::new_in(self.folder())?;
        input_file.write_all(input).context("can't write a test's input")?;

        let (socket, keepers_end) = UnixStream::pair()?;
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(keeper::FLAG).arg(serde_json::to_string(&limits)?).arg(input_file.path());
        command.args(&launch.words).envs(launch.environment.iter().cloned());
        command.stdin(OwnedFd::from(keepers_end.try_clone()?)).stdout(OwnedFd::from(keepers_end));
        if let Some(folder) = &launch.folder {
            command.current_dir(folder);
        }
        // In a group of its own, the keeper is spared what kills the judge's group.
        let mut keeper = command.process_group(0).spawn().context("can't start a process")?;
        drop(command);

        let report = self.receive(socket);
        keeper.wait()?;
        self.interrupt.check()?;
        let report: keeper::Report = serde_json::from_slice(&report?)
            .context("the process that watched the program was killed")?;
        report.map_err(|cause| anyhow!("can't run `{}`: {cause}", launch.words[0].display()))
    }

    fn receive(&self, mut socket: UnixStream) -> std::io::Result<Vec<u8>> {
        // macOS refuses this once the keeper has gone, and then no read waits anyway.
        let _ = socket.set_read_timeout(Some(Duration::from_millis(20)));
        let mut report = Vec::new();
        loop {
            if self.interrupt.signal().is_some() {
                let _ = socket.shutdown(Shutdown::Write);
            }
            match socket.read_to_end(&mut report) {
                Err(error) if error.kind() == ErrorKind::WouldBlock => {}
                result => return result.map(|_| report),
            }
        }
    }
}
