//! A few words of a problem's own, which its data holds in each language.

use super::locale::Locale;

/// The English and the Korean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term(pub &'static str, pub &'static str);

impl Term {
    pub const fn english(self) -> &'static str {
        self.0
    }

    /// In the current locale.
    pub fn said(self) -> &'static str {
        self.text(Locale::current())
    }

    pub fn text(self, locale: Locale) -> &'static str {
        match locale {
            Locale::English => self.0,
            Locale::Korean => self.1,
        }
    }
}
