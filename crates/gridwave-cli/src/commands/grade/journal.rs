//! The marks of a grading that has not come to its end, from which the next one goes on.
//!
//! They are kept in the user's cache, since the class's folder may be read-only, and holds what
//! students put there. Each is saved as soon as it is known, under a hash of all that it depends
//! on, so a changed source or setting simply finds nothing.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use gridwave_judge::Locale;
use gridwave_judge::grade::Marks;
use gridwave_languages::Project;
use tempfile::NamedTempFile;

pub struct Journal {
    folder: PathBuf,
    /// The hash of what all of the class's marks depend on.
    conditions: u64,
}

impl Journal {
    /// That of this `problem` for the class at `paths`, whose tests include the files `cases`.
    pub fn of(problem: &str, paths: &[PathBuf], settings: impl Hash, cases: &[&Path]) -> Self {
        let class = Vec::from_iter(paths.iter().map(|it| it.canonicalize().ok()));
        let gridwave = env::current_exe().and_then(fs::metadata).and_then(|it| it.modified()).ok();
        // These two choose the compilers.
        let tools = (env::var_os("PATH"), env::current_dir().ok());
        let cases = Vec::from_iter(cases.iter().map(|it| (it, fs::read(it).ok())));
        Self {
            folder: cache().join("gridwave/grade").join(hash((problem, class)).to_string()),
            conditions: hash((gridwave, tools, Locale::current().tag(), settings, cases)),
        }
    }

    /// Where the marks of `project` belong, as its files are now.
    pub fn place_of(&self, project: &Project) -> PathBuf {
        let files = Vec::from_iter(project.files().map(|it| (it, fs::read(it).ok())));
        self.folder.join(format!("{}.json", hash((self.conditions, files))))
    }

    pub fn recall(&self, place: &Path) -> Option<Marks> {
        serde_json::from_slice(&fs::read(place).ok()?).ok()
    }

    pub fn save(&self, place: &Path, marks: &Marks) -> anyhow::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut draft = NamedTempFile::new_in(&self.folder)?;
        draft.write_all(&serde_json::to_vec(marks)?)?;
        draft.persist(place)?;
        Ok(())
    }

    /// Once a grading is complete, the next one starts afresh.
    pub fn discard(&self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}

fn cache() -> PathBuf {
    let named = env::var_os(if cfg!(windows) { "LOCALAPPDATA" } else { "XDG_CACHE_HOME" });
    let usual = || env::home_dir().unwrap_or_default().join(".cache");
    named.map(PathBuf::from).filter(|it| it.is_absolute()).unwrap_or_else(usual)
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
