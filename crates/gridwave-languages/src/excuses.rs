//! Compilers grow stricter. What the contest's GCC builds must be built here too, so a refusal is
//! answered with the flags that take it back.

/// What the contest's GCC only warns of, and a newer one or Clang refuses, by the start of its name.
const ONCE_WARNINGS: [&str; 11] = [
    "c++11-narrowing",
    "declaration-missing-parameter-type",
    "implicit-function-declaration",
    "implicit-int",
    "incompatible-function-pointer-types",
    "incompatible-pointer-types",
    "int-conversion",
    "register",
    "return-mismatch",
    "return-type",
    "template-body",
];

/// Only the names that the compiler itself has used are given, since GCC refuses one that it
/// doesn't know.
pub fn in_c(messages: &str) -> Vec<String> {
    let names =
        errors(messages).filter_map(|line| Some(line.strip_suffix(']')?.rsplit_once(" [-W")?.1));
    let is_name =
        |name: &str| name.bytes().all(|it| it.is_ascii_alphanumeric() || b"+-".contains(&it));
    let excused =
        names.filter(|name| is_name(name) && ONCE_WARNINGS.iter().any(|it| name.starts_with(it)));
    excused.map(|name| format!("-Wno-error={name}")).collect()
}

/// Before GCC 13, `<iostream>` and most other headers brought `<cstdint>` with them.
pub fn in_cpp(messages: &str) -> Vec<String> {
    let names_a_width = |line: &str| {
        let line = line.to_lowercase();
        [8, 16, 32, 64].iter().any(|bits| line.contains(&format!("int{bits}_")))
    };
    let header = errors(messages).any(names_a_width).then(|| "-includecstdint".to_owned());
    in_c(messages).into_iter().chain(header).collect()
}

fn errors(messages: &str) -> impl Iterator<Item = &str> {
    messages.lines().filter_map(|line| Some(line.split_once(" error: ")?.1))
}
