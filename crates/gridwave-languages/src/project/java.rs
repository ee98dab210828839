//! Java needs the file that declares a type which it names: one of its own package and folder, or
//! one of a package that it names too.

use std::collections::HashSet;
use std::path::PathBuf;

use super::file::File;
use super::linking::Linking;
use crate::tokens::tokens;

pub const JAVA: Linking =
    Linking { can_start: |text| has_main(&tokens(text)), helper, ..Linking::NONE };

const DECLARING: [&str; 4] = ["class", "interface", "enum", "record"];

fn has_main(tokens: &[&str]) -> bool {
    tokens.windows(3).any(|it| it == ["void", "main", "("])
}

fn helper(known: &[&File], others: &[&File]) -> Option<PathBuf> {
    let users = Vec::from_iter(known.iter().map(|it| (it, tokens(it.text()))));
    let declared: HashSet<&str> = users.iter().flat_map(|(_, it)| types(it, 0)).collect();
    let mut wants = Vec::new();
    for (file, tokens) in &users {
        let own = HashSet::<&str>::from_iter(types(tokens, usize::MAX));
        let names = tokens.iter().filter(|it| !declared.contains(*it) && !own.contains(*it));
        wants.push((
            file.folder(),
            package(tokens),
            tokens.concat(),
            HashSet::<_>::from_iter(names),
        ));
    }
    let is_needed = |other: &&&File| {
        let tokens = tokens(other.text());
        let (home, stem) = (package(&tokens), other.path.file_stem().unwrap_or_default());
        // Another program's `Point` or `Pair` is its own affair.
        let mut offered = types(&tokens, 0).filter(|&name| stem == name || !has_main(&tokens));
        offered.any(|name| {
            wants.iter().any(|(folder, package, code, names)| {
                let has_full_name = |last: &str| code.contains(&format!("{home}.{last}"));
                let is_in_sight = match *package == home {
                    true => *folder == other.folder() && !imports(code, name),
                    false => !home.is_empty() && (has_full_name(name) || has_full_name("*")),
                };
                names.contains(&name) && is_in_sight
            })
        })
    };
    others.iter().filter(|it| it.ends_in(&["java"])).find(is_needed).map(|it| it.path.clone())
}

/// Whether `code`, which has no spaces, takes the type from the standard library by name.
fn imports(code: &str, name: &str) -> bool {
    let ending = format!(".{name}");
    code.split(';').any(|it| it.starts_with("importjava.") && it.ends_with(&ending))
}

fn package(tokens: &[&str]) -> String {
    let name = tokens.strip_prefix(&["package"]).unwrap_or_default();
    name.iter().copied().take_while(|&it| it != ";").collect()
}

/// Those that are declared inside at most so many braces.
fn types<'a>(tokens: &[&'a str], deepest: usize) -> impl Iterator<Item = &'a str> {
    let mut depth = 0_usize;
    tokens.windows(2).filter_map(move |pair| {
        match pair[0] {
            "{" => depth += 1,
            "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
        (depth <= deepest && DECLARING.contains(&pair[0])).then_some(pair[1])
    })
}
