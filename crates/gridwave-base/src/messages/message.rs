//! Something to say, in whichever language is asked for.

use std::fmt::{self, Display};
use std::path::Path;

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue::Catalogue;
use super::locale::Locale;
use super::term::Term;

/// A [`Message`] with its arguments: `message!(WORDS, "tests-passed", count = 3)`.
#[macro_export]
macro_rules! message {
    ($catalogue:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::messages::Message::new(&$catalogue, $id)$(.with(stringify!($name), $value))*
    };
}

/// It displays in the [current](Locale::current) locale, also as an error or an error's context.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    catalogue: &'static Catalogue,
    id: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

/// What fills a gap in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// It can choose between singular and plural.
    Number(i128),
    Text(String),
    Term(Term),
    /// It takes the language of the message round it.
    Message(Message),
}

impl Message {
    pub const fn new(catalogue: &'static Catalogue, id: &'static str) -> Self {
        Self { catalogue, id, arguments: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    pub fn id(&self) -> &'static str {
        self.id
    }

    pub fn text(&self, locale: Locale) -> String {
        self.catalogue.format(locale, self.id, &self.arguments(locale))
    }

    /// The text of one of its attributes, such as `.help`, in the current locale; empty if it has none.
    pub fn attribute(&self, name: &str) -> String {
        let locale = Locale::current();
        self.catalogue.format_attribute(locale, self.id, name, &self.arguments(locale))
    }

    fn arguments(&self, locale: Locale) -> FluentArgs<'_> {
        let arguments = self.arguments.iter().map(|(name, argument)| {
            let value: FluentValue<'_> = match argument {
                Argument::Number(number) => number.into(),
                Argument::Text(text) => text.into(),
                Argument::Term(term) => term.text(locale).into(),
                Argument::Message(message) => message.text(locale).into(),
            };
            (*name, value)
        });
        arguments.collect()
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Locale::current()))
    }
}

impl std::error::Error for Message {}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.text(Locale::current())
    }
}

macro_rules! arguments {
    ($($kind:ty),+ => |$value:ident| $argument:expr) => {
        $(impl From<$kind> for Argument {
            fn from($value: $kind) -> Self {
                $argument
            }
        })+
    };
}

arguments!(i32, i64, u8, u32, u64, usize => |number| Self::Number(number as i128));
arguments!(&str, &String => |text| Self::Text(text.into()));
arguments!(String => |text| Self::Text(text));
arguments!(&Path => |path| Self::Text(path.display().to_string()));
arguments!(crate::Pos => |pos| Self::Text(pos.to_string()));
arguments!(Term => |term| Self::Term(term));
arguments!(Message => |message| Self::Message(message));
