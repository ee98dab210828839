//! From source files to a program.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use gridwave_base::text::{Origin, decode};
use gridwave_judge::report::seconds;
use gridwave_judge::{Ending, message};
use gridwave_languages::{Language, Project, Source, warnings};

use crate::build_folder::BuildFolder;
use crate::compilation::Compilation;
use crate::inspector::Inspector;
use crate::program::{Program, Start};
use crate::second_build::SecondBuild;
use crate::system::Host;
use crate::toolchain::Toolchain;
use crate::tracer::Tracer;
use crate::words::WORDS;

pub fn compile(host: &Host, project: &Project, language: Language) -> Result<Program> {
    let tools = Toolchain::find(host, language)?;
    let language = tools.language;
    let read =
        |path: &PathBuf| fs::read(path).context(message!(WORDS, "cant-read", path = &**path));
    let files: Vec<Vec<u8>> = project.sources().map(read).collect::<Result<_>>()?;
    let decoded = Vec::from_iter(files.iter().map(|bytes| decode(bytes, Origin::Korea)));
    let (names, texts) =
        (project.source_names(), Vec::from_iter(decoded.iter().map(|it| &*it.text)));
    let source = |at: usize| Source { name: &names[at], bytes: &files[at], text: texts[at] };
    let layout = (language.layout)(&Vec::from_iter((0..files.len()).map(source)));
    let plain = BuildFolder::new(host.clone(), &tools, project, &texts, &layout)?;
    let second = language.inspection.and_then(|it| it.rebuild).map(|rebuild| {
        let mut layout = layout.clone();
        layout.copies[0].1.extend(rebuild.appendix.as_bytes());
        let folder = BuildFolder::new(host.apart(), &tools, project, &texts, &layout)?;
        let second = SecondBuild::new(folder, rebuild);
        // Sanitizers are needed whatever the verdict.
        if rebuild.has_sanitizers { second.ahead() } else { Ok(second) }
    });
    let mut second = second.transpose()?;

    let build = |flags: &str| Compilation::of(&plain, flags, language.compile_time);
    let mut compilation = build(language.warning_flags)?;
    if let Some(known) = without_refused(language.warning_flags, &compilation) {
        compilation = build(&known)?;
    }
    if compilation.was_refused() && !language.warning_flags.is_empty() {
        // The warnings that only we asked for would bury the errors.
        compilation = build("")?;
    }
    second.take_if(|_| !compilation.succeeded());
    let remarks = (language.read_warnings)(&compilation.messages, texts[0]);
    let warnings = warnings::findings(remarks, &plain.sources);
    let tracer = Tracer::new(host, &tools, project, texts[0], layout);
    Ok(Program {
        is_cpython: tools.name.starts_with("CPython"),
        language: Some(tools.name),
        compile_errors: errors(&compilation, &plain, decoded.iter().find_map(|it| it.guess())),
        warnings,
        stack_cap: tools.stack_cap.filter(|_| !language.has_own_stack),
        start: Start::Built(Arc::new(Inspector::new(plain, second, tracer))),
        host: host.clone(),
    })
}

/// The rest of `flags`, if an old compiler has named some as unknown to it.
fn without_refused(flags: &str, compilation: &Compilation) -> Option<String> {
    let is_refused = |flag: &&str| compilation.messages.contains(&format!("option '{flag}'"));
    let (refused, known): (Vec<_>, Vec<_>) = flags.split_whitespace().partition(is_refused);
    (compilation.was_refused() && !refused.is_empty()).then(|| known.join(" "))
}

fn errors(compilation: &Compilation, folder: &BuildFolder, guess: Option<&str>) -> Option<String> {
    let note = match compilation.ending {
        Ending::Exit(0) => return None,
        // That is how GNU's linker says it.
        Ending::Exit(_) if compilation.messages.contains("relocation truncated to fit") => {
            Some(message!(WORDS, "arrays-too-large"))
        }
        Ending::OutOfTime | Ending::Asleep => {
            let time = seconds(folder.tools.language.compile_time);
            Some(message!(WORDS, "compiler-too-slow", time = time))
        }
        Ending::FilledFolder => Some(message!(WORDS, "arrays-too-large")),
        Ending::Exit(_) => guess.map(|it| message!(WORDS, "encoding-guessed", encoding = it)),
        _ => Some(message!(WORDS, "compiler-died")),
    };
    let note = note.map(|note| format!("\n{note}\n")).unwrap_or_default();
    Some(folder.sources.restore_paths(&compilation.messages) + &note)
}
