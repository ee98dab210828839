//! Compilers grow stricter. What the contest's GCC builds must be built here too, so a refusal is
//! answered with the flags that take it back.

/// An error that ends in the name of a warning was once only that warning. The compiler's own names
/// are used, since GCC refuses one that it doesn't know.
pub fn in_c(messages: &str) -> Vec<String> {
    let names =
        errors(messages).filter_map(|it| Some(it.strip_suffix(']')?.rsplit_once(" [-W")?.1));
    let is_name =
        |name: &&str| name.bytes().all(|it| it.is_ascii_alphanumeric() || b"+-".contains(&it));
    // GCC has always refused to narrow a constant.
    let excused = names.filter(is_name).filter(|&name| name != "narrowing");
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
