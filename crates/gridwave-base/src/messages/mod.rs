//! What gridwave says to people, in each of its languages, from [Fluent] files.
//!
//! A crate, or a problem's folder, keeps an `en.ftl` and a `ko.ftl` beside its code:
//!
//! ```text
//! # en.ftl
//! tests-passed = { $count } { $count ->
//!         [one] test
//!        *[other] tests
//!     } passed
//! # ko.ftl
//! tests-passed = 테스트 { $count }개를 통과했습니다
//! ```
//!
//! With `static WORDS: Catalogue = catalogue!(".")`, `message!(WORDS, "tests-passed", count = 3)`
//! is then a [`Message`]. It is data, and gets its language only when it is shown.
//!
//! A line break in a file is a space; `{"\u000A"}` is a line break. A Korean particle such as 을 or
//! 를 depends on the sound before it, so put a noun between an argument and its particle.
//! A test of `gridwave-render` checks every such file of the workspace.
//!
//! [Fluent]: https://projectfluent.org/fluent/guide/

mod catalogue;
mod locale;
mod message;
mod term;

pub use catalogue::Catalogue;
pub use locale::Locale;
pub use message::{Argument, Message};
pub use term::Term;
