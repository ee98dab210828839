//! Following a program from its first file to the rest.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::file::{File, folder_of, tidy};

/// The files of one program, by the paths that their owner knows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Project {
    /// Where it starts.
    pub main: PathBuf,
    /// The other sources, which are copied and built with it.
    pub helpers: Vec<PathBuf>,
    /// What C and C++ include. The compiler reads these where they are.
    pub headers: Vec<PathBuf>,
}

/// How a language's files make a program. Each search takes the files so far, of which the first is
/// the main one, and the others that are at hand, the nearest first. It gives one that is needed.
pub struct Linking {
    pub(super) can_start: fn(&str) -> bool,
    /// Where any file can start, a program has one of these words somewhere, as it reads its input.
    pub(super) reading: &'static [&'static str],
    pub(super) header: fn(&[&File], &[&File]) -> Option<PathBuf>,
    pub(super) helper: fn(&[&File], &[&File]) -> Option<PathBuf>,
}

impl Linking {
    /// That of a language whose programs are one file each.
    pub const NONE: Self =
        Self { can_start: |_| true, reading: &[""], header: |_, _| None, helper: |_, _| None };
}

impl Project {
    /// The program that starts in `main`, with those of `others` that it needs.
    pub fn around(main: &Path, linking: &Linking, others: &[PathBuf]) -> Self {
        let mut project = Self { main: main.to_owned(), ..Self::default() };
        let mut files = vec![File::new(main)];
        let mut others = Vec::from_iter(others.iter().map(|it| File::new(it)));
        others.sort_by_cached_key(|it| {
            let shared = shared_parts(files[0].folder(), it.folder());
            // The shortest name is the likeliest to be no copy's.
            (Reverse(shared), it.path.iter().count(), it.path.as_os_str().len(), it.path.clone())
        });
        loop {
            others.retain(|other| files.iter().all(|it| it.path != other.path));
            let (known, rest) = (Vec::from_iter(&files), Vec::from_iter(&others));
            let (path, list) = match (linking.header)(&known, &rest) {
                Some(path) => (path, &mut project.headers),
                None => match (linking.helper)(&known, &rest) {
                    Some(path) => (path, &mut project.helpers),
                    None => return project,
                },
            };
            files.push(File::new(&path));
            list.push(path);
        }
    }

    /// The programs that `files` hold between them. `linking_of` is `None` for what is no source.
    ///
    /// A file starts a program if it can, and no other program has a use for it. If none can, each
    /// source is taken for one, so that its compiler says what it lacks.
    pub fn all_among(
        files: &[PathBuf],
        linking_of: impl Fn(&Path) -> Option<&'static Linking>,
    ) -> Vec<Self> {
        let (mut starts, mut rest) = (Vec::new(), Vec::new());
        for (path, linking) in files.iter().filter_map(|path| Some((path, linking_of(path)?))) {
            let project = Self::around(path, linking, files);
            let can_start = (linking.can_start)(File::new(path).text())
                && project
                    .sources()
                    .map(|it| File::new(it))
                    .any(|file| linking.reading.iter().any(|word| file.text().contains(word)));
            if can_start { &mut starts } else { &mut rest }.push(project);
        }
        let all = if starts.is_empty() { rest } else { starts };
        // Of two that need each other, the one called `main` starts, or else the first.
        let yields_to = |one: &Self, other: &Self| {
            other.main != one.main
                && other.has(&one.main)
                && !one.is_called_main()
                && !other.is_called_a_test()
                && (!one.has(&other.main) || other.is_called_main() || other.main < one.main)
        };
        let tests_another = |one: &Self| {
            one.is_called_a_test() && all.iter().any(|it| it.main != one.main && one.has(&it.main))
        };
        let programs = all.iter().filter(|one| !tests_another(one));
        programs.filter(|one| !all.iter().any(|other| yields_to(one, other))).cloned().collect()
    }

    /// As `test_solution.py` and `SolutionTest.java` are. Many a program is called just `test`.
    fn is_called_a_test(&self) -> bool {
        let stem = self.main.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
        stem.starts_with("test_")
            || stem.starts_with("check")
            || stem.ends_with("test") && stem != "test"
    }

    /// The main one first.
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.sources().chain(&self.headers)
    }

    /// Those that are copied, the main one first.
    pub fn sources(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.main].into_iter().chain(&self.helpers)
    }

    /// Whether `file` is one of its files, however its path is spelt.
    pub fn has(&self, file: &Path) -> bool {
        self.files().any(|it| tidy(it) == tidy(file))
    }

    /// Each of the `sources`, from the innermost folder that holds them all, with `/` between the parts.
    pub fn source_names(&self) -> Vec<String> {
        let paths = Vec::from_iter(self.sources().map(|it| tidy(it)));
        let depths = paths.iter().map(|it| shared_parts(folder_of(&paths[0]), folder_of(it)));
        let depth = depths.min().unwrap_or(0);
        let name = |path: &PathBuf| {
            Vec::from_iter(path.iter().skip(depth).map(|it| it.to_string_lossy())).join("/")
        };
        paths.iter().map(name).collect()
    }

    /// The other folders that hold its files, as seen from the main one's.
    pub fn other_folders(&self) -> Vec<PathBuf> {
        let home = tidy(folder_of(&self.main));
        let mut folders = Vec::new();
        for folder in self.files().map(|it| tidy(folder_of(it))).filter(|it| *it != home) {
            let shared = shared_parts(&home, &folder);
            let up = home.iter().skip(shared).map(|_| "..".as_ref());
            let way = PathBuf::from_iter(up.chain(folder.iter().skip(shared)));
            if !folders.contains(&way) {
                folders.push(way);
            }
        }
        folders
    }

    fn is_called_main(&self) -> bool {
        self.main.file_stem().is_some_and(|it| it.eq_ignore_ascii_case("main"))
    }
}

fn shared_parts(one: &Path, other: &Path) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}
