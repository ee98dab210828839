//! A file that may be a part of a program.

use std::cell::OnceCell;
use std::fs;
use std::path::{Component, Path, PathBuf};

use gridwave_base::text::{Origin, decode};
use gridwave_judge::MIB;

/// Nobody writes a longer one by hand, so it is not searched.
const LONGEST: u64 = MIB;

pub struct File {
    pub path: PathBuf,
    text: OnceCell<String>,
}

impl File {
    pub fn new(path: &Path) -> Self {
        Self { path: tidy(path), text: OnceCell::new() }
    }

    /// Nothing, if it can't be read.
    pub fn text(&self) -> &str {
        self.text.get_or_init(|| {
            let fits = fs::metadata(&self.path).is_ok_and(|it| it.is_file() && it.len() <= LONGEST);
            let bytes = fits.then(|| fs::read(&self.path).ok()).flatten().unwrap_or_default();
            decode(&bytes, Origin::Korea).text.into_owned()
        })
    }

    pub fn folder(&self) -> &Path {
        folder_of(&self.path)
    }

    pub fn ends_in(&self, extensions: &[&str]) -> bool {
        let own = self.path.extension().unwrap_or_default();
        extensions.iter().any(|it| own.eq_ignore_ascii_case(it))
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Without `.`, and with `..` only at its start.
pub fn tidy(path: &Path) -> PathBuf {
    let mut tidied = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if tidied.file_name().is_some() => _ = tidied.pop(),
            _ => tidied.push(part),
        }
    }
    tidied
}
