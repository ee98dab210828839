//! Node finds a module by a path that starts with a dot, from the file that asks for it.

use std::path::PathBuf;

use super::file::{File, tidy};
use super::linking::Linking;

pub const JAVASCRIPT: Linking =
    Linking { reading: &["stdin", "readFile", "readSync"], helper, ..Linking::NONE };

/// What `require` may add to a path.
const ENDINGS: [&str; 4] = ["", ".js", ".json", "/index.js"];

fn helper(known: &[&File], others: &[&File]) -> Option<PathBuf> {
    let mut wanted = known.iter().flat_map(|file| {
        imports(file.text()).flat_map(move |(word, path)| {
            let modules = ENDINGS.map(|ending| file.folder().join(format!("{path}{ending}")));
            // It is what lets a `.js` file use `import`, before Node 22.
            let packages = file.folder().ancestors().map(|it| it.join("package.json"));
            modules.into_iter().chain(packages.filter(move |_| word != "require"))
        })
    });
    wanted.find_map(|path| Some(tidy(&path)).filter(|it| others.iter().any(|o| o.path == *it)))
}

/// Each path of its own that a source asks for, after the word that asks.
fn imports(text: &str) -> impl Iterator<Item = (&str, &str)> {
    const QUOTES: [char; 3] = ['"', '\'', '`'];
    let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    lines.flat_map(|line| {
        line.match_indices(QUOTES).filter_map(move |(at, _)| {
            let before = line[..at].trim_end_matches([' ', '(']);
            let word = ["require", "from", "import"].into_iter().find(|it| before.ends_with(it))?;
            let path = line[at + 1..].split(QUOTES).next()?;
            path.starts_with('.').then_some((word, path))
        })
    })
}
