//! Every Fluent file of the workspace, against its twins and against the code that uses it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;
use gridwave_render::Locale;

/// The particles whose form depends on the sound before them.
const PARTICLES: [&str; 12] =
    ["은", "는", "이", "가", "을", "를", "과", "와", "로", "으로", "이나", "이라는"];

fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let found = paths.flat_map(|path| match path.extension() {
        Some(it) if it == extension => vec![path],
        _ => files_under(&path, extension),
    });
    found.collect()
}

/// The `src` folder of each crate.
fn crates() -> Vec<PathBuf> {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    fs::read_dir(crates).unwrap().map(|entry| entry.unwrap().path().join("src")).collect()
}

/// Each message's id and its text, as Fluent writes it.
fn messages(file: &Path) -> BTreeMap<String, String> {
    let text = fs::read_to_string(file).unwrap_or_else(|_| panic!("{file:?} is missing"));
    let parsed = fluent_syntax::parser::parse_runtime(text.as_str());
    let parsed = parsed.unwrap_or_else(|(_, errors)| panic!("{file:?}: {errors:?}"));
    let mut messages = BTreeMap::new();
    for entry in parsed.body {
        let Entry::Message(message) = &entry else { continue };
        let id = message.id.name.to_owned();
        let alone = fluent_syntax::ast::Resource { body: vec![entry] };
        let text = fluent_syntax::serializer::serialize(&alone)[id.len()..].to_owned();
        assert!(messages.insert(id.clone(), text).is_none(), "{file:?} has {id} twice");
    }
    messages
}

/// The arguments that a message shows. One that only chooses a plural needn't be in every language.
fn arguments(text: &str) -> BTreeSet<&str> {
    let gaps = text.split("{ $").skip(1).filter_map(|rest| rest.split_once(' '));
    gaps.filter(|(_, after)| after.starts_with('}')).map(|(name, _)| name).collect()
}

/// The particle that follows an argument directly, if one does.
fn bare_particle(text: &str) -> Option<&str> {
    let after_gaps = text.split("{ $").skip(1).filter_map(|rest| rest.split_once(' '));
    let mut words = after_gaps.filter_map(|(_, after)| {
        let after = after.strip_prefix('}')?.trim_start_matches(['`', '\'', '"', ')', ']']);
        after.split(|letter: char| !letter.is_alphabetic()).next()
    });
    words.find(|word| PARTICLES.contains(word))
}

#[test]
fn the_checks_see_arguments_and_particles() {
    let text = "{ $file }을 { $count ->\n *[other] { $size }개를 }";
    assert_eq!(arguments(text), BTreeSet::from(["file", "size"]));
    assert_eq!(bare_particle(text), Some("을"));
    assert_eq!(bare_particle("{ $file } 파일을 { $count }가지"), None);
}

#[test]
fn no_message_lacks_a_language_or_an_argument() {
    for file in crates().iter().flat_map(|it| files_under(it, "ftl")) {
        let ours = messages(&file);
        for locale in Locale::ALL {
            let twin = file.with_file_name(format!("{}.ftl", locale.tag()));
            let theirs = messages(&twin);
            for (id, text) in &ours {
                let other = theirs.get(id).unwrap_or_else(|| panic!("{twin:?} lacks {id}"));
                assert_eq!(arguments(text), arguments(other), "{id} in {file:?} and {twin:?}");
            }
        }
    }
}

#[test]
fn no_korean_particle_depends_on_an_argument() {
    for file in crates().iter().flat_map(|it| files_under(it, "ftl")) {
        for (id, text) in messages(&file) {
            assert_eq!(bare_particle(&text), None, "{id} in {file:?} needs a noun before it");
        }
    }
}

#[test]
fn every_message_that_the_code_names_is_in_its_crate() {
    for folder in crates() {
        let ids: BTreeSet<String> =
            files_under(&folder, "ftl").iter().flat_map(|it| messages(it).into_keys()).collect();
        for file in files_under(&folder, "rs") {
            let source = fs::read_to_string(&file).unwrap();
            let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
            let code = code.collect::<String>();
            for (start, place) in [("message!(", 1), ("fault!(", 1), ("said!(", 0), (".say(", 0)] {
                let calls = code.split(start).skip(1);
                let named = calls.filter_map(|call| call.split([',', ')']).nth(place));
                for id in named.filter_map(|it| it.trim().strip_prefix('"')?.strip_suffix('"')) {
                    assert!(ids.contains(id), "{file:?} names {id}, which no file has");
                }
            }
        }
    }
}
