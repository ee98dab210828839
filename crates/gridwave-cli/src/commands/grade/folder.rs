//! Finds the submissions among the files and the folders that `grade` is given.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use gridwave_judge::grade::{is_clutter, is_header, is_our_report, name_of};
use gridwave_judge::message;
use gridwave_languages::{Project, tidy};
use gridwave_run::Submission;
use walkdir::{DirEntry, WalkDir};

use super::roster::Roster;
use crate::commands::judge::project::linking_of;
use crate::commands::judge::settings::Settings;
use crate::words::WORDS;

#[derive(Default)]
pub struct Found {
    pub roster: Roster,
    /// All that the students handed in, which nothing may be written over.
    pub files: Vec<PathBuf>,
    /// The class's folder, if it is all that was named.
    class: Option<PathBuf>,
}

impl Found {
    pub fn among(paths: &[PathBuf], settings: &Settings) -> Result<Self> {
        let mut found = Self::default();
        if let [only] = paths {
            let unreadable = || message!(WORDS, "cant-read", path = only.as_path());
            if fs::metadata(only).with_context(unreadable)?.is_dir() {
                fs::read_dir(only).with_context(unreadable)?;
                found.class = Some(tidy(only));
            }
        }
        for path in paths {
            let before = found.roster.works.len();
            found.add_class(path, settings);
            if found.roster.works.len() == before {
                ensure!(found.class.is_none(), message!(WORDS, "no-submissions", path = &**path));
                found.roster.add_file(path, settings.language);
                found.files.push(path.clone());
            }
            found.roster.sort_after(before);
        }
        Ok(found)
    }

    /// What the teacher knows a file by.
    pub fn name(&self, path: &Path) -> String {
        let tidied = tidy(path);
        name_of(self.class.as_ref().and_then(|it| tidied.strip_prefix(it).ok()).unwrap_or(path))
    }

    /// Links to folders are not followed. A folder that can't be read counts as an empty one, and
    /// that of `--cases` is no student's.
    fn add_class(&mut self, folder: &Path, settings: &Settings) {
        let is_cases = |entry: &DirEntry| {
            let is_same = |it: &PathBuf| same_file::is_same_file(it, entry.path()).unwrap_or(false);
            entry.file_type().is_dir() && settings.cases.as_ref().is_some_and(is_same)
        };
        let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        let entries =
            walk.filter_entry(|it| !is_clutter(it.file_name()) && !is_cases(it)).flatten();
        let entries = Vec::from_iter(entries.filter(|it| !is_earlier_report(it)));
        let paths = |entries: &[DirEntry]| {
            let files = entries.iter().filter(|it| !it.file_type().is_dir());
            Vec::from_iter(files.map(|it| it.path().to_owned()))
        };
        let all = paths(&entries);
        self.files.extend_from_slice(&all);
        // `class/*` names the students' own folders, which files that need each other give away.
        let is_spread = |it: &Project| it.main.parent() == Some(folder) && !it.helpers.is_empty();
        if self.class.is_none() && Project::all_among(&all, linking_of).iter().any(is_spread) {
            return self.roster.add_folder(folder, &all, settings.language);
        }
        // What a subfolder holds comes right after it.
        for handed_in in entries.chunk_by(|_, next| next.depth() > 1) {
            let top = &handed_in[0];
            if top.file_type().is_dir() {
                self.roster.add_folder(top.path(), &paths(handed_in), settings.language);
            } else if !is_header(top.path()) {
                self.roster.add_file(top.path(), settings.language);
            }
        }
    }
}

/// What can be built of `project`, or why nothing can.
pub fn submission(project: &Project, settings: &Settings) -> Result<Submission> {
    let path = project.main.as_path();
    let unreadable = || message!(WORDS, "cant-read", path = path);
    if path.is_dir() && !path.is_symlink() {
        fs::read_dir(path).with_context(unreadable)?;
        bail!(message!(WORDS, "no-source"));
    }
    // Reading a pipe could wait for ever.
    fs::metadata(path).with_context(unreadable)?;
    ensure!(project.sources().all(|it| it.is_file()), message!(WORDS, "is-not-plain"));
    settings.submission(project)
}

fn is_earlier_report(entry: &DirEntry) -> bool {
    let mut start = Vec::new();
    let mut read = || File::open(entry.path())?.take(256).read_to_end(&mut start);
    let is_source = linking_of(entry.path()).is_some();
    !is_source && entry.file_type().is_file() && read().is_ok() && is_our_report(&start)
}
