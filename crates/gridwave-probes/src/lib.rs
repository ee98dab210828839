//! Not a public API: puts probes into a learner's program, so that it prints the records of
//! `gridwave-trace` among its own output.
//!
//! This crate has no dependency, and above all none in C: it must build for WebAssembly, Windows
//! and macOS without a C toolchain, and stay small for the playground's download.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    JavaScript,
}

/// One self-contained source, runtime included, that is compiled and run just as the learner's own
/// would be (same file name, same main class, no further flags or files). `None` if it can't be
/// given probes.
pub fn with_probes(_language: Language, _source: &str) -> Option<String> {
    None
}
