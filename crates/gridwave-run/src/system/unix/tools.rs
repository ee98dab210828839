//! Where compilers are, and how they name a folder.

use std::path::{Path, PathBuf};

use crate::launch::Environment;

/// What must be set for `tool` to run; `None` if it is not installed.
pub fn environment_of(tool: &str) -> Option<Environment> {
    which::which(tool).ok().map(|_| Vec::new())
}

/// Runtimes follow symbolic links when they name a file, and we must know it by that name.
pub fn as_tools_spell(folder: &Path) -> PathBuf {
    folder.canonicalize().unwrap_or_else(|_| folder.to_owned())
}
