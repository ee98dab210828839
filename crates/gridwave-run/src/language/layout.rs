//! How a source is laid out for its compiler.

/// The copy of a source that is built. It is always saved as UTF-8.
pub struct Layout {
    pub file_name: String,
    pub text: String,
    /// Where the program starts, in a language that must be told.
    pub main: String,
}

impl Layout {
    pub(super) fn unchanged(file_name: &str, source: &str) -> Self {
        Self { file_name: file_name.to_owned(), text: source.to_owned(), main: String::new() }
    }
}
