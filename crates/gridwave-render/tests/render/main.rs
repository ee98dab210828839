//! The renderers, on stories that are made here. The page is tried in a browser by the command's
//! tests.

mod decode;
mod pictures;
mod stories;
mod terminal;
mod text;
