//! Joins a program that has its probes with the runtime that they call.

use crate::language::Language;
use crate::probes::{escaped, literal};
use crate::scanner::Scanner;

const RECORDS: &str = include_str!("runtime/records.h");
const VALUES: &str = include_str!("runtime/values.h");
const VARIABLES: &str = include_str!("runtime/variables.h");
const STEPS: &str = include_str!("runtime/steps.h");
const C_TYPES: &str = include_str!("runtime/types.h");
const CPP_TYPES: &str = include_str!("runtime/types.hpp");
const JAVA: &str = include_str!("runtime/Probes.java");
const JAVASCRIPT: &str = include_str!("runtime/probes.js");

pub fn with_runtime(scanner: &mut Scanner) -> String {
    let (code, end) = (&scanner.code, scanner.code.tokens.len());
    match scanner.language {
        Language::Java => format!("{}\n{JAVA}", code.written(0..end)),
        Language::JavaScript => {
            let start = code.after_prologue();
            let is_own = |&at: &usize| code.is(at, "class function") && code.is_word(at + 1);
            let names =
                (0..end).filter(is_own).map(|at| literal(&escaped(code.text(at + 1))) + ",");
            let runtime = JAVASCRIPT.replacen("export function", "function", 1);
            let (prologue, mut rest) = (code.written(0..start), code.written(start..end));
            if rest.starts_with("#!") {
                rest.replace_range(..2, "//");
            }
            let names = String::from_iter(names);
            // The program may have a `process` of its own.
            format!(
                "{prologue};const Gridwave$=({runtime})(globalThis.process??process,[{names}]);\n{rest}"
            )
        }
        Language::C | Language::Cpp => {
            let (program, is_cpp) = (code.written(0..end), scanner.language == Language::Cpp);
            let has_cout = is_cpp
                && program.contains("cout")
                && !program.contains("define cout")
                && (program.contains("<iostream>") || program.contains("stdc++.h"));
            let flush = if has_cout { "std::cout.flush();" } else { "" };
            let globals =
                String::from_iter(scanner.globals.clone().iter().map(|it| scanner.see(it)));
            let (types, life) =
                if is_cpp { (CPP_TYPES, "static gw::Life gw_life;") } else { (C_TYPES, "") };
            // The runtime comes before the program's macros, and these after all its globals.
            format!(
                "{RECORDS}{VALUES}{VARIABLES}{STEPS}{types}\n#line 1\n{program}\n\n\
                 static void gw_flush_cout(void){{{flush}}}\n\
                 static void gw_globals(void){{{globals}(void)0;}}\n{life}\n"
            )
        }
    }
}
