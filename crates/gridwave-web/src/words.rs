//! Text in and out.

use gridwave_base::text::{Origin, decode};
use gridwave_render::Locale;
use serde_json::Value;
use wasm_bindgen::prelude::*;

/// What `tell` gives in each language, by its tag.
pub fn in_each_language<T: Into<Value>>(tell: impl Fn() -> T) -> Value {
    Locale::ALL.into_iter().map(|locale| (locale.tag(), locale.during(&tell))).collect()
}

/// A file's text, however it was saved.
#[wasm_bindgen]
pub fn text_of(bytes: &[u8]) -> String {
    decode(bytes, Origin::Korea).text.into_owned()
}
