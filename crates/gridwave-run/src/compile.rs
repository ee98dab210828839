//! From a source file to a program.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use gridwave_base::text::{Origin, decode};
use gridwave_judge::{Ending, message};
use gridwave_languages::{Language, Source, warnings};

use crate::build_folder::{BuildFolder, Compilation};
use crate::inspector::Inspector;
use crate::program::{Program, Start};
use crate::second_build::SecondBuild;
use crate::system::Host;
use crate::toolchain::Toolchain;
use crate::words::WORDS;

pub fn compile(host: &Host, path: &Path, language: Language) -> Result<Program> {
    let tools = Toolchain::find(host, language)?;
    let language = tools.language;
    let bytes = fs::read(path).context(message!(WORDS, "cant-read", path = path))?;
    let decoded = decode(&bytes, Origin::Korea);
    let (file_name, text) =
        (&path.file_name().unwrap_or_default().to_string_lossy(), &decoded.text);
    let mut layout = (language.layout)(&Source { file_name, bytes: &bytes, text });
    let plain = BuildFolder::new(host, &tools, path, text, &layout)?;
    let second = language.tracing.and_then(|it| it.rebuild).map(|rebuild| {
        layout.contents.extend(rebuild.appendix.as_bytes());
        SecondBuild::start(BuildFolder::new(host, &tools, path, text, &layout)?, rebuild)
    });
    let second = second.transpose()?;

    let mut compilation = plain.compile(language.warning_flags)?;
    if let Some(known) = without_refused(language.warning_flags, &compilation) {
        compilation = plain.compile(&known)?;
    }
    if !language.warning_flags.is_empty() && matches!(compilation.ending, Ending::Exit(1..)) {
        second.iter().for_each(SecondBuild::abandon);
        // The warnings that only we asked for would bury the errors.
        compilation = plain.compile("")?;
    }
    let remarks = (language.read_warnings)(&compilation.messages, text);
    let warnings = warnings::findings(remarks, &plain.sources);
    Ok(Program {
        is_cpython: tools.name.starts_with("CPython"),
        language: Some(tools.name),
        compile_errors: errors(&compilation, &plain, decoded.guess()),
        warnings,
        stack_cap: tools.stack_cap.filter(|_| !language.has_own_stack),
        start: Start::Built(Arc::new(Inspector::new(plain, second))),
        host: host.clone(),
    })
}

/// The rest of `flags`, if an old compiler has named some as unknown to it.
fn without_refused(flags: &str, compilation: &Compilation) -> Option<String> {
    let is_refused = |flag: &&str| compilation.messages.contains(&format!("option '{flag}'"));
    let (refused, known): (Vec<_>, Vec<_>) = flags.split_whitespace().partition(is_refused);
    (!compilation.succeeded() && !refused.is_empty()).then(|| known.join(" "))
}

fn errors(compilation: &Compilation, folder: &BuildFolder, guess: Option<&str>) -> Option<String> {
    let note = match compilation.ending {
        Ending::Exit(0) => return None,
        Ending::Exit(_) => guess.map(|it| message!(WORDS, "encoding-guessed", encoding = it)),
        _ => Some(message!(WORDS, "compiler-died")),
    };
    let note = note.map(|note| format!("\n{note}\n")).unwrap_or_default();
    Some(folder.sources.restore_paths(&compilation.messages) + &note)
}
