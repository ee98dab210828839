//! C and C++ need the files that they include, and the units that define what they only declare.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::file::{File, tidy};
use super::linking::Linking;
use crate::tokens::{is_in_word, tokens};

pub const C_FAMILY: Linking = Linking { can_start: has_main, header, helper, ..Linking::NONE };

const UNITS: [&str; 5] = ["c", "cpp", "cc", "cxx", "c++"];

fn has_main(text: &str) -> bool {
    tokens(text).windows(2).any(|it| it == ["main", "("])
}

/// One that is not where its `#include` says may be in another of the folders, such as `include`.
fn header(known: &[&File], others: &[&File]) -> Option<PathBuf> {
    let names = known.iter().flat_map(|file| includes(file.text()).map(move |it| (file, it)));
    let mut paths = names.filter_map(|(file, name)| {
        let near = [file, &known[0]].map(|it| tidy(&it.folder().join(name)));
        let all = known.iter().chain(others).map(|it| &it.path);
        let far = all.filter(|it| it.file_name() == Some(name.as_ref())).cloned();
        near.into_iter().chain(far).find(|it| it.is_file())
    });
    // Links that lead in a circle would give one file ever new names.
    let real = |path: &Path| path.canonicalize().ok();
    paths.find(|path| known.iter().all(|it| real(&it.path) != real(path)))
}

fn includes(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| {
        let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?;
        let name = rest.trim_start().strip_prefix('"')?.split('"').next()?;
        Path::new(name).is_relative().then_some(name)
    })
}

fn helper(known: &[&File], others: &[&File]) -> Option<PathBuf> {
    let outlines = Vec::from_iter(known.iter().map(|it| Outline::of(it.text())));
    let declared = outlines.iter().flat_map(|it| &it.declared);
    let missing = Vec::from_iter(
        declared.filter(|name| !outlines.iter().any(|it| it.defined.contains(*name))),
    );
    let units = others.iter().filter(|it| !missing.is_empty() && it.ends_in(&UNITS));
    let mut needed = units.filter(|unit| {
        let outline = Outline::of(unit.text());
        !has_main(unit.text()) && missing.iter().any(|name| outline.defined.contains(*name))
    });
    needed.next().map(|it| it.path.clone())
}

/// The names outside a file's functions, as `Scope::function(` and `Scope::variable`.
#[derive(Default)]
struct Outline {
    declared: HashSet<String>,
    defined: HashSet<String>,
}

impl Outline {
    fn of(text: &str) -> Self {
        let code = text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with('#'));
        let code = String::from_iter(code);
        let (mut outline, mut tokens) = (Self::default(), tokens(&code).into_iter());
        let (mut scopes, mut statement) = (Vec::new(), Vec::new());
        while let Some(token) = tokens.next() {
            statement.push(token);
            let scope = scopes.last().copied().unwrap_or_default();
            match token {
                "{" if statement.contains(&"(") || statement.contains(&"=") => {
                    outline.note(scope, &statement);
                    let mut depth = 1;
                    tokens.find(|&it| {
                        depth += i32::from(it == "{") - i32::from(it == "}");
                        depth == 0
                    });
                }
                "{" => {
                    let is_keyword = |it: &&str| ["class", "struct", "namespace"].contains(it);
                    let keyword = statement.iter().rposition(is_keyword);
                    scopes.push(keyword.map_or(scope, |at| statement[at + 1]));
                }
                "}" => drop(scopes.pop()),
                ";" => outline.note(scope, &statement),
                _ => continue,
            }
            statement.clear();
        }
        outline
    }

    /// `statement` ends with `;`, or with the `{` of a body or a value.
    fn note(&mut self, scope: &str, statement: &[&str]) {
        let name = |at: usize| match statement[..at] {
            [.., class, ":", ":"] if !["public", "private"].contains(&class) => {
                format!("{class}::{}", statement[at])
            }
            _ => format!("{scope}::{}", statement[at]),
        };
        if let Some(at @ 1..) = statement.iter().position(|&it| it == "(" || it == "=")
            && statement[at] == "("
        {
            let has_body = statement.ends_with(&["{"]);
            let list = if has_body { &mut self.defined } else { &mut self.declared };
            list.insert(name(at - 1) + "(");
        }
        let list = if statement[0] == "extern" { &mut self.declared } else { &mut self.defined };
        let outside_brackets = statement.windows(2).take_while(|pair| pair[0] != "(");
        for (at, pair) in outside_brackets.enumerate() {
            if pair[0].starts_with(is_in_word) && ["[", ",", ";", "=", "("].contains(&pair[1]) {
                list.extend((pair[1] != "(" || statement[0] != "extern").then(|| name(at)));
            }
        }
    }
}
