//! How a program's sources are laid out for its compiler.

/// One of the learner's files.
pub struct Source<'a> {
    /// Its path within the program's folder, with `/` between the parts.
    pub name: &'a str,
    pub bytes: &'a [u8],
    pub text: &'a str,
}

/// What is built.
#[derive(Clone, Default)]
pub struct Layout {
    /// One for each source, in their order, by name and contents.
    pub copies: Vec<(String, Vec<u8>)>,
    /// Where the program starts, in a language that must be told.
    pub main: String,
    /// Further files for this program, by name and contents.
    pub companions: Vec<(&'static str, String)>,
}

impl Source<'_> {
    /// A tool on Windows may be unable to open any other name, or to spell it.
    pub(super) fn plain_file_name(&self) -> String {
        let file_name = self.name.rsplit('/').next().unwrap_or_default();
        file_name.replace(|it: char| !it.is_ascii(), "_")
    }
}

impl Layout {
    pub(super) fn side_by_side(sources: &[Source]) -> Self {
        Self::named(sources, Source::plain_file_name)
    }

    /// For a language whose files find each other by their paths. A single one is called `alone`.
    pub(super) fn as_given(sources: &[Source], alone: &str) -> Self {
        Self::named(sources, |it| if sources.len() == 1 { alone } else { it.name }.to_owned())
    }

    /// The copies are UTF-8. Editors on Korean Windows save with a byte order mark or as CP949,
    /// which compilers refuse.
    pub(super) fn named<'a>(sources: &[Source<'a>], name: impl Fn(&Source<'a>) -> String) -> Self {
        let mut copies: Vec<(String, Vec<u8>)> = Vec::new();
        for source in sources {
            let mut name = name(source);
            if copies.iter().any(|(taken, _)| taken.eq_ignore_ascii_case(&name)) {
                name = format!("{}/{name}", copies.len());
            }
            copies.push((name, source.text.into()));
        }
        Self { copies, ..Self::default() }
    }
}
