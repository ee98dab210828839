//! What the reader of grids says.

use crate::catalogue;
use crate::messages::Catalogue;

pub static WORDS: Catalogue = catalogue!("words");

/// "1 cell", "2 cells".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
