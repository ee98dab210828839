//! This machine, as a place to run programs.

use std::path::PathBuf;

use anyhow::{Context, Result};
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
}

impl Host {
    /// Lends `work` a host. After Ctrl-C, its runs fail; once `work` has given up and the
    /// temporary folder is gone, the signal takes its usual course.
    pub fn with<T>(work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        Interrupt::deferred(|interrupt| {
            let temporary = native::as_tools_spell(&std::path::absolute(std::env::temp_dir())?);
            let folder = TempDir::with_prefix_in("gridwave-", temporary)
                .context(message!(WORDS, "no-temporary-folder"))?;
            work(&Self { folder: folder.path().to_owned(), interrupt: interrupt.clone() })
        })
    }

    /// An empty folder that lasts as long as the host is lent.
    pub(crate) fn new_folder(&self) -> std::io::Result<PathBuf> {
        Ok(TempDir::with_prefix_in("build-", &self.folder)?.keep())
    }

    /// Runs a program to its end. When this returns, all that it started has ended too.
    pub(crate) fn run(&self, launch: &Launch, input: &[u8], limits: Limits) -> Result<Finished> {
        let finished = native::run(launch, input, limits, &self.folder, &self.interrupt);
        self.interrupt.check()?;
        finished
    }
}
