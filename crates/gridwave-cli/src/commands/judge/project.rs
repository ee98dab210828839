//! The files of the program that the user names, by its main source or by its folder.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use gridwave_judge::grade::{is_clutter, name_of};
use gridwave_judge::message;
use gridwave_languages::{self as language, Language, Linking, Project};
use walkdir::WalkDir;

use crate::words::WORDS;

/// A source may lie in a folder as large as the user's home, so its subfolders are searched only so far.
const DEEPEST: usize = 4;
const MOST_IN_SUBFOLDERS: usize = 2000;

pub fn project_at(path: &Path, language: Option<Language>) -> Result<Project> {
    if path.is_dir() {
        let files = Vec::from_iter(files(WalkDir::new(path)));
        let mut projects = Project::all_among(&files, linking_of);
        let names = Vec::from_iter(projects.iter().map(|it| name_of(&it.main))).join(", ");
        return match projects.len() {
            0 => bail!(message!(WORDS, "no-program", path = path)),
            1 => Ok(projects.remove(0)),
            _ => bail!(message!(WORDS, "several-programs", path = path, names = names)),
        };
    }
    let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(".".as_ref());
    let beside = files(WalkDir::new(folder).max_depth(1));
    let below = files(WalkDir::new(folder).max_depth(DEEPEST)).take(MOST_IN_SUBFOLDERS);
    Ok(around(path, language, &Vec::from_iter(beside.chain(below))))
}

/// The program that starts in `main`, with those of `others` that it needs.
pub fn around(main: &Path, language: Option<Language>, others: &[PathBuf]) -> Project {
    let linking = language.map(|it| it.linking).or_else(|| linking_of(main));
    Project::around(main, linking.unwrap_or(&Linking::NONE), others)
}

/// A file in a language that we lack is a source too, so that the user is told of it.
pub fn linking_of(path: &Path) -> Option<&'static Linking> {
    let lacking = || language::lacking(path).map(|_| &Linking::NONE);
    language::of_source(path).map(|it| it.linking).or_else(lacking)
}

fn files(walk: WalkDir) -> impl Iterator<Item = PathBuf> {
    let entries = walk.sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|it| it.depth() == 0 || !is_clutter(it.file_name()));
    entries.flatten().filter(|it| !it.file_type().is_dir()).map(|it| it.into_path())
}
