//! What a host is asked to start, and what it saw.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use gridwave::internal::{Origin, decode};
use gridwave_judge::{Ending, Outcome};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default)]
#[cfg_attr(not(unix), allow(dead_code, reason = "nothing is started there"))]
pub struct Launch {
    pub words: Vec<OsString>,
    /// `None` for the user's own working folder.
    pub folder: Option<PathBuf>,
    pub environment: Vec<(&'static str, OsString)>,
}

/// An [`Outcome`] whose output is still bytes.
#[derive(Debug, Serialize, Deserialize)]
pub struct Finished {
    pub ending: Ending,
    pub time: Duration,
    pub memory: u64,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

/// What a compiler or a runtime says to people.
pub fn message(bytes: &[u8]) -> String {
    decode(bytes, Origin::Korea).text.into_owned()
}

impl From<Finished> for Outcome {
    fn from(Finished { ending, time, memory, stdout, stderr }: Finished) -> Self {
        // An answer is not decoded: on any judge, a byte order mark or UTF-16 makes it wrong.
        let stdout = String::from_utf8_lossy(&stdout).into_owned();
        Self { ending, time, memory, stdout, stderr: message(&stderr) }
    }
}
