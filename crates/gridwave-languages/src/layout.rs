//! How a source is laid out for its compiler.

/// The learner's file.
pub struct Source<'a> {
    pub file_name: &'a str,
    pub bytes: &'a [u8],
    pub text: &'a str,
}

/// The copy that is built.
pub struct Layout {
    pub file_name: String,
    pub contents: Vec<u8>,
    /// Where the program starts, in a language that must be told.
    pub main: String,
    /// Further files for this source, by name and contents.
    pub companions: Vec<(&'static str, String)>,
}

impl Layout {
    /// Editors on Korean Windows save with a byte order mark or as CP949, which compilers refuse.
    pub(super) fn as_utf8(source: &Source) -> Self {
        Self {
            // A tool on Windows may be unable to open any other name, or to spell it.
            file_name: source.file_name.replace(|it: char| !it.is_ascii(), "_"),
            contents: source.text.into(),
            main: String::new(),
            companions: Vec::new(),
        }
    }

    /// For tools that read a meaning into a file's name, or that spell it in their own way.
    pub(super) fn named(source: &Source, file_name: &str) -> Self {
        Self { file_name: file_name.into(), ..Self::as_utf8(source) }
    }
}
