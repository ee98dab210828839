//! Things that happen at a time and a place, told in words. Only the page has room for them.

use gridwave::Pos;

/// The page lists the latest of them, and tells any of them when one points at its cell.
pub struct Events {
    /// Over the list, such as "Merges".
    pub title: String,
    /// In the order of time.
    pub all: Vec<Event>,
}

pub struct Event {
    /// The first frame by which it has happened.
    pub time: u32,
    /// Its cell on the first layer, if it has one.
    pub pos: Option<Pos>,
    /// Such as "day 3".
    pub when: String,
    pub what: String,
    /// Its place in words; may be empty.
    pub place: String,
}
