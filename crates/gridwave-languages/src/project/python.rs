//! Python imports a module from the main file's folder, or by dots from the importing file's.

use std::path::{Path, PathBuf};

use super::file::File;
use super::linking::Linking;

pub const PYTHON: Linking =
    Linking { can_start, reading: &["input", "stdin", "open(", "read("], helper, ..Linking::NONE };

/// A test imports the program, but is not it.
fn can_start(text: &str) -> bool {
    !imports(text).any(|it| it == "unittest" || it == "pytest")
}

fn helper(known: &[&File], others: &[&File]) -> Option<PathBuf> {
    let mut wanted = known.iter().flat_map(|file| {
        imports(file.text()).flat_map(move |module| {
            let name = module.trim_start_matches('.');
            let base = match module.len() - name.len() {
                0 => Some(known[0].folder()),
                dots => file.path.ancestors().nth(dots),
            };
            base.map_or(Vec::new(), |base| files_of(base, name))
        })
    });
    wanted.find(|path| others.iter().any(|it| it.path == *path))
}

/// Those that an import of `module` may run: its own, and each package's on the way.
fn files_of(base: &Path, module: &str) -> Vec<PathBuf> {
    let (mut path, mut files) = (base.to_owned(), Vec::new());
    for part in module.split('.') {
        path.push(part);
        files.extend([path.join("__init__.py"), path.with_extension("py")]);
    }
    files
}

/// The names that may be modules. `from a import b` gives `a` and `a.b`.
fn imports(text: &str) -> impl Iterator<Item = String> {
    let lines = text.lines().map(|line| line.split('#').next().unwrap_or_default());
    let mut statements = lines.flat_map(|line| line.split([';', ':'])).map(str::trim);
    let first_words = |list: &str| {
        let items = list.split([',', '(', ')', '\\']);
        Vec::from_iter(items.filter_map(|it| it.split_whitespace().next()).map(str::to_owned))
    };
    std::iter::from_fn(move || {
        let statement = statements.next()?;
        let from = statement.strip_prefix("from ").and_then(|it| it.split_once(" import"));
        let Some((package, names)) = from else {
            return Some(statement.strip_prefix("import ").map_or(Vec::new(), first_words));
        };
        let mut names = names.to_owned();
        while names.ends_with('\\') || names.contains('(') && !names.contains(')') {
            names += statements.next()?;
        }
        let (package, dot) = (package.trim(), if package.ends_with('.') { "" } else { "." });
        let members = first_words(&names).into_iter().map(|name| format!("{package}{dot}{name}"));
        Some(members.chain([package.to_owned()]).collect())
    })
    .flatten()
}
