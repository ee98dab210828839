//! The renderers' own words: legends, small print and the page's controls.

use crate::catalogue;
use gridwave_base::messages::Catalogue;

pub static WORDS: Catalogue = catalogue!("words");
