//! One module a problem: each turns an input and its answer into a story.

mod garden;
mod lake;

pub use garden::garden_story;
pub use lake::lake_story;
