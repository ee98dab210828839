//! A build that tells more than the plain one: its faulty lines, or its trace.
//!
//! One that is sure to be needed is made ahead, on a thread of its own. Any other is made when it is
//! first asked for.

use std::fs;
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use anyhow::{Result, anyhow};
use gridwave_languages::Rebuild;

use crate::build_folder::BuildFolder;
use crate::compilation::Compilation;

/// How many times as long as the plain build it may take.
const SLOWNESS: u32 = 3;

pub struct SecondBuild {
    job: Arc<Job>,
    thread: Option<JoinHandle<()>>,
}

struct Job {
    folder: BuildFolder,
    rebuild: &'static Rebuild,
    result: OnceLock<Result<Built>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Built {
    Ready,
    /// Something in this source does not go with the flags.
    Refused,
    /// The compiler can build nothing at all with sanitizers.
    WithoutSanitizers,
}

impl SecondBuild {
    /// The folder's host must be one that is `apart`.
    pub fn new(folder: BuildFolder, rebuild: &'static Rebuild) -> Self {
        Self { job: Arc::new(Job { folder, rebuild, result: OnceLock::new() }), thread: None }
    }

    /// Starts it in the background.
    pub fn ahead(mut self) -> Result<Self> {
        let job = Arc::clone(&self.job);
        self.thread = Some(thread::Builder::new().spawn(move || _ = job.finish())?);
        Ok(self)
    }

    pub fn folder(&self) -> &BuildFolder {
        &self.job.folder
    }

    pub fn finish(&self) -> Result<Built> {
        self.job.finish().as_ref().copied().map_err(|error| anyhow!("{error:#}"))
    }

    /// Returns once no compiler is at work in the background.
    pub fn settle(&self) {
        if self.thread.is_some() {
            self.job.finish();
        }
    }
}

impl Drop for SecondBuild {
    /// The compiler must be gone before its folder goes, and before another program is timed.
    fn drop(&mut self) {
        self.job.folder.host.call_off();
        self.thread.take().map(JoinHandle::join);
    }
}

impl Job {
    fn finish(&self) -> &Result<Built> {
        self.result.get_or_init(|| self.build())
    }

    fn build(&self) -> Result<Built> {
        let Rebuild { flags, extras, has_sanitizers, .. } = *self.rebuild;
        let time = self.folder.tools.language.compile_time.saturating_mul(SLOWNESS);
        for extras in extras {
            let compilation = Compilation::of(&self.folder, &format!("{flags} {extras}"), time)?;
            if compilation.succeeded() {
                return Ok(Built::Ready);
            } else if !compilation.was_refused() {
                return Ok(Built::Refused);
            }
        }
        if has_sanitizers {
            let sources = &self.folder.sources;
            for (at, name) in sources.copy_names().enumerate() {
                fs::write(sources.folder.join(name), if at == 0 { "int main() {}\n" } else { "" })?;
            }
            if !Compilation::of(&self.folder, flags, time)?.succeeded() {
                return Ok(Built::WithoutSanitizers);
            }
        }
        Ok(Built::Refused)
    }
}
