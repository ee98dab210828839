//! One build by a language's compiler.

use std::time::Duration;

use anyhow::Result;
use gridwave_judge::{Ending, Limits, MIB, Quota};

use crate::build_folder::BuildFolder;
use crate::toolchain::{TOOL_LIMITS, readable};

/// An array with a first value is stored whole, however large it is.
const ROOM: Quota = Quota { bytes: 2048 * MIB, files: 100_000 };

/// How a compiler ended, and what it said.
pub struct Compilation {
    pub ending: Ending,
    pub messages: String,
}

impl Compilation {
    /// Runs the compiler with `flags` after its own, and again while it refuses what has an excuse.
    pub fn of(folder: &BuildFolder, flags: &str, time: Duration) -> Result<Self> {
        let (language, limits) = (folder.tools.language, Limits { time, ..TOOL_LIMITS });
        let mut excuses: Vec<String> = Vec::new();
        loop {
            let command = format!("{} {flags} {}", language.compile, excuses.join(" "));
            let mut launch = folder.launch(&command, limits);
            launch.handling.is_searched = !flags.is_empty();
            launch.handling.quota = Some(ROOM);
            let finished = folder.host.run(&launch, b"", limits)?;
            let messages = readable(&finished.stdout) + &readable(&finished.stderr);
            let compilation = Self { ending: finished.ending, messages };

            let known = excuses.len();
            excuses.extend((language.excuses)(&compilation.messages));
            excuses.sort();
            excuses.dedup();
            if !compilation.was_refused() || excuses.len() == known {
                return Ok(compilation);
            }
        }
    }

    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exit(0)
    }

    /// Whether the compiler itself said no. One that had to be stopped is not worth another try.
    pub fn was_refused(&self) -> bool {
        matches!(self.ending, Ending::Exit(1..))
    }
}
