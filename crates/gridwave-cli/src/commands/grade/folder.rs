//! Finds the submissions among the files and the folders that `grade` is given.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use gridwave_base::text::printable;
use gridwave_judge::grade::{Roster, is_clutter, is_our_report, name_of};
use gridwave_judge::message;
use gridwave_languages::Language;
use gridwave_run::Submission;
use walkdir::{DirEntry, WalkDir};

use crate::commands::judge::is_source;
use crate::report;
use crate::words::WORDS;

/// The most names in the note on files that are left out.
const MOST_NAMES: usize = 5;

#[derive(Default)]
pub struct Found {
    /// Each one's name and path.
    pub submissions: Vec<(String, PathBuf)>,
    /// All that the students handed in, which nothing may be written over.
    pub files: Vec<PathBuf>,
}

impl Found {
    /// The folder `cases` holds tests, and is no student's.
    pub fn among(paths: &[PathBuf], cases: Option<&Path>) -> Result<Self> {
        if let [only] = paths {
            fs::metadata(only).context(message!(WORDS, "cant-read", path = only.as_path()))?;
        }
        let mut found = Self::default();
        for path in paths {
            let roster = match path.is_dir() {
                true => found.search(path, cases),
                false => Roster::default(),
            };
            note_left_out(&roster.left_out);
            if roster.submissions.is_empty() {
                let is_the_class = paths.len() == 1 && path.is_dir();
                if is_the_class {
                    fs::read_dir(path).context(message!(WORDS, "cant-read", path = &**path))?;
                    bail!(message!(WORDS, "no-submissions", path = &**path));
                }
                found.submissions.push((name_of(path), path.clone()));
                found.files.push(path.clone());
            }
            for inner in roster.submissions {
                let whole = path.join(&inner);
                let name = name_of(if paths.len() == 1 { &inner } else { &whole });
                found.submissions.push((name, whole));
            }
        }
        Ok(found)
    }

    /// Links to folders are not followed. A folder that can't be read counts as an empty one.
    fn search(&mut self, folder: &Path, cases: Option<&Path>) -> Roster {
        let is_cases = |entry: &DirEntry| {
            entry.file_type().is_dir()
                && cases
                    .is_some_and(|it| same_file::is_same_file(it, entry.path()).unwrap_or(false))
        };
        let walk = WalkDir::new(folder).min_depth(1).into_iter();
        let (mut files, mut subfolders) = (Vec::new(), Vec::new());
        for entry in walk.filter_entry(|it| !is_clutter(it.file_name()) && !is_cases(it)).flatten()
        {
            let inner = entry.path().strip_prefix(folder).unwrap_or(entry.path()).to_owned();
            if entry.file_type().is_dir() {
                subfolders.extend((entry.depth() == 1).then_some(inner));
            } else if is_source(&inner) || !is_earlier_report(&entry) {
                files.push(inner);
                self.files.push(entry.into_path());
            }
        }
        Roster::of(files, subfolders, is_source)
    }
}

/// The submission at `path`, or why there is none.
pub fn submission(path: &Path, language: Option<Language>) -> Result<Submission> {
    let unreadable = || message!(WORDS, "cant-read", path = path);
    if path.is_dir() && !path.is_symlink() {
        fs::read_dir(path).with_context(unreadable)?;
        bail!(message!(WORDS, "no-source"));
    }
    // Reading a pipe could wait for ever.
    let is_plain = fs::metadata(path).with_context(unreadable)?.is_file();
    ensure!(is_plain, message!(WORDS, "is-not-plain"));
    Submission::source(path, language)
}

/// One in a language that we lack is a source too, so that the teacher is told of it.
fn is_earlier_report(entry: &DirEntry) -> bool {
    let mut start = Vec::new();
    let mut read = || File::open(entry.path())?.take(256).read_to_end(&mut start);
    entry.file_type().is_file() && read().is_ok() && is_our_report(&start)
}

fn note_left_out(files: &[PathBuf]) {
    let names = files.iter().take(MOST_NAMES).map(|it| printable(&name_of(it)));
    let names = names.collect::<Vec<_>>().join(", ");
    match files.len().saturating_sub(MOST_NAMES) {
        _ if files.is_empty() => {}
        0 => report::note(message!(WORDS, "left-out", names = names)),
        more => report::note(message!(WORDS, "left-out-many", names = names, more = more)),
    }
}
