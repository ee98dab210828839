//! The languages that gridwave speaks.

use std::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locale {
    English,
    Korean,
}

thread_local! {
    static CURRENT: Cell<Locale> = const { Cell::new(Locale::English) };
}

impl Locale {
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    /// Its code in ISO 639, which also names its files.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// The one for a tag such as `ko` or `ko-KR`, if we speak it.
    pub fn of_tag(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|locale| tag.split('-').next() == Some(locale.tag()))
    }

    /// The one in which this thread displays messages: English, except [`Self::during`] some work.
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Does `work` with this as the current locale. `Display` takes no argument, so this is how a
    /// language reaches a message that is deep inside an error or a report.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let outer = CURRENT.replace(self);
        let result = work();
        CURRENT.set(outer);
        result
    }
}
