//! What the judge must know of a language.

use std::time::Duration;

use gridwave_judge::{Limits, MIB, Spec};

use crate::inspection::Inspection;
use crate::layout::{Layout, Source};
use crate::probes::Probes;
use crate::project::Linking;
use crate::warnings::Warning;

/// Beside the source's copy, it holds the language's `support` files.
pub const SUPPORT_FOLDER: &str = "gridwave-support";

/// What a compiler makes.
pub const PROGRAM: &str = if cfg!(windows) { "program.exe" } else { "program.out" };

/// Commands are words between spaces. A compiler runs in the folder of the copies, and the program
/// in an empty folder inside that one. In them stand:
///
/// | Word | For |
/// |---|---|
/// | `{source}`, `{sources}` | the copy of the main source, or of each |
/// | `{script}` | the whole path of the first |
/// | `{beside}`, at the end of a word | that word for each folder of the learner's own files |
/// | `{support}` | the folder of the `support` files |
/// | `{program}` | the file that a compiler makes |
/// | `{main}` | where the program starts, as `layout` says |
/// | `{interpreter}` | the path of the `interpreter` |
/// | `{java_heap_mib}` and the like | what a virtual machine may take; `sizes.rs` lists them |
#[derive(Clone, Copy)]
pub struct Language {
    /// For `--language`.
    pub id: &'static str,
    pub name: &'static str,
    /// An extension belongs to the first language that lists it.
    pub extensions: &'static [&'static str],
    /// A command that starts with one of these programs gets the language's allowance.
    pub runtimes: &'static [&'static str],
    pub interpreter: Option<Interpreter>,
    /// The same language with other tools, for a machine that lacks these.
    pub otherwise: Option<&'static Language>,
    pub linking: &'static Linking,
    /// Takes the sources, the main one first.
    pub layout: fn(&[Source]) -> Layout,
    /// Files of ours that its commands need, by name and contents.
    pub support: &'static [(&'static str, &'static str)],
    pub environment: &'static [(&'static str, &'static str)],
    pub compile: &'static str,
    /// The CPU time after which the compiler is stopped.
    pub compile_time: Duration,
    /// Takes the messages of a compiler that refused the source. Gives the flags with which it may
    /// accept it, as the contest's older one would.
    pub excuses: fn(&str) -> Vec<String>,
    /// They follow `compile`, and change nothing in the program.
    pub warning_flags: &'static str,
    /// Takes the compiler's messages and the source.
    pub read_warnings: for<'a> fn(&'a str, &str) -> Vec<Warning<'a>>,
    pub run: &'static str,
    /// `None` if its programs can't be made to name their lines.
    pub inspection: Option<&'static Inspection>,
    /// `None` if its programs can't be traced.
    pub probes: Option<&'static Probes>,
    /// Whether its runtime makes a stack for the program, so that the system's cap doesn't bind.
    pub has_own_stack: bool,
    pub allowance: Allowance,
}

impl Language {
    /// What each language starts from.
    pub(super) const BASE: Self = Self {
        id: "",
        name: "",
        extensions: &[],
        runtimes: &[],
        interpreter: None,
        otherwise: None,
        linking: &Linking::NONE,
        layout: Layout::side_by_side,
        support: &[],
        environment: &[],
        compile: "",
        compile_time: Duration::from_secs(20),
        excuses: |_| Vec::new(),
        warning_flags: "",
        read_warnings: |_, _| Vec::new(),
        run: "../{program}",
        inspection: None,
        probes: None,
        has_own_stack: false,
        allowance: Allowance::NONE,
    };
}

/// Version managers and launchers put a slow program on the path, so the interpreter is asked where
/// it really is.
#[derive(Clone, Copy)]
pub struct Interpreter {
    /// What it may be called, in the order in which to try them.
    pub names: &'static [&'static str],
    /// Arguments that make it print its path and then its name, a line each.
    pub question: &'static str,
}

/// The contest's limits, with what it grants the language.
pub fn limits(language: Option<Language>, spec: &Spec) -> Limits {
    let usual = language.map_or(Allowance::NONE, |it| it.allowance).on(spec.limits);
    Limits { time: spec.own_time(language.map(|it| it.id)).unwrap_or(usual.time), ..usual }
}

/// What Baekjoon grants a language: a factor and an addition, for seconds and for megabytes.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub(super) time: (u32, u64),
    pub(super) memory: (u64, u64),
}

impl Allowance {
    pub const NONE: Self = Self { time: (1, 0), memory: (1, 0) };

    pub fn on(self, limits: Limits) -> Limits {
        let time = limits.time * self.time.0 + Duration::from_secs(self.time.1);
        Limits::new(time, limits.memory * self.memory.0 + self.memory.1 * MIB)
    }
}
