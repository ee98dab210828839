//! Joins a program that has its probes with the runtime that they call.

use crate::code::Code;
use crate::language::Language;
use crate::probes::{escaped, literal};
use crate::scanner::Scanner;

const C_FAMILY: &str = concat!(
    include_str!("runtime/records.h"),
    include_str!("runtime/blocks.h"),
    include_str!("runtime/values.h"),
    include_str!("runtime/variables.h"),
    include_str!("runtime/steps.h"),
);
const C_TYPES: &str = include_str!("runtime/types.h");
const CPP_TYPES: &str = include_str!("runtime/types.hpp");
const JAVA: &str =
    concat!(include_str!("runtime/Probes.java"), include_str!("runtime/Values.java"));
const JAVASCRIPT: [&str; 2] =
    [include_str!("runtime/values.js"), include_str!("runtime/probes.js")];

pub fn with_runtime(scanner: &mut Scanner) -> String {
    let code = &scanner.code;
    match scanner.language {
        Language::Java => format!("{}\n{JAVA}", code.written(0..code.tokens.len())),
        Language::JavaScript => in_javascript(code),
        Language::C | Language::Cpp => in_c_family(scanner),
    }
}

fn in_javascript(code: &Code) -> String {
    let (start, end) = (code.after_prologue(), code.tokens.len());
    let is_own = |&at: &usize| code.is(at, "class function") && code.is_word(at + 1);
    let names = (0..end).filter(is_own).map(|at| literal(&escaped(code.text(at + 1))) + ",");
    let names = String::from_iter(names);
    let [values, probes] = JAVASCRIPT.map(|it| it.replacen("export function", "function", 1));
    let (prologue, mut rest) = (code.written(0..start), code.written(start..end));
    if rest.starts_with("#!") {
        rest.replace_range(..2, "//");
    }
    // The program may have a `process` of its own.
    let arguments = format!("globalThis.process??process,{values},[{names}]");
    format!("{prologue};const Gridwave$=({probes})({arguments});\n{rest}")
}

/// The runtime comes before the program's macros, and its last functions after all the globals.
fn in_c_family(scanner: &mut Scanner) -> String {
    let (code, is_cpp) = (&scanner.code, scanner.language == Language::Cpp);
    let program = code.written(0..code.tokens.len());
    let has = |words| code.has(0..code.len(), words);
    let has_streams = program.contains("<iostream>") || program.contains("stdc++.h");
    let flush = if !has_streams || !has("cout") || program.contains("define cout") {
        "return stdout;"
    } else if program.contains("sync_with_stdio") && has("printf puts putchar") {
        // To flush either of the two buffers could change the order of what is printed.
        "static FILE*gw_file=fdopen(1,\"w\");return gw_file;"
    } else {
        "std::cout.flush();return stdout;"
    };
    let globals = String::from_iter(scanner.globals.clone().iter().map(|it| scanner.see(it)));
    let (types, life) =
        if is_cpp { (CPP_TYPES, "static gw::Life gw_life;") } else { (C_TYPES, "") };
    format!(
        "{C_FAMILY}{types}\n#line 1\n{program}\n\n\
         static FILE*gw_output(void){{{flush}}}\n\
         static void gw_globals(void){{{globals}(void)0;}}\n{life}\n"
    )
}
