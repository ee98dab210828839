//! One module a problem: each turns an input and its answer into a story.

mod connect;
mod garden;
mod lake;

pub use connect::connect_story;
pub use garden::garden_story;
pub use lake::lake_story;
