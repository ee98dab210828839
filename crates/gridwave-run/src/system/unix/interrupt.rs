//! Ctrl-C, and the other signals that ask a process to stop.

use std::io::ErrorKind;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use super::calls;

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

    pub(super) fn catch() -> std::io::Result<Self> {
        let caught = Arc::default();
        // What is ignored, as under `nohup`, stays so.
        let signals = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];
        for signal in signals.into_iter().filter(|&signal| !calls::is_ignored(signal)) {
            signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
        }
        Ok(Self(caught))
    }

    pub(super) fn signal(&self) -> Option<i32> {
        Some(self.0.load(Ordering::Relaxed) as i32).filter(|&signal| signal != 0)
    }
}
