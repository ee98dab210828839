//! Languages that learners bring and that the table lacks, and how to judge them all the same.

use std::path::Path;

/// The extension, the name, the command that builds `main.EXTENSION`, and the one that runs it.
const LACKING: [(&str, &str, &str, &str); 12] = [
    ("swift", "Swift", "swiftc -O -o main main.swift", "./main"),
    ("cs", "C#", "mcs -optimize+ main.cs", "mono main.exe"),
    ("rb", "Ruby", "", "ruby main.rb"),
    ("ts", "TypeScript", "tsc main.ts", "node main.js"),
    ("php", "PHP", "", "php main.php"),
    ("pl", "Perl", "", "perl main.pl"),
    ("lua", "Lua", "", "lua main.lua"),
    ("scala", "Scala", "scalac main.scala", "scala Main"),
    ("hs", "Haskell", "ghc -O2 -o main main.hs", "./main"),
    ("ml", "OCaml", "ocamlopt -o main main.ml", "./main"),
    ("pas", "Pascal", "fpc -O2 main.pas", "./main"),
    ("d", "D", "ldc2 -O main.d", "./main"),
];

/// The name of the source's language, and commands that would judge a program in it.
pub fn lacking(source: &Path) -> Option<(&'static str, String)> {
    let extension = source.extension()?;
    let (_, name, build, run) = LACKING.iter().find(|it| extension.eq_ignore_ascii_case(it.0))?;
    let build = if build.is_empty() { String::new() } else { format!("    {build}\n") };
    Some((name, format!("{build}    gridwave judge PROBLEM -- {run}")))
}
