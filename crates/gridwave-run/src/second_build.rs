//! A build that can name its lines, for a language whose plain build can't.
//!
//! One with sanitizers is needed whatever the verdict, so it is made beside the plain build, on a
//! thread of its own. Any other is made when it is first asked for.

use std::fs;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use anyhow::{Result, anyhow};
use gridwave_languages::Rebuild;

use crate::build_folder::BuildFolder;

pub struct SecondBuild {
    job: Arc<Job>,
    thread: Option<JoinHandle<()>>,
}

struct Job {
    folder: BuildFolder,
    rebuild: &'static Rebuild,
    is_abandoned: AtomicBool,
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
    pub fn start(folder: BuildFolder, rebuild: &'static Rebuild) -> Result<Self> {
        let job = Job { folder, rebuild, is_abandoned: false.into(), result: OnceLock::new() };
        let job = Arc::new(job);
        let thread = rebuild.has_sanitizers.then(|| {
            let job = Arc::clone(&job);
            thread::Builder::new().spawn(move || _ = job.finish())
        });
        Ok(Self { job, thread: thread.transpose()? })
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

    /// After this, flags that fail are not followed by others.
    pub fn abandon(&self) {
        self.job.is_abandoned.store(true, Ordering::Relaxed);
    }
}

impl Drop for SecondBuild {
    /// The compiler must be gone before its folder goes, and before another program is timed.
    fn drop(&mut self) {
        self.abandon();
        self.thread.take().map(JoinHandle::join);
    }
}

impl Job {
    fn finish(&self) -> &Result<Built> {
        self.result.get_or_init(|| self.build())
    }

    fn build(&self) -> Result<Built> {
        let Rebuild { flags, extras, has_sanitizers, .. } = *self.rebuild;
        for extras in extras {
            if self.folder.compile(&format!("{flags} {extras}"))?.succeeded() {
                return Ok(Built::Ready);
            } else if self.is_abandoned.load(Ordering::Relaxed) {
                return Ok(Built::Refused);
            }
        }
        if has_sanitizers {
            let sources = &self.folder.sources;
            fs::write(sources.folder.join(&sources.copy_name), "int main() {}\n")?;
            if !self.folder.compile(flags)?.succeeded() {
                return Ok(Built::WithoutSanitizers);
            }
        }
        Ok(Built::Refused)
    }
}
