//! The values that a map was seen to hold, for a message to list.

use std::fmt::{self, Display};

/// Some of the values that a map's cells hold, barriers aside. It prints as a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ValuesSeen {
    /// As a user would write them.
    pub values: Vec<String>,
    /// Whether there were so many that the search for more was given up.
    pub are_many: bool,
}

impl ValuesSeen {
    /// The list as the end of a sentence, which an empty list leaves as it is.
    pub(crate) fn aside(&self) -> String {
        if self.values.is_empty() { String::new() } else { format!(" (its values include {self})") }
    }
}

impl Display for ValuesSeen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.values.join(", "), if self.are_many { ", …" } else { "" })
    }
}
