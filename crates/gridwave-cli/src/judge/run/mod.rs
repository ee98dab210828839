//! One run of a program, under limits.
//!
//! The judge never starts the program itself. It starts a fresh copy of `gridwave`, the *keeper*,
//! which starts and watches the program. Peak memory is inherited from the parent, and the keeper's
//! is small; and the keeper outlives a judge that is killed, for long enough to clean up.

#[cfg(any(target_os = "linux", target_os = "macos"))]
mod unix;
#[cfg(any(target_os = "linux", target_os = "macos"))]
pub use unix::{Interrupt, Runner, serve_as_keeper};

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
mod unavailable;
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub use unavailable::{Interrupt, Runner, serve_as_keeper};

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub const MIB: u64 = 1 << 20;

/// The most that a program may print.
pub const OUTPUT_LIMIT: u64 = MIB;

/// Each thread reserves a stack of the limit's size, and the system refuses a huge one.
const LARGEST_STACK: u64 = 2048 * MIB;

/// What a run may use. Sizes are in bytes.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    /// Binds the CPU time and, apart from it, the time spent asleep.
    pub time: Duration,
    pub memory: u64,
    pub stack: u64,
}

impl Limits {
    /// As on most judges, the stack may take all of the memory.
    pub const fn new(time: Duration, memory: u64) -> Self {
        Self { time, memory, stack: if memory < LARGEST_STACK { memory } else { LARGEST_STACK } }
    }
}

/// What to start.
#[derive(Clone, Debug, Default)]
#[cfg_attr(not(unix), allow(dead_code, reason = "nothing is started there"))]
pub struct Launch {
    pub words: Vec<OsString>,
    /// `None` for the user's own working folder.
    pub folder: Option<PathBuf>,
    pub environment: Vec<(&'static str, OsString)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exit(i32),
    /// With the signal's name.
    Signal(String),
    OutOfTime,
    Asleep,
    OutOfMemory,
    Flooded,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outcome {
    pub ending: Ending,
    /// CPU time, over all threads and child processes.
    pub time: Duration,
    /// Peak resident bytes.
    pub memory: u64,
    pub stdout: String,
    /// Of a long one, only the start and the end.
    pub stderr: String,
}
