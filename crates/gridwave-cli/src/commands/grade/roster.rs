//! Which files of a class's folder make a submission.
//!
//! A file in the folder itself is a student's. So is a subfolder, as learning systems export them:
//! each program in it is a submission, and whatever lies beside those is left out. No student goes
//! without a row, even if they handed in nothing that can be judged.

use std::path::{Path, PathBuf};

use gridwave_judge::grade::{is_header, name_of};
use gridwave_languages::{Language, Project};

use crate::commands::judge::project::{around, linking_of};

/// One submission.
pub struct Work {
    /// What it has for its main file may be no source, or a folder without any.
    pub project: Project,
    /// The folder or the file that the student handed in.
    pub student: PathBuf,
}

#[derive(Default)]
pub struct Roster {
    pub works: Vec<Work>,
    pub left_out: Vec<PathBuf>,
}

impl Roster {
    /// A file that is all of a student's work. It never gets a part of another's, but for headers.
    pub fn add_file(&mut self, file: &Path, language: Option<Language>) {
        self.works.push(Work { project: around(file, language, &[]), student: file.to_owned() });
    }

    /// A student's folder, with its `files` at any depth.
    pub fn add_folder(&mut self, folder: &Path, files: &[PathBuf], language: Option<Language>) {
        let mut projects = Project::all_among(files, linking_of);
        let is_unused =
            |file: &&PathBuf| !is_header(file) && !projects.iter().any(|it| it.has(file));
        let unused = Vec::from_iter(files.iter().filter(is_unused).cloned());
        match (&projects[..], &unused[..]) {
            ([], [only]) => projects.push(around(only, language, files)),
            ([], _) => projects.push(Project { main: folder.to_owned(), ..Project::default() }),
            _ => self.left_out.extend(unused),
        }
        let work = |project| Work { project, student: folder.to_owned() };
        self.works.extend(projects.into_iter().map(work));
    }

    /// Sorts all but the first `kept` by the names that people read.
    pub fn sort_after(&mut self, kept: usize) {
        self.works[kept..].sort_by_cached_key(|it| PathBuf::from(name_of(&it.project.main)));
    }
}
