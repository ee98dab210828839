//! A program that is ready to be started, as often as the judge asks.

use std::ffi::OsString;
use std::path::PathBuf;
use std::thread;

use anyhow::Result;
use futures_channel::oneshot;
use gridwave_judge::{Limits, MIB, Outcome, Runner};

use crate::launch::Launch;
use crate::system::Host;

/// More runs at once would only multiply the memory that a runaway takes.
const MOST_AT_ONCE: usize = 4;

pub struct Program {
    /// The language and its interpreter, as the user is told them.
    pub language: Option<String>,
    /// What the compiler said, if it refused the source.
    pub compile_errors: Option<String>,
    pub(crate) start: Start,
    pub(crate) host: Host,
}

pub(crate) enum Start {
    Command(Vec<OsString>),
    Built { build: Build, run: &'static str },
}

impl Runner for Program {
    type Error = anyhow::Error;

    /// Each run blocks a thread of its own.
    async fn run(&self, input: &[u8], limits: Limits) -> Result<Outcome> {
        let launch = match &self.start {
            Start::Command(words) => Launch { words: words.clone(), ..Launch::default() },
            Start::Built { build, run } => build.launch(run, limits),
        };
        let (host, input, (sender, finished)) =
            (self.host.clone(), input.to_vec(), oneshot::channel());
        thread::Builder::new().spawn(move || sender.send(host.run(&launch, &input, limits)))?;
        Ok(finished.await??.into())
    }

    fn parallelism(&self) -> usize {
        thread::available_parallelism().map_or(1, |cores| cores.get().min(MOST_AT_ONCE))
    }
}

/// The folder with the source's copy, and what the words of a language's commands stand for.
pub(crate) struct Build {
    pub folder: PathBuf,
    pub file_name: String,
    pub main: String,
    pub interpreter: String,
}

impl Build {
    pub fn launch(&self, command: &str, limits: Limits) -> Launch {
        // A tenth is left for the virtual machine itself. Java takes no stack over 1 GiB.
        let heap_mib = (limits.memory / 10 * 9 / MIB).clamp(16, 8192).to_string();
        let stack_kib = (limits.stack / 10 * 9 / 1024).clamp(1024, 1 << 20).to_string();
        let fill = |word: &str| match word {
            // Without the `./`, a name that starts with a dash would be an option.
            "{source}" => format!("./{}", self.file_name),
            "{main}" => self.main.clone(),
            "{interpreter}" => self.interpreter.clone(),
            _ => word.replace("{heap_mib}", &heap_mib).replace("{stack_kib}", &stack_kib),
        };
        Launch {
            words: command.split(' ').map(|word| fill(word).into()).collect(),
            folder: Some(self.folder.clone()),
            // In the C locale, Java can't open a class with a Korean name.
            environment: vec![("LC_ALL", "C.UTF-8".into()), ("TMPDIR", self.folder.clone().into())],
        }
    }
}
