//! The words of a class's reports.

use gridwave_render::{Catalogue, catalogue};

pub static WORDS: Catalogue = catalogue!(".");
