//! The renderers, on stories that are made here. The page is tried in a browser by the command's
//! tests.

#[cfg(not(target_family = "wasm"))]
mod catalogues;
mod charts;
mod decode;
mod messages;
mod network;
mod pictures;
mod stories;
mod terminal;
mod text;
