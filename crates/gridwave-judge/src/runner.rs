//! All that the judge asks of the machine: one run of the program, under limits, and what the
//! language's tools can tell of its lines.

use std::time::Duration;

use gridwave_trace::Budget;
use serde::{Deserialize, Serialize};

use crate::finding::{Caveat, Finding};

pub const MIB: u64 = 1 << 20;

/// The most that a program may print.
pub const OUTPUT_LIMIT: u64 = MIB;

/// The most that a program may keep in its folder.
pub const FOLDER_LIMIT: Quota = Quota { bytes: 64 * MIB, files: 1000 };

/// Each thread reserves a stack of the limit's size, and the system refuses a huge one.
const LARGEST_STACK: u64 = 2048 * MIB;

/// A program that is ready to run.
///
/// Running is `async` because a browser can't block while a worker runs the program. The judge
/// awaits every run that it starts, so a runner never has to cancel one.
#[expect(async_fn_in_trait, reason = "the judge stays on one thread, so needs no `Send`")]
pub trait Runner {
    /// Why a run could not be made at all, which ends the judging. A crash is an [`Outcome`].
    type Error;

    /// Runs the program on `input` until it ends or passes a limit.
    async fn run(&self, input: &[u8], limits: Limits) -> Result<Outcome, Self::Error>;

    /// How many small inputs may run side by side.
    fn parallelism(&self) -> usize {
        1
    }

    /// The compiler's warnings that point at bugs.
    async fn warnings(&self) -> Result<Vec<Finding>, Self::Error> {
        Ok(Vec::new())
    }

    /// Runs the program on `input` in whatever way shows its faulty lines. The run is not judged,
    /// and may take more than `limits`, which are those of a judged one.
    async fn inspect(
        &self,
        _input: &[u8],
        _limits: Limits,
        _symptom: Symptom,
    ) -> Result<Vec<Finding>, Self::Error> {
        Ok(Vec::new())
    }

    /// The program's one source file, if it can be given probes.
    fn source(&self) -> Result<Source, Untraced> {
        Err(Untraced::Language)
    }

    /// A trace will soon be asked for, so the build with probes may start, in the background.
    fn prepare_trace(&self) {}

    /// Runs the program with probes on `input`. Its standard output has their records. The run is
    /// not judged, and `limits` allow for the probes.
    async fn trace(
        &self,
        _input: &[u8],
        _limits: Limits,
        _budget: Budget,
    ) -> Result<Result<Outcome, Untraced>, Self::Error> {
        Ok(Err(Untraced::Language))
    }

    /// What this machine has turned out to lack, so far.
    fn caveats(&self) -> Vec<Caveat> {
        Vec::new()
    }

    /// Whether the program is run by CPython, so that PyPy would run the same source faster.
    fn is_cpython(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug)]
pub struct Source {
    /// The learner's path as they gave it.
    pub file: String,
    pub text: String,
}

/// Why a program's own run can't be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Untraced {
    /// It is a command, or its language has no probes.
    Language,
    SeveralFiles,
    /// Its source could not be given probes, or the compiler refused it with them.
    Source,
    /// With probes, it printed something else.
    Differs,
    /// The input is too large to step through.
    TooLarge,
}

/// What a judged run on an input showed, and so what an inspection looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    /// Nothing that has a line. Only a sanitizer can find anything.
    None,
    Crash,
    /// It went on without end.
    Hang,
    /// It took memory without end.
    Hoard,
}

impl Symptom {
    pub fn is_endless(self) -> bool {
        matches!(self, Self::Hang | Self::Hoard)
    }
}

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

    /// The limits as a contest states them.
    pub const fn stated(milliseconds: u64, megabytes: u64) -> Self {
        Self::new(Duration::from_millis(milliseconds), megabytes * MIB)
    }
}

/// Room on the disk. A folder counts as a file.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Quota {
    pub bytes: u64,
    pub files: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exit(i32),
    /// With the signal's name.
    Signal(String),
    /// On a system without signals, with its own code for the crash.
    Crash(Crash, u32),
    OutOfTime,
    Asleep,
    OutOfMemory,
    /// It printed more than [`OUTPUT_LIMIT`].
    Flooded,
    /// It wrote more to files than [`FOLDER_LIMIT`].
    FilledFolder,
    /// It crashed, and its static data has so many bytes, which few systems can load.
    HugeArrays(u64),
    /// This machine can't run it as the contest's would, so nothing is held against it.
    Unchecked,
}

impl Ending {
    /// Whether the system ended the program for something that it did.
    pub fn is_crash(&self) -> bool {
        matches!(self, Self::Signal(_) | Self::Crash(..))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Crash {
    BadAccess,
    StackOverflow,
    DivisionByZero,
    BadInstruction,
    DamagedHeap,
    Abort,
    MissingLibrary,
    Other,
}

#[derive(Clone, Debug)]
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
