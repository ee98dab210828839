//! One folder's messages. A language's file is parsed when its first message is shown.

use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::locale::Locale;

/// The [`Catalogue`] of the files `en.ftl` and `ko.ftl` in a folder, named as for `include_str!`.
#[macro_export]
macro_rules! catalogue {
    ($folder:literal) => {
        $crate::messages::Catalogue::new([
            include_str!(concat!($folder, "/en.ftl")),
            include_str!(concat!($folder, "/ko.ftl")),
        ])
    };
}

/// Keep it in a `static`, made by [`catalogue!`].
pub struct Catalogue {
    files: [&'static str; Locale::ALL.len()],
    bundles: [OnceLock<FluentBundle<FluentResource>>; Locale::ALL.len()],
}

impl Catalogue {
    /// `files` are in the order of [`Locale::ALL`].
    pub const fn new(files: [&'static str; Locale::ALL.len()]) -> Self {
        Self { files, bundles: [const { OnceLock::new() }; Locale::ALL.len()] }
    }

    pub fn has(&self, id: &str) -> bool {
        self.bundle(Locale::English).has_message(id)
    }

    /// The message `id`, which has no arguments, in the current locale.
    pub fn say(&self, id: &str) -> String {
        self.format(Locale::current(), id, &FluentArgs::new())
    }

    /// A missing message or argument fails a debug build, and shows as its name in a release.
    pub(super) fn format(&self, locale: Locale, id: &str, arguments: &FluentArgs<'_>) -> String {
        let bundle = self.bundle(locale);
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|it| bundle.format_pattern(it, Some(arguments), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{id} in {locale:?}: {errors:?}");
        text.unwrap_or(id.into()).into_owned()
    }

    pub(super) fn format_attribute(
        &self,
        locale: Locale,
        id: &str,
        name: &str,
        arguments: &FluentArgs<'_>,
    ) -> String {
        let (bundle, mut errors) = (self.bundle(locale), Vec::new());
        let attribute = bundle.get_message(id).and_then(|message| message.get_attribute(name));
        let text =
            attribute.map(|it| bundle.format_pattern(it.value(), Some(arguments), &mut errors));
        debug_assert!(errors.is_empty(), "{id}.{name} in {locale:?}: {errors:?}");
        text.unwrap_or_default().into_owned()
    }

    fn bundle(&self, locale: Locale) -> &FluentBundle<FluentResource> {
        self.bundles[locale as usize].get_or_init(|| {
            let file = FluentResource::try_new(self.files[locale as usize].to_owned());
            let language = locale.tag().parse().expect("the tags are constants");
            let mut bundle = FluentBundle::new_concurrent(vec![language]);
            // No language of ours runs from right to left, and terminals show the marks as boxes.
            bundle.set_use_isolating(false);
            bundle.set_transform(Some(|text| text.replace('\n', " ").into()));
            bundle.add_resource_overriding(file.expect("a test parses every file"));
            bundle
        })
    }
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Catalogue").finish_non_exhaustive()
    }
}

impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Catalogue {}
