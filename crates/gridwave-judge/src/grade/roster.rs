//! Which files of a class's folder are submissions.
//!
//! A file in the folder itself is one. A subfolder is a student's, as learning systems export them:
//! each source in it is a submission, and whatever lies beside those is not. No student goes
//! without a row, even if they handed in nothing that can be judged.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use gridwave_base::text::{Origin, decode};
use unicode_normalization::UnicodeNormalization;

/// What archivers and systems leave in a folder, and the sources that an IDE adds to a project.
const CLUTTER: &[&str] = &[
    "__MACOSX",
    "Thumbs.db",
    "desktop.ini",
    "__pycache__",
    "node_modules",
    "venv",
    "site-packages",
    "CMakeFiles",
    "module-info.java",
    "pch.cpp",
    "stdafx.cpp",
];
/// How the names of hidden files start, and those of Office's locks.
const CLUTTER_STARTS: [&[u8]; 2] = [b".", b"~$"];
/// A source beside it reads such a file.
const HEADERS: [&str; 4] = ["h", "hh", "hpp", "hxx"];

/// Paths within the class's folder, in order.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// Files; and the folders that hold no source.
    pub submissions: Vec<PathBuf>,
    /// The files beside a student's sources.
    pub left_out: Vec<PathBuf>,
}

impl Roster {
    /// `files` are those at any depth, and `subfolders` those of the folder itself.
    pub fn of(
        mut files: Vec<PathBuf>,
        subfolders: Vec<PathBuf>,
        is_source: impl Fn(&Path) -> bool,
    ) -> Self {
        files.retain(|file| !is_header(file));
        files.sort();
        let mut students: BTreeMap<PathBuf, Vec<PathBuf>> =
            subfolders.into_iter().map(|folder| (folder, Vec::new())).collect();
        for file in files {
            students.entry(file.iter().take(1).collect()).or_default().push(file);
        }
        let mut roster = Self::default();
        for (student, files) in students {
            let (sources, others): (Vec<_>, _) = files.into_iter().partition(|it| is_source(it));
            match (sources.len(), others.len()) {
                (0, 1) => roster.submissions.extend(others),
                (0, _) => roster.submissions.push(student),
                _ => {
                    roster.submissions.extend(sources);
                    roster.left_out.extend(others);
                }
            }
        }
        roster.submissions.sort_by_cached_key(|path| PathBuf::from(name_of(path)));
        roster
    }
}

pub fn is_header(file: &Path) -> bool {
    file.extension().is_some_and(|it| HEADERS.iter().any(|header| it == *header))
}

/// Whether a file or a folder of this name is nobody's work.
pub fn is_clutter(name: &OsStr) -> bool {
    CLUTTER_STARTS.iter().any(|it| name.as_encoded_bytes().starts_with(it))
        || CLUTTER.iter().any(|it| name == *it)
}

/// A path as people read it. A zip from Windows may have its names in CP949, and one from macOS
/// has each Korean syllable in parts, which Excel shows apart.
pub fn name_of(path: &Path) -> String {
    let parts = path.iter().map(|part| decode(part.as_encoded_bytes(), Origin::Korea).text);
    parts.map(|it| it.nfc().collect::<String>()).collect::<PathBuf>().display().to_string()
}
