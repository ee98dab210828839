//! Not a public API: puts probes into a learner's program, so that it prints the records of
//! `gridwave-trace` among its own output.
//!
//! This crate has no dependency, and above all none in C: it must build for WebAssembly, Windows
//! and macOS without a C toolchain, and stay small for the playground's download.
//!
//! So it has no grammar. The four languages share their statements, and one scanner finds those,
//! their scopes and their conditions among the tokens. It adds calls to a small runtime for each
//! language, which looks at the values. What the scanner does not understand, it leaves as it is.

mod allocations;
mod code;
mod conditions;
mod declarations;
mod expressions;
mod language;
mod loops;
mod macros;
mod members;
mod probes;
mod runtime;
mod scanner;
mod script;
mod statements;
mod tokens;
mod types;

pub use language::Language;

/// One self-contained source, runtime included, that is compiled and run just as the learner's own
/// would be (same file name, same main class, no further flags or files). `None` if it can't be
/// given probes.
///
/// Without a budget in its environment, the program prints no records.
pub fn with_probes(language: Language, source: &str) -> Option<String> {
    let source = source.trim_start_matches('\u{feff}');
    let mut tokens = tokens::tokens(language, source);
    if language.is_c_family() {
        tokens = macros::preprocess(language, tokens)?;
    }
    let mut scanner = scanner::Scanner::new(code::Code::new(language, tokens)?);
    let end = scanner.code.len();
    if language == Language::JavaScript {
        scanner.script(end);
    } else {
        scanner.members(0, end, &mut scanner::Owner::default());
    }
    (scanner.has_probes && !scanner.is_lost).then(|| runtime::with_runtime(&mut scanner))
}
