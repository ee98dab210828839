//! What the command itself says while it judges, and of a problem's input. The rest is English.

use gridwave_render::{Catalogue, catalogue};

pub static WORDS: Catalogue = catalogue!("words");
