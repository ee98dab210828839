//! The words of the stepper.

use crate::catalogue;
use gridwave_base::messages::Catalogue;

pub static WORDS: Catalogue = catalogue!("words");
