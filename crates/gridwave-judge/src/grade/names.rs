//! What a file's name tells of it, in a folder that students have filled.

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
