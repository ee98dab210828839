//! This machine, as a place to run programs.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, ensure};
use gridwave_judge::{Limits, message};
use tempfile::TempDir;

use super::native;
use crate::interrupt::Interrupt;
use crate::launch::{Finished, Launch};
use crate::words::WORDS;

#[derive(Clone)]
pub struct Host {
    folder: PathBuf,
    interrupt: Interrupt,
    is_called_off: Arc<AtomicBool>,
}

impl Host {
    /// Lends `work` a host. After Ctrl-C, its runs fail; once `work` has given up and the
    /// temporary folder is gone, the signal takes its usual course.
    pub fn with<T>(work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        Interrupt::deferred(|interrupt| Self::under(interrupt, work))
    }

    /// The same, for a caller that holds Ctrl-C back itself.
    pub fn under<T>(interrupt: &Interrupt, work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        let temporary = native::as_tools_spell(&std::path::absolute(std::env::temp_dir())?);
        let folder = TempDir::with_prefix_in("gridwave-", temporary)
            .context(message!(WORDS, "no-temporary-folder"))?;
        let (interrupt, is_called_off) = (interrupt.clone(), Arc::default());
        work(&Self { folder: folder.path().to_owned(), interrupt, is_called_off })
    }

    /// One whose runs can be called off while this one's go on.
    pub(crate) fn apart(&self) -> Self {
        Self { is_called_off: Arc::default(), ..self.clone() }
    }

    /// Makes its runs fail, those that have begun too.
    pub(crate) fn call_off(&self) {
        self.is_called_off.store(true, Ordering::Relaxed);
    }

    /// Fails after Ctrl-C.
    pub(crate) fn check_interrupt(&self) -> Result<()> {
        Ok(self.interrupt.check()?)
    }

    /// An empty folder that lasts as long as the host is lent.
    pub(crate) fn new_folder(&self) -> std::io::Result<PathBuf> {
        Ok(TempDir::with_prefix_in("build-", &self.folder)?.keep())
    }

    /// Runs a program to its end. When this returns, all that it started has ended too.
    pub(crate) fn run(&self, launch: &Launch, input: &[u8], limits: Limits) -> Result<Finished> {
        let is_called_off =
            || self.interrupt.signal().is_some() || self.is_called_off.load(Ordering::Relaxed);
        ensure!(!is_called_off(), "interrupted");
        let finished = native::run(launch, input, limits, &self.folder, &is_called_off);
        self.interrupt.check()?;
        finished
    }
}
