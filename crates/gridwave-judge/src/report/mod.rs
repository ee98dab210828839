//! A judgement, told to people and to scripts.
//!
//! A [`Report`] is put into words once, as an exhibit, findings and advice. The text, the page, the
//! picture and a class's reports only lay those out.

mod activity;
pub(crate) mod advice;
pub(crate) mod exhibit;
mod gloss;
mod json;
pub(crate) mod page;
pub(crate) mod panels;
mod picture;
pub(crate) mod quote;
pub(crate) mod steps;
mod subject;
pub(crate) mod text;
mod timings;
pub(crate) mod words;

pub use activity::activity;
pub use advice::notes;
pub use json::Json;
pub use page::{page, page_without_stills};
pub use picture::picture;
pub use subject::Report;
pub use text::{Explanation, Opening, Rounds};
pub use words::{caveat, seconds};
