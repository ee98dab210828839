//! What a host is asked to start, and what it saw.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use gridwave_judge::{Ending, Message, Outcome, Quota, message};
use gridwave_languages::Alarm;
use serde::{Deserialize, Serialize};

use crate::words::WORDS;

/// Variables to set, by name and value.
pub type Environment = Vec<(OsString, OsString)>;

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub words: Vec<OsString>,
    /// `None` for the user's own working folder.
    pub folder: Option<PathBuf>,
    pub environment: Environment,
    pub handling: Handling,
}

impl Launch {
    pub fn set(&mut self, variables: &[(&str, &str)]) {
        self.environment.extend(variables.iter().map(|&(name, value)| (name.into(), value.into())));
    }

    /// In `folder`, which is also where its temporary files go.
    pub fn within(mut self, folder: &Path) -> Self {
        self.environment.extend(["TMPDIR", "TMP", "TEMP"].map(|name| (name.into(), folder.into())));
        Self { folder: Some(folder.to_owned()), ..self }
    }

    /// Gives `command` the folder and the environment.
    pub fn place(&self, command: &mut Command) {
        command.envs(self.environment.iter().cloned());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
    }

    /// What to say if it does not start.
    pub fn refusal(&self) -> Message {
        message!(WORDS, "cant-run", command = Path::new(&self.words[0]))
    }

    /// Whether `error` says only that it did not start.
    pub fn was_refused(&self, error: &anyhow::Error) -> bool {
        error.downcast_ref() == Some(&self.refusal())
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Handling {
    /// Whether standard error will be searched for findings, so that more of it must be kept.
    pub is_searched: bool,
    /// What a program that passes a limit is sent, shortly before it is ended.
    pub alarm: Option<Alarm>,
    /// What its folder may hold. The user's own folder has no such limit.
    pub quota: Option<Quota>,
    /// How long the system may keep it from starting, on top of its time.
    pub hold: Duration,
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

impl From<Finished> for Outcome {
    /// No encoding is guessed: on any judge a byte order mark makes an answer wrong, and one stray
    /// byte in a line of debugging must not garble the rest.
    fn from(Finished { ending, time, memory, stdout, stderr }: Finished) -> Self {
        let [stdout, stderr] = [stdout, stderr].map(|it| String::from_utf8_lossy(&it).into_owned());
        Self { ending, time, memory, stdout, stderr }
    }
}
