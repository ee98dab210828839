//! A class's judgements as a table, a CSV file, a page and JSON. Each of those is told in the
//! current locale, but for the keys and the ids.

mod cells;
mod class;
mod json;
mod marks;
mod names;
mod page;
mod row;
mod sheet;
mod table;
mod words;

pub use class::{Class, Graded};
pub use json::json;
pub use marks::Marks;
pub use names::{is_clutter, is_header, name_of};
pub use page::page;
pub use sheet::write_csv;
pub use table::Table;

/// Whether a file that starts with these bytes is a CSV file or a page of our own.
pub fn is_our_report(start: &[u8]) -> bool {
    let text = String::from_utf8_lossy(start);
    text.starts_with(&sheet::signature()) || text.contains(gridwave_render::SIGNATURE)
}
