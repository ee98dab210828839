//! A judgement, told to people and to scripts.

mod json;
mod text;
mod wording;

pub use json::Json;
pub use text::Text;
pub use wording::seconds;
